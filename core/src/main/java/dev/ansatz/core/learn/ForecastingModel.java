package dev.ansatz.core.learn;

import dev.ansatz.core.linalg.Matrix;

/**
 * A model of sequences that predicts their next steps. It is validated in time order, beside the naive forecasts. What
 * it says at a step, its likelihood included, depends on no later step.
 */
public interface ForecastingModel extends SequenceModel {
    /** Returns how many steps ahead it predicts. */
    int horizon();

    /**
     * Returns the forecasts that are made at each step of a series, in which NaN is a missing value. The result has a
     * row for each step, with a column for each horizon and, within that, each channel.
     */
    Matrix rollingForecasts(Matrix series);

    /** Returns the share of values that its prediction intervals should hold, or 0 if it has none. */
    default double level() {
        return 0;
    }

    /** Returns the intervals around {@link #rollingForecasts}. At the level 0, both ends are the forecasts. */
    default ForecastInterval rollingIntervals(Matrix series) {
        Matrix forecasts = rollingForecasts(series);
        return new ForecastInterval(forecasts, forecasts);
    }
}
