package dev.ansatz.hmm;

/** The shape of Gaussian emissions. */
public enum Covariance {
    /** The features are independent within a state. */
    DIAGONAL,
    /** Any covariance matrix. */
    FULL
}
