package dev.ansatz.reservoir;

import dev.ansatz.core.learn.Explainable;
import dev.ansatz.core.learn.VectorClassifier;

/**
 * Classifies a series of any length. Its scores sum to 1, but are no probabilities. Only Ansatz implements this
 * interface, and it may gain methods.
 *
 * <p>The margin that it explains is the winner's score less the rival's. The contributions have a column for each
 * channel, not for each step. Series of one channel leave nothing to split, and their explanation is refused.
 */
public interface ModelSpaceClassifier extends VectorClassifier, Explainable {
    /** Returns the γ of the kernel exp(−γD), as chosen by leave-one-out cross-validation. */
    double gamma();

    /** Returns the ridge penalty α, as chosen by leave-one-out cross-validation. */
    double alpha();
}
