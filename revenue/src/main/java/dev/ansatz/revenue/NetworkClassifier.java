package dev.ansatz.revenue;

import dev.ansatz.core.learn.Explainable;
import dev.ansatz.core.learn.VectorClassifier;

/**
 * An ensemble of networks that predicts a class. Only Ansatz implements this interface, and it may gain methods.
 *
 * <p>The margin that it explains is the log-odds of the winner over the rival. DeepLIFT's rescale rule splits it, from
 * a point near the mean training row at which the two are level.
 */
public interface NetworkClassifier extends VectorClassifier, Explainable {}
