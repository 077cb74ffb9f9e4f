package dev.ansatz.reservoir;

import dev.ansatz.core.DataException;
import dev.ansatz.core.learn.ForecastInterval;
import dev.ansatz.core.learn.ForecastingModel;
import dev.ansatz.core.learn.SequenceModel;
import dev.ansatz.core.linalg.Matrix;
import java.util.List;

/**
 * Predicts the next steps of a series. Its likelihood is that of Gaussian one-step-ahead errors. Only Ansatz implements
 * this interface, and it may gain methods.
 */
public interface ForecastModel extends SequenceModel, ForecastingModel {
    /** Returns the lengths in steps of the seasons that a channel's forecasts use, the most useful first. */
    List<Integer> seasons(int channel);

    /** Returns a row for each step up to the horizon, given a row for each step so far. NaN is a missing value. */
    Matrix forecast(Matrix history);

    /**
     * Returns the prediction intervals around {@link #forecast}, at the model's {@link #level}. Their width follows the
     * model's latest errors in the history.
     */
    ForecastInterval interval(Matrix history);

    /**
     * Returns a copy with intervals of another level, from 0, for none, to below 1.
     *
     * @throws DataException if the model comes from a file that holds no intervals
     */
    ForecastModel withLevel(double share);
}
