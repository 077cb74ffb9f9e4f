package dev.ansatz.reservoir;

import dev.ansatz.core.learn.ForecastingModel;
import dev.ansatz.core.linalg.Matrix;

/**
 * Predicts the next steps of a series. Its likelihood is that of normal errors one step ahead. Only Ansatz implements
 * this interface, and it may gain methods.
 */
public interface ForecastModel extends ForecastingModel {
    /** Returns a row for each step up to the horizon, given a row for each step so far. NaN is a missing value. */
    Matrix forecast(Matrix history);
}
