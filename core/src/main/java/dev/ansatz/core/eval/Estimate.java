package dev.ansatz.core.eval;

/**
 * A score, or a difference of scores, with its 95 % confidence interval.
 *
 * @param value the estimate
 * @param low where the interval starts
 * @param high where it ends
 */
public record Estimate(double value, double low, double high) {}
