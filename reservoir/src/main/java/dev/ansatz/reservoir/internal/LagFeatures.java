package dev.ansatz.reservoir.internal;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Turns the history of one channel into the features of a linear forecast. Every feature but the constant is a
 * difference of past values, so a forecast moves with the level of its series and follows a trend beyond the range of
 * training.
 */
final class LagFeatures {
    /** The number of features for each season. They follow the constant and the moving averages. */
    private static final int PER_SEASON = 14;

    /** The exponential smoothing weight of the latest cycle in a seasonal profile, once five cycles have passed. */
    private static final double SMOOTHING = 0.2;

    private final int[] spans;
    private final int[] seasons;
    private final PrefixSums values;

    /** For each season, the exponentially smoothed value at the same phase of all cycles so far. */
    private final List<PrefixSums> profiles;

    private int steps;

    /** Values with their running sum, so that any mean takes one subtraction. */
    private record PrefixSums(double[] values, double[] sums) {
        PrefixSums(int capacity) {
            this(new double[capacity], new double[capacity + 1]);
        }

        void set(int step, double value) {
            values[step] = value;
            sums[step + 1] = sums[step] + value;
        }

        /** Returns the mean of the span that ends at a step, or of as much of it as there is. */
        double mean(int last, int span) {
            int first = Math.max(0, last - span + 1);
            return (sums[last + 1] - sums[first]) / (last + 1 - first);
        }
    }

    /** Makes room for a series, whose latest values will be averaged over each of the spans. */
    LagFeatures(int[] spans, int[] seasons, int capacity) {
        this.spans = spans;
        this.seasons = seasons;
        this.values = new PrefixSums(capacity);
        this.profiles = Arrays.stream(seasons)
                .mapToObj(season -> new PrefixSums(capacity))
                .toList();
    }

    static int width(int spans, int seasons) {
        return 1 + spans + PER_SEASON * seasons;
    }

    /**
     * Returns the smallest multiple of the season that covers the horizon, so that the target's phase is already known.
     */
    static long seasonalLag(int season, int ahead) {
        return ((ahead - 1L) / season + 1) * season;
    }

    /** Returns the weights of the seasonal naive forecast, which repeats the value of a season earlier. */
    static double[] seasonalNaive(int spans, int seasons, int season) {
        double[] weights = new double[width(spans, seasons)];
        weights[width(spans, season)] = 1;
        weights[width(spans, season) + 1] = -1;
        return weights;
    }

    void append(double value) {
        values.set(steps, value);
        for (int index = 0; index < seasons.length; index++) {
            PrefixSums profile = profiles.get(index);
            int cycles = steps / seasons[index];
            double before = cycles == 0 ? value : profile.values()[steps - seasons[index]];
            profile.set(steps, before + Math.max(SMOOTHING, 1.0 / (cycles + 1)) * (value - before));
        }
        steps++;
    }

    double value(int step) {
        return values.values()[step];
    }

    /** Returns how many of the seasons, from the first on, have passed by a step as far as a forecast needs them. */
    int seasonsKnown(int step, int ahead) {
        return (int) IntStream.of(seasons)
                .takeWhile(season -> seasonalLag(season, ahead) <= step)
                .count();
    }

    /** Returns the features for a forecast from a step, with the first few seasons. It reads no later step. */
    double[] at(int step, int ahead, int seasonCount) {
        double[] row = new double[width(spans.length, seasonCount)];
        row[0] = 1;
        for (int index = 0; index < spans.length; index++) {
            row[1 + index] = values.mean(step, spans[index]) - value(step);
        }
        for (int index = 0; index < seasonCount; index++) {
            System.arraycopy(seasonal(step, ahead, index), 0, row, width(spans.length, index), PER_SEASON);
        }
        return row;
    }

    /**
     * Returns one season's features: the change over the horizon from the same phase, in the last cycle and in the
     * smoothed profile, and moving averages around that phase.
     */
    private double[] seasonal(int step, int ahead, int index) {
        int season = seasons[index];
        PrefixSums profile = profiles.get(index);
        int origin = step - (int) seasonalLag(season, ahead);
        int target = origin + ahead;
        double last = value(origin);
        double profileAtOrigin = profile.values()[origin];
        return new double[] {
            value(target) - last,
            value(step) - last,
            values.mean(step, season) - value(step),
            profile.values()[target] - profileAtOrigin,
            profile.mean(Math.max(origin, season - 1), season) - profileAtOrigin,
            season > 2 ? profile.mean(origin, 2) - profileAtOrigin : 0,
            season > 4 ? profile.mean(origin, 4) - profileAtOrigin : 0,
            season > 16 ? profile.mean(origin, 16) - profileAtOrigin : 0,
            season > 64 ? profile.mean(origin, 64) - profileAtOrigin : 0,
            season > 4 ? values.mean(origin, 4) - last : 0,
            season > 16 ? values.mean(origin, 16) - last : 0,
            // A long season is smooth, so neighbouring phases average its noise away.
            season >= 12 ? profile.mean(Math.min(step, target + 1), 3) - profileAtOrigin : 0,
            season >= 48 ? profile.mean(Math.min(step, target + 4), 9) - profileAtOrigin : 0,
            season >= 192 ? profile.mean(Math.min(step, target + 16), 33) - profileAtOrigin : 0
        };
    }
}
