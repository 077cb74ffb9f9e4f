package dev.ansatz.revenue.internal.outlook;

import java.io.Serializable;

/** The posterior mean and variance of a factor. */
record Estimate(double mean, double variance) implements Serializable {
    static final Estimate ONE = new Estimate(1, 0);

    /** Returns the moments of a gamma distribution: that of a rate, given observed and expected counts. */
    static Estimate ofCounts(double observed, double expected) {
        return new Estimate(observed / expected, observed / (expected * expected));
    }

    /** Returns the product with an independent factor, to the first order. */
    Estimate times(Estimate other) {
        return new Estimate(mean * other.mean, variance * other.mean * other.mean + other.variance * mean * mean);
    }
}
