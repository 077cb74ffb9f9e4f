package dev.ansatz.reservoir;

import dev.ansatz.core.learn.VectorClassifier;

/**
 * Classifies a series of any length. Its scores sum to 1, but are no probabilities. Only Ansatz implements this
 * interface, and it may gain methods.
 */
public interface ModelSpaceClassifier extends VectorClassifier {
    /** Returns the γ that was chosen. */
    double gamma();

    /** Returns the penalty α that was chosen. */
    double alpha();
}
