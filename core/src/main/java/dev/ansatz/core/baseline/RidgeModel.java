package dev.ansatz.core.baseline;

import dev.ansatz.core.learn.VectorRegressor;

/** A linear function. Only Ansatz implements this interface, and it may gain methods. */
public interface RidgeModel extends VectorRegressor {
    /** Returns the weight of each feature. */
    double[] weights();

    /** Returns the prediction for a row of zeros. */
    double intercept();

    /** Returns the λ that was given or chosen. */
    double penalty();
}
