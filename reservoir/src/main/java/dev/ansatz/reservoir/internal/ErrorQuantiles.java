package dev.ansatz.reservoir.internal;

import java.util.Arrays;
import java.util.stream.DoubleStream;

/**
 * The distribution of a channel's absolute errors, each over its {@link ErrorScale}, as its quantiles at fixed levels.
 * Between and beyond those it has the shape of the logistic distribution, whose tails are a little heavier than a
 * Gaussian's.
 *
 * @param quantiles one for each of {@link #LEVELS}, rising
 */
record ErrorQuantiles(double[] quantiles) {
    static final double[] LEVELS = {0.5, 0.8, 0.9, 0.95, 0.99, 0.999};

    /** With this many independent errors beyond it, an empirical quantile weighs as much as the logistic one. */
    private static final double PRIOR_ERRORS = 3;

    /**
     * Estimates the quantiles from held-out errors. Those that few errors bear on lean on the logistic distribution.
     * All are inflated for the uncertainty of their scale, as Student's t is beside the Gaussian.
     *
     * @param independent how many independent errors the ratios are worth
     */
    static ErrorQuantiles fit(double[] ratios, double independent) {
        double[] sorted = DoubleStream.of(ratios).sorted().toArray();
        double mean = (DoubleStream.of(ratios).average().orElse(1) * independent + PRIOR_ERRORS)
                / (independent + PRIOR_ERRORS);
        double[] quantiles = DoubleStream.of(LEVELS)
                .map(level -> {
                    double beyond = independent * (1 - level);
                    double weight = beyond / (beyond + PRIOR_ERRORS);
                    double empirical = sorted.length == 0 ? 0 : sorted[(int) (level * sorted.length)];
                    double inflation = 1 + logistic(level) / (independent + PRIOR_ERRORS);
                    return inflation * (weight * empirical + (1 - weight) * mean * logistic(level));
                })
                .toArray();
        Arrays.parallelPrefix(quantiles, Math::max);
        return new ErrorQuantiles(quantiles);
    }

    /** Returns the quantile at any level between 0 and 1. */
    double at(double level) {
        int above = 0;
        while (above < LEVELS.length && LEVELS[above] < level) {
            above++;
        }
        if (above == 0 || above == LEVELS.length) {
            int nearest = Math.min(above, LEVELS.length - 1);
            return quantiles[nearest] * logistic(level) / logistic(LEVELS[nearest]);
        }
        double from = logistic(LEVELS[above - 1]);
        double share = (logistic(level) - from) / (logistic(LEVELS[above]) - from);
        return (1 - share) * quantiles[above - 1] + share * quantiles[above];
    }

    /** Returns a quantile of |x|, for the logistic distribution in which the mean of |x| is 1. */
    private static double logistic(double level) {
        return Math.log((1 + level) / (1 - level)) / Math.log(4);
    }
}
