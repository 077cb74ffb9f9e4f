package dev.ansatz.revenue;

import dev.ansatz.core.learn.VectorRegressor;

/** A random forest that predicts a number. Ansatz implements this interface, and it may gain methods. */
public interface ForestModel extends VectorRegressor {
    /** Returns each feature's share of the total decrease in squared error. */
    double[] importances();
}
