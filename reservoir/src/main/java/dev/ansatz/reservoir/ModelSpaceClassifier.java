package dev.ansatz.reservoir;

import dev.ansatz.core.learn.VectorClassifier;

/**
 * Classifies a series of any length. Its scores sum to 1, but are no probabilities. Only Ansatz implements this
 * interface, and it may gain methods.
 */
public interface ModelSpaceClassifier extends VectorClassifier {
    /** Returns the γ of the kernel exp(−γD), as chosen by leave-one-out cross-validation. */
    double gamma();

    /** Returns the ridge penalty α, as chosen by leave-one-out cross-validation. */
    double alpha();
}
