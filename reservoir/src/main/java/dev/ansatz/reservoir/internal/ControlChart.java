package dev.ansatz.reservoir.internal;

import static dev.ansatz.reservoir.internal.MovingAverages.STATISTICS;

import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.spi.Fields;
import dev.ansatz.core.toolkit.Require;
import dev.ansatz.core.toolkit.math.Arithmetic;
import dev.ansatz.core.toolkit.math.Statistics;
import dev.ansatz.reservoir.internal.MovingAverages.Statistic;
import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.math3.distribution.TDistribution;

/**
 * The range check of one standardised channel. Its control limits bound the moving averages of its values, which show
 * spikes and shifts, and those of its absolute changes, which show a noisy or a stuck sensor. A score is a distance
 * from the normal mean, in units of the distance to the limit on that side.
 *
 * @param limits a row for each {@link Statistic} that the normal steps suffice for: lower limit, mean, upper limit.
 *     Those of the first are the plain range, with a margin.
 * @param longestMissingRun the most consecutive missing values that are normal
 * @param memory the steps after which an {@link AdaptiveLimit} moves back
 */
record ControlChart(Matrix limits, int longestMissingRun, int memory) {
    /** A moving average is checked only if the normal steps cover its span this many times. */
    private static final int FEWEST_SPANS = 15;

    /** The limits of a constant channel lie this far from it. */
    private static final double SMALLEST_UNIT = 1e-6;

    /** The tail probability of a limit that assumes a normal distribution. */
    private static final double TAIL = 1e-4;

    /**
     * Learns the limits from normal stretches.
     *
     * @param channels how many channels are checked; the more, the wider the margins
     */
    static ControlChart fit(List<double[]> stretches, int channels) {
        List<DoubleStream.Builder> builders =
                STATISTICS.stream().map(any -> DoubleStream.builder()).toList();
        long longestMissingRun = 0;
        for (double[] stretch : stretches) {
            MovingAverages means = new MovingAverages();
            for (double value : stretch) {
                means.add(value);
                longestMissingRun = Math.max(longestMissingRun, means.missingRun());
                IntStream.range(0, builders.size())
                        .forEach(index -> builders.get(index).add(means.get(index)));
            }
        }
        List<double[]> seen = builders.stream()
                .map(builder ->
                        builder.build().filter(mean -> !Double.isNaN(mean)).toArray())
                .toList();
        return new ControlChart(
                Matrix.of(IntStream.range(0, seen.size())
                        .takeWhile(index -> index == 0
                                || seen.get(index).length
                                        >= FEWEST_SPANS * STATISTICS.get(index).span())
                        .mapToObj(index -> limitsOf(STATISTICS.get(index), seen.get(index), channels))
                        .toArray(double[][]::new)),
                (int) Math.max(MovingAverages.LONGEST_SPAN, 2 * longestMissingRun),
                stretches.stream().mapToInt(stretch -> stretch.length).sum());
    }

    static ControlChart read(Fields fields) {
        Matrix limits = fields.matrix("limits", 3);
        if (limits.rows() == 0 || limits.rows() > STATISTICS.size()) {
            throw new IllegalArgumentException("'limits' should have from 1 to " + STATISTICS.size() + " rows");
        }
        return new ControlChart(
                limits, Require.atLeast("'longestGap'", 1, fields.integer("longestGap")), fields.integer("memory"));
    }

    Fields write() {
        return Fields.empty()
                .with("limits", limits)
                .with("longestGap", longestMissingRun)
                .with("memory", memory);
    }

    double lowest() {
        return limits.get(0, 0);
    }

    double highest() {
        return limits.get(0, 2);
    }

    /** Returns the nearest value within the limits. NaN stays NaN. */
    double clip(double value) {
        return Math.max(lowest(), Math.min(highest(), value));
    }

