package dev.ansatz.reservoir.internal;

import java.util.List;

/** Keeps the moving averages of one channel that a {@link ControlChart} bounds, as its values come in. */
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

    private final RingBuffer values = new RingBuffer();
    private final RingBuffer changes = new RingBuffer();
    private double last = Double.NaN;
    private long missingRun;

    /** The mean of the latest values, or of their absolute changes. */
    record Statistic(int span, boolean ofChanges) {}

    private static final class RingBuffer {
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
            missingRun++;
            return;
        }
        if (Double.isNaN(last) || missingRun > 3) {
            values.count = 0;
        } else if (missingRun == 0) {
            changes.add(Math.abs(value - last));
        } else {
            for (int step = 1; step <= missingRun; step++) {
                values.add(last + (value - last) * step / (missingRun + 1));
            }
        }
        values.add(value);
        last = value;
        missingRun = 0;
    }

    /** Returns the number of consecutive missing values up to the latest step. */
    long missingRun() {
        return missingRun;
    }

    /** Returns one of the statistics, or NaN if the latest value is missing or there are too few. */
    double get(int index) {
        Statistic statistic = STATISTICS.get(index);
        return missingRun > 0 ? Double.NaN : (statistic.ofChanges() ? changes : values).mean(statistic.span());
    }
}
