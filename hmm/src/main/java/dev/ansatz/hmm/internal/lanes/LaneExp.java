package dev.ansatz.hmm.internal.lanes;

/**
 * Turns rows of log-densities into likelihoods, relative to each lane's largest. It computes exp(x) = 2ⁿ·exp(r), with n
 * the integer nearest x / ln 2 and a Taylor polynomial for |r| ≤ ½ ln 2, in loops that are short enough to be
 * vectorised. Results under 4e-308 may become 0. Not thread-safe.
 */
final class LaneExp {
    private static final double LOG2_E = 1.4426950408889634;
    // ln 2 in two parts. The first has trailing zeros, so that its product with n is exact.
    private static final double LN2_HIGH = 0.6931471803691238;
    private static final double LN2_LOW = 1.9082149292705877e-10;
    // Adding this rounds to an integer and leaves n + 1023, the exponent field of 2ⁿ, in the lowest bits.
    private static final double ROUNDER = 0x1.8p52 + 1023;
    // Here the exponent field is all zeros, so the result is 0 by itself.
    private static final double LOWEST = -709;
    private static final int EXPONENT_SHIFT = 52;

    private final double[] rounded;
    private final double[] series;

    LaneExp(int lanes) {
        this.rounded = new double[lanes];
        this.series = new double[lanes];
    }

    /** Writes each lane's largest entry, and replaces every entry x by exp(x − largest). */
    void relative(double[][] rows, double[] largest) {
        System.arraycopy(rows[0], 0, largest, 0, largest.length);
        for (int k = 1; k < rows.length; k++) {
            raise(largest, rows[k]);
        }
        for (double[] row : rows) {
            lower(row, largest);
            reduce(row, rounded);
            highTerms(row, series);
            lowTerms(row, series);
            scale(series, rounded, row);
        }
    }

    private static void raise(double[] largest, double[] x) {
        for (int i = 0; i < largest.length; i++) {
            largest[i] = Math.max(largest[i], x[i]);
        }
    }

    private static void lower(double[] x, double[] largest) {
        for (int i = 0; i < x.length; i++) {
            x[i] = Math.max(x[i] - largest[i], LOWEST);
        }
    }

    private static void reduce(double[] x, double[] rounded) {
        for (int i = 0; i < x.length; i++) {
            double shifted = x[i] * LOG2_E + ROUNDER;
            double n = shifted - ROUNDER;
            x[i] = x[i] - n * LN2_HIGH - n * LN2_LOW;
            rounded[i] = shifted;
        }
    }

    /** Starts Horner's scheme, with the terms of the degrees 12 to 6. */
    private static void highTerms(double[] x, double[] series) {
        for (int i = 0; i < x.length; i++) {
            double r = x[i];
            double sum = ((r * (1.0 / 479001600) + 1.0 / 39916800) * r + 1.0 / 3628800) * r + 1.0 / 362880;
            series[i] = ((sum * r + 1.0 / 40320) * r + 1.0 / 5040) * r + 1.0 / 720;
        }
    }

    private static void lowTerms(double[] x, double[] series) {
        for (int i = 0; i < x.length; i++) {
            double r = x[i];
            series[i] = (((((series[i] * r + 1.0 / 120) * r + 1.0 / 24) * r + 1.0 / 6) * r + 0.5) * r + 1) * r + 1;
        }
    }

    private static void scale(double[] series, double[] rounded, double[] target) {
        for (int i = 0; i < target.length; i++) {
            target[i] = series[i] * Double.longBitsToDouble(Double.doubleToRawLongBits(rounded[i]) << EXPONENT_SHIFT);
        }
    }
}
