package dev.ansatz.core.learn;

import dev.ansatz.core.linalg.Matrix;

/**
 * Prediction intervals. The ends are laid out as the forecasts are that they belong to.
 *
 * @param low the lower ends
 * @param high the upper ends
 */
public record ForecastInterval(Matrix low, Matrix high) {}
