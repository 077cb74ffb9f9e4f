package dev.ansatz.reservoir;

import dev.ansatz.core.learn.Explainable;
import dev.ansatz.core.learn.VectorClassifier;

/**
 * Classifies a series of any length. Its scores sum to 1, but are no probabilities. Only Ansatz implements this
 * interface, and it may gain methods.
 *
 * <p>The margin that it explains is the winner's score less the rival's. With several channels, the contributions
 * have a column for each. With one, they have a column for each eighth of the series, and a last one for what belongs
 * to the whole of it. {@link #contributionNames} names them.
 */
public interface ModelSpaceClassifier extends VectorClassifier, Explainable {
    /** Returns 0, or for a model from a file before format 3 the γ of its kernel exp(−γD). */
    double gamma();

    /** Returns the ridge penalty α, as chosen by leave-one-out cross-validation. */
    double alpha();
}
