package dev.ansatz.hmm;

/** The form of the covariance matrices of Gaussian emissions. */
public enum Covariance {
    /** The features are independent within a state. */
    DIAGONAL,
    /** Any covariance matrix. */
    FULL
}
