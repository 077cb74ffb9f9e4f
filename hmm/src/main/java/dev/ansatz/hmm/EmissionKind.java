package dev.ansatz.hmm;

/** The families of {@link Emissions} that can be learned. */
public enum EmissionKind {
    /** Categorical for symbols and for one column of whole numbers that look like codes; Gaussian otherwise. */
    AUTO,
    /** One symbol at each step. */
    CATEGORICAL,
    /** A normal distribution in each state. */
    GAUSSIAN,
    /** A mixture of normal distributions in each state, for {@link BaumWelch}. */
    MIXTURE,
    /** Independent counts. */
    POISSON,
    /** Any shape, learned by a neural network, for {@link SparseSpectrum}. */
    NETWORK
}
