package dev.ansatz.hmm.internal;

import dev.ansatz.core.data.Sequences;
import java.io.Serializable;
import java.util.HashMap;
import java.util.Optional;
import java.util.stream.IntStream;

/** Counts each value of one column of whole numbers, to tell categorical codes from measurements. */
final class ValueCounts implements Serializable {
    /** Beyond this many different values, the column is not looked at further. */
    static final int MOST_VALUES = 256;

    private static final long serialVersionUID = 1;

    /** Up to this many repeated values are symbols wherever they lie, since a Gaussian would collapse on one. */
    private static final int VERY_FEW = 4;

    /** Up to this many repeated values are symbols if they lie far apart, or symmetrically about 0. */
    private static final int FEW = 10;

    /** Dense values from 0 or 1 that stay below this are symbols, such as letters or amino acids. */
    private static final int SMALL_ALPHABET = 32;

    private final HashMap<Double, Long> counts = new HashMap<>();
    private boolean countable = true;

    static ValueCounts of(Sequences data) {
        ValueCounts histogram = new ValueCounts();
        for (int s = 0; s < data.size(); s++) {
            for (int step = 0; step < data.get(s).rows() && histogram.countable; step++) {
                histogram.add(data.get(s).get(step, 0), 1);
            }
        }
        return histogram;
    }

    ValueCounts plus(ValueCounts other) {
        countable &= other.countable;
        other.counts.forEach(this::add);
        return this;
    }

    /** Returns the different values in rising order, if all are whole and there are not too many. */
    Optional<double[]> values() {
        return countable && !counts.isEmpty()
                ? Optional.of(counts.keySet().stream()
                        .mapToDouble(value -> value)
                        .sorted()
                        .toArray())
                : Optional.empty();
    }

    /**
     * Tells whether the values are codes: few that repeat, or numbered from 0 or 1 with little meaning in their order.
     */
    boolean looksLikeSymbols() {
        double[] values = values().orElse(new double[0]);
        if (values.length == 0) {
            return false;
        }
        double lowest = values[0];
        double highest = values[values.length - 1];
        boolean dense = 2 * values.length > highest - lowest;
        boolean numbered = lowest == 0 || lowest == 1;
        if (numbered && dense) {
            return highest < SMALL_ALPHABET || isJagged((int) lowest, (int) highest);
        }
        long steps = counts.values().stream().mapToLong(count -> count).sum();
        boolean repeated = steps >= 3L * values.length;
        boolean signed = lowest < 0 && highest == -lowest;
        return repeated && values.length <= (dense && !signed ? VERY_FEW : FEW);
    }

    /**
     * Tells whether the counts of neighbouring values differ by more than sampling noise. Those of codes may, and those
     * of a measurement do not.
     */
    private boolean isJagged(int lowest, int highest) {
        long outOfLine = IntStream.range(lowest + 1, highest)
                .filter(value -> {
                    double own = count(value);
                    double neighbours = (count(value - 1) + count(value + 1)) / 2;
                    double mean = (own + neighbours) / 2;
                    return Math.abs(own - neighbours) > Math.max(2.5 * Math.sqrt(1.5 * mean), 0.2 * mean);
                })
                .count();
        return 4 * outOfLine > highest - lowest;
    }

    private double count(int value) {
        return counts.getOrDefault((double) value, 0L);
    }

    private void add(double value, long count) {
        if (!Double.isNaN(value) && countable) {
            counts.merge(value + 0.0, count, Long::sum);
            countable = value == Math.rint(value) && counts.size() <= MOST_VALUES;
        }
    }
}