    /** Returns the lower limit, the mean and the upper limit of one statistic, from its normal values. */
    private static double[] limitsOf(Statistic statistic, double[] seen, int channels) {
        double mean = Arrays.stream(seen).average().orElseThrow();
        double[] above = Arrays.stream(seen).map(value -> value - mean).toArray();
        double up = upperLimit(statistic, above, channels);
        double down = upperLimit(
                statistic, Arrays.stream(above).map(offset -> -offset).toArray(), channels);
        // Limits have a minimum width: the average of a clean cycle hardly moves, but no fault is that small.
        double least = statistic.ofChanges() ? mean / 4 : statistic.span() > 1 && up > SMALLEST_UNIT ? 0.1 : 0;
        double lower = mean - Math.max(least, down);
        // A stuck sensor must be able to pass the lower limit of the changes.
        return new double[] {
            statistic.ofChanges() ? Math.max(lower, Arrays.stream(seen).min().orElseThrow() / 4) : lower,
            mean,
            mean + Math.max(least, up)
        };
    }

    /**
     * Returns how far above 0 the limit for some centred values lies: the larger of two estimates.
     *
     * <p>The first is their maximum with a margin. The largest of n normal values varies by a share 1 / (2 ln n) of
     * itself, the scale of its Gumbel distribution, and the margin grows by that share times the logarithm of the
     * number of channels.
     *
     * <p>The second, for a maximum that is low by chance, is a prediction bound by Student's t. It would be far too
     * wide for a bounded signal, so it may exceed the maximum by only twice the width of the top 5 % of the values.
     */
    private static double upperLimit(Statistic statistic, double[] offsets, int channels) {
        int span = statistic.span();
        double largest = Arrays.stream(offsets).max().orElseThrow();
        double spans = Math.max(2, (double) offsets.length / span);
        double withMargin =
                largest * (1 + ((statistic.ofChanges() ? 2 : 1) + Math.log(channels)) / (2 * Math.log(spans)));

        double squares = Arithmetic.scalar().dot(offsets, 0, offsets, 0, offsets.length);
        double products = Arithmetic.scalar().dot(offsets, 0, offsets, span, offsets.length - span);
        double correlation = products > 0 ? products / squares : 0;
        double samples = Math.max(5, spans * (1 - correlation) / (1 + correlation));
        double bound = new TDistribution(samples - 1).inverseCumulativeProbability(1 - TAIL / channels)
                * Math.sqrt(squares / offsets.length);
        double top = largest - Statistics.ranked(offsets, (int) (0.95 * (offsets.length - 1)));
        return Math.max(withMargin, Math.min(bound, largest + 2 * top));
    }

    /** Scores one channel of one stream against the limits, step by step. */
    final class Tracker {
        private final MovingAverages means = new MovingAverages();

        /** One for each side of each statistic. */
        private final List<AdaptiveLimit> adaptiveLimits = Stream.generate(() -> new AdaptiveLimit(memory))
                .limit(2L * limits.rows())
                .toList();

        /** Takes the next value, and returns the largest score. Above 1 is outside the limits. */
        double next(double value) {
            means.add(value);
            double score = (double) means.missingRun() / longestMissingRun;
            for (int index = 0; index < limits.rows(); index++) {
                double mean = limits.get(index, 1);
                double offset = means.get(index) - mean;
                if (!Double.isNaN(offset)) {
                    double above = offset / Math.max(SMALLEST_UNIT, limits.get(index, 2) - mean);
                    double below = -offset / Math.max(SMALLEST_UNIT, mean - limits.get(index, 0));
                    score = Math.max(score, adaptiveLimits.get(2 * index).apply(above));
                    // A stuck sensor cannot score much above 1, and must never pass for a mild excursion.
                    score = Math.max(
                            score,
                            STATISTICS.get(index).ofChanges()
                                    ? below
                                    : adaptiveLimits.get(2 * index + 1).apply(below));
                }
            }
            return score;
        }
    }
}
