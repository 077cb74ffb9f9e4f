package dev.ansatz.reservoir.internal;

import java.util.List;

/** The statistics of one channel that a {@link ControlChart} bounds, as its values come in. */
final class MovingAverages {
    /** The statistics, by rising span. The first is the value itself. */
    static final List<Statistic> STATISTICS = List.of(
            new Statistic(1, false),
            new Statistic(4, false),
            new Statistic(16, false),
            new Statistic(16, true),
            new Statistic(64, false),
            new Statistic(64, true));

    static final int LONGEST_SPAN = 64;

    private final Ring values = new Ring();
    private final Ring changes = new Ring();
    private double last = Double.NaN;
    private long gap;

    /** The mean of the latest values, or of their absolute changes. */
    record Statistic(int span, boolean ofChanges) {}

    private static final class Ring {
        private final double[] latest = new double[LONGEST_SPAN];
        private long count;

        void add(double value) {
            latest[Math.floorMod(count++, LONGEST_SPAN)] = value;
        }

        double mean(int span) {
            double sum = 0;
            for (int back = 1; back <= span; back++) {
                sum += latest[Math.floorMod(count - back, LONGEST_SPAN)];
            }
            return count < span ? Double.NaN : sum / span;
        }
    }

    /** Takes the next value, or NaN. A few missing values are interpolated, and after more the means start anew. */
    void add(double value) {
        if (Double.isNaN(value)) {
            gap++;
            return;
        }
        if (Double.isNaN(last) || gap > 3) {
            values.count = 0;
        } else if (gap == 0) {
            changes.add(Math.abs(value - last));
        } else {
            for (int step = 1; step <= gap; step++) {
                values.add(last + (value - last) * step / (gap + 1));
            }
        }
        values.add(value);
        last = value;
        gap = 0;
    }

    /** Returns how many of the latest values were missing, in a row. */
    long gap() {
        return gap;
    }

    /** Returns one of the statistics, or NaN if the latest value is missing or there are too few. */
    double get(int index) {
        Statistic statistic = STATISTICS.get(index);
        return gap > 0 ? Double.NaN : (statistic.ofChanges() ? changes : values).mean(statistic.span());
    }
}
