package dev.ansatz.core.learn;

import java.util.Optional;

/** A model that may tell how much each feature matters to it, over all rows. */
public interface RelevanceModel extends VectorModel {
    /** Returns each feature's share, if the model has learned any. The shares sum to 1. */
    Optional<double[]> relevances();
}
