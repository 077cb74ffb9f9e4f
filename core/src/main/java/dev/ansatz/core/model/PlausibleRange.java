package dev.ansatz.core.model;

import dev.ansatz.core.toolkit.Seeds;
import java.io.Serializable;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Arrays;
import java.util.stream.DoubleStream;

/**
 * The values of one numeric column that can be real. Two kinds of value cannot: a code for "missing" such as −9999 that
 * lies well outside the others, and a wild value, such as a slipped decimal mark, that an enormous gap cuts off from
 * them. A heavy tail has no such gap, and is left alone.
 *
 * @param low any value below this is wild
 * @param high any value above this is wild
 * @param codeLow a code below this means missing
 * @param codeHigh a code above this means missing
 */
record PlausibleRange(double low, double high, double codeLow, double codeHigh) implements Serializable {
    private static final double INFINITY = Double.POSITIVE_INFINITY;

    /** The range that excludes nothing. */
    static final PlausibleRange ANY = new PlausibleRange(-INFINITY, INFINITY, -INFINITY, INFINITY);

    private static final int FEWEST_VALUES = 20;
    private static final int QUANTILE_SAMPLE = 1000;

    /** A code must lie this many times the width of the real values away from them. */
    private static final double CODE_DISTANCE = 5;

    /**
     * A wild value must lie this many widths away, times the weight of the tail: the width of the real values over that
     * of their central 90 %.
     */
    private static final double WILD_DISTANCE = 4;

    /** The same for a column of few levels, such as small counts, where a large jump is less of a surprise. */
    private static final double WILD_DISTANCE_OF_LEVELS = 20;

    private static final int FEW_LEVELS = 10;

    /** Returns the range of a column's values, in which NaN is missing. More than mostWild on a side are a cluster. */
    static PlausibleRange of(double[] values, int mostWild) {
        double[] sample = sortedSample(values);
        if (sample.length < FEWEST_VALUES) {
            return ANY;
        }
        double centralLow = sample[sample.length / 20];
        double centralHigh = sample[sample.length - 1 - sample.length / 20];
        double central = centralHigh - centralLow;
        if (central == 0 || !Double.isFinite(central)) {
            // In a column that is nearly always 0, the rare other values are all that it has to say.
            return ANY;
        }
        double distance = Arrays.stream(sample).distinct().limit(FEW_LEVELS).count() < FEW_LEVELS
                ? WILD_DISTANCE_OF_LEVELS
                : WILD_DISTANCE;

        Bulk bulk = new Bulk(centralLow, centralHigh);
        DoubleStream.Builder candidates = DoubleStream.builder();
        for (double value : values) {
            if (!Double.isNaN(value) && !isCode(value)) {
                if (value < centralLow - distance * central || value > centralHigh + distance * central) {
                    candidates.add(value);
                } else {
                    bulk.add(value);
                }
            }
        }
        double[] far = candidates.build().sorted().toArray();
        double[] below = Arrays.stream(far)
                .filter(value -> value < centralLow)
                .map(value -> -value)
                .sorted()
                .toArray();
        double[] above = Arrays.stream(far).filter(value -> value > centralHigh).toArray();
        double high = bulk.growAlong(above, 1, distance / central, mostWild);
        double low = bulk.growAlong(below, -1, distance / central, mostWild);

        double reach = CODE_DISTANCE * bulk.width();
        // A negative code is out of place however near it is, if nothing else is negative.
        double codeLow = bulk.low >= 0 ? Math.max(0, bulk.low - reach) : bulk.low - reach;
        return new PlausibleRange(
                bulk.rounded(low), bulk.rounded(high), bulk.rounded(codeLow), bulk.rounded(bulk.high + reach));
    }

    /** Tells whether a value is wild, or a code for "missing". */
    boolean excludes(double value) {
        return value < low || value > high || ((value < codeLow || value > codeHigh) && isCode(value));
    }

    /** Tells whether a value is wild and no code, on one side: below the real values, or above them. */
    boolean isWild(double value, boolean below) {
        return (below ? value < low : value > high) && !isCode(value);
    }

    /** Returns a copy in which nothing on one side is wild. */
    PlausibleRange open(boolean below) {
        return new PlausibleRange(below ? -INFINITY : low, below ? high : INFINITY, codeLow, codeHigh);
    }

    /**
     * Tells whether a value is a usual code for "missing", which is all nines: −99, ±999, ±9999 and so on, also with
     * decimals, as in 999.9 and −999.25.
     */
    private static boolean isCode(double value) {
        if (value > -99 && value < 999) {
            return false;
        }
        double whole = Math.floor(Math.abs(value));
        for (double nines = 99; nines <= whole && nines < 1e15; nines = 10 * nines + 9) {
            if (nines == whole) {
                return true;
            }
        }
        return false;
    }

    private static double[] sortedSample(double[] values) {
        int[] rows = Seeds.sample(values.length, QUANTILE_SAMPLE, Seeds.stream(0, 0));
        return Arrays.stream(rows)
                .mapToDouble(row -> values[row])
                .filter(value -> !Double.isNaN(value) && !isCode(value))
                .sorted()
                .toArray();
    }

    /** The interval of the values that count as real so far. */
    private static final class Bulk {
        private double low;
        private double high;

        Bulk(double low, double high) {
            this.low = low;
            this.high = high;
        }

        void add(double value) {
            low = Math.min(low, value);
            high = Math.max(high, value);
        }

        double width() {
            return high - low;
        }

        /**
         * Takes in the values sign · outward[i], nearest first, until a wide gap cuts off the last few. Returns the
         * limit in that gap, or an infinite one if there is none.
         */
        double growAlong(double[] outward, int sign, double gapPerSquaredWidth, int mostWild) {
            for (int i = 0; i < outward.length; i++) {
                double limit = (sign > 0 ? high : -low) + gapPerSquaredWidth * width() * width();
                if (outward[i] > limit && outward.length - i <= mostWild) {
                    return sign * limit;
                }
                add(sign * outward[i]);
            }
            return sign * INFINITY;
        }

        /** Rounds a limit, so that the smallest and largest training value cannot be worked out from it. */
        double rounded(double limit) {
            return Double.isFinite(limit) && Double.isFinite(width())
                    ? BigDecimal.valueOf(limit)
                            .setScale(-(int) Math.floor(Math.log10(width())), RoundingMode.HALF_EVEN)
                            .doubleValue()
                    : limit;
        }
    }
}
