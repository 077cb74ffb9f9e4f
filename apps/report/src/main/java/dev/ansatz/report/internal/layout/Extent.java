package dev.ansatz.report.internal.layout;

import java.util.stream.Stream;

/**
 * The range of the finite values along an axis.
 *
 * @param low the least
 * @param high the greatest
 * @param whole whether all are whole numbers
 */
record Extent(double low, double high, boolean whole) {
    /** Values that differ by less than this share of their size differ by rounding. */
    private static final double ROUNDING = 1e-11;

    static Extent of(Stream<double[]> arrays) {
        double low = Double.POSITIVE_INFINITY;
        double high = Double.NEGATIVE_INFINITY;
        boolean whole = true;
        for (double[] values : arrays.toList()) {
            for (double value : values) {
                if (Double.isFinite(value)) {
                    low = Math.min(low, value);
                    high = Math.max(high, value);
                    whole &= value == Math.rint(value);
                }
            }
        }
        return low > high ? new Extent(0, 1, true) : new Extent(low, high, whole);
    }

    Extent with(double value) {
        return new Extent(Math.min(low, value), Math.max(high, value), whole);
    }

    double size() {
        return Math.max(Math.abs(low), Math.abs(high));
    }

    boolean isConstant() {
        return high - low <= Math.max(ROUNDING * size(), 1e-300);
    }

    /** Adds a margin, so that no mark lies on the frame. A constant gets a range around it. */
    Extent padded() {
        double margin = 0.04 * high - 0.04 * low;
        if (isConstant()) {
            margin = size() < 1e-290 || (whole && size() < 1e6) ? 1.2 : 0.12 * size();
        }
        return new Extent(Math.max(-Double.MAX_VALUE, low - margin), Math.min(Double.MAX_VALUE, high + margin), whole);
    }

    /** Returns the range of bars, which stand on zero. */
    Extent fromZero() {
        if (size() < 1e-290) {
            return new Extent(0, 1, whole);
        }
        Extent padded = with(0).padded();
        return new Extent(low < 0 ? padded.low : 0, high > 0 ? padded.high : 0, whole);
    }
}
