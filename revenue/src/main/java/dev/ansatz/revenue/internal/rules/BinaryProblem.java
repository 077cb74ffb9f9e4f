package dev.ansatz.revenue.internal.rules;

import dev.ansatz.core.linalg.Matrix;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.IntPredicate;
import java.util.function.IntToDoubleFunction;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/** One class against the remaining ones: the weighted rows, and the candidate conditions of a rule. */
final class BinaryProblem {
    private static final int THRESHOLDS = 31;
    private static final int SAMPLE = 2000;

    private final Matrix rows;
    private final IntPredicate positive;
    private final double[] weights;
    private final double[][] thresholds;
    /** For each feature and row, how many thresholds lie below its value. */
    private final byte[][] bins;

    /**
     * The weight of the rows that a rule covers.
     *
     * @param positive P, the weight of those in the class
     * @param negative N, the weight of the others
     */
    record Coverage(double positive, double negative) {
        double margin() {
            return positive - negative;
        }

        double logPrecision() {
            return Math.log(positive / (positive + negative));
        }
    }

    /**
     * Bins the features at quantiles of a sample that is half positive, so that a rare class gets its share of bins.
     */
    BinaryProblem(Matrix rows, int[] remaining, IntPredicate positive, double[] weights, SplittableRandom random) {
        this.rows = rows;
        this.positive = positive;
        this.weights = weights;
        int[] positives = Arrays.stream(remaining).filter(positive).toArray();
        Matrix sample = rows.selectRows(IntStream.range(0, SAMPLE)
                .map(i -> i % 2 == 0
                        ? positives[random.nextInt(positives.length)]
                        : remaining[random.nextInt(remaining.length)])
                .toArray());
        this.thresholds = IntStream.range(0, rows.columns())
                .mapToObj(j -> thresholdsOf(sample.column(j)))
                .toArray(double[][]::new);
        this.bins = new byte[rows.columns()][rows.rows()];
        for (int row : remaining) {
            for (int j = 0; j < bins.length; j++) {
                int at = Arrays.binarySearch(thresholds[j], rows.get(row, j) + 0.0);
                bins[j][row] = (byte) (at < 0 ? ~at : at);
            }
        }
    }

    boolean isPositive(int row) {
        return positive.test(row);
    }

    int[] covered(List<Condition> rule, int[] among) {
        return Arrays.stream(among)
                .filter(row -> Condition.allHold(rule, rows, row))
                .toArray();
    }

    int[] uncovered(List<List<Condition>> rules, int[] among) {
        return Arrays.stream(among)
                .filter(row -> rules.stream().noneMatch(rule -> Condition.allHold(rule, rows, row)))
                .toArray();
    }

    Coverage cover(int[] some) {
        double[] sums = new double[2];
        for (int row : some) {
            sums[isPositive(row) ? 0 : 1] += weights[row];
        }
        return new Coverage(sums[0], sums[1]);
    }

    int conditionCount() {
        return 2 * Arrays.stream(thresholds).mapToInt(some -> some.length).sum();
    }

    /**
     * Returns the condition that keeps enough positives and has the largest FOIL gain, P (ln P/(P+N) − ln P₀/(P₀+N₀)),
     * where P₀ and N₀ are the weights before it is added.
     */
    Optional<Condition> bestCondition(int[] covered, int minPositives) {
        Coverage before = cover(covered);
        int[] positives = Arrays.stream(covered).filter(positive).toArray();
        int[] negatives = Arrays.stream(covered).filter(positive.negate()).toArray();
        Condition best = null;
        double bestGain = 1e-9 * before.positive();
        for (int j = 0; j < bins.length; j++) {
            double[] counts = cumulativeSums(j, positives, row -> 1);
            double[] inFavour = cumulativeSums(j, positives, row -> weights[row]);
            double[] against = cumulativeSums(j, negatives, row -> weights[row]);
            int all = thresholds[j].length;
            for (int side = 0; side < 2 * all; side++) {
                int bin = side / 2;
                boolean above = side % 2 == 1;
                ToDoubleFunction<double[]> kept = sums -> above ? sums[all] - sums[bin] : sums[bin];
                Coverage after = new Coverage(kept.applyAsDouble(inFavour), kept.applyAsDouble(against));
                double gain = after.positive() * (after.logPrecision() - before.logPrecision());
                if (gain > bestGain && kept.applyAsDouble(counts) >= minPositives) {
                    bestGain = gain;
                    best = new Condition(j, above, thresholds[j][bin]);
                }
            }
        }
        return Optional.ofNullable(best);
    }

    /** Returns the cumulative histogram of some rows' weights over a feature's bins. */
    private double[] cumulativeSums(int feature, int[] some, IntToDoubleFunction weight) {
        double[] sums = new double[thresholds[feature].length + 1];
        for (int row : some) {
            sums[bins[feature][row]] += weight.applyAsDouble(row);
        }
        for (int bin = 1; bin < sums.length; bin++) {
            sums[bin] += sums[bin - 1];
        }
        return sums;
    }

    /** Returns the candidate thresholds: at quantiles, or between all values of a feature that has few. */
    private static double[] thresholdsOf(double[] sample) {
        double[] sorted =
                Arrays.stream(sample).map(value -> value + 0.0).sorted().toArray();
        double[] levels = Arrays.stream(sorted).distinct().toArray();
        IntStream lower = levels.length <= THRESHOLDS + 1
                ? IntStream.range(0, levels.length)
                : IntStream.rangeClosed(1, THRESHOLDS)
                        .map(k -> Arrays.binarySearch(levels, sorted[k * sorted.length / (THRESHOLDS + 1)]))
                        .distinct();
        return lower.filter(level -> level + 1 < levels.length)
                .mapToDouble(level -> roundThreshold(levels[level], levels[level + 1]))
                .toArray();
    }

    /** Returns a threshold of few digits in [lower, upper): their midpoint, rounded, or else the lower value. */
    private static double roundThreshold(double lower, double upper) {
        if (upper - lower == 1 && lower == Math.rint(lower)) {
            return lower;
        }
        BigDecimal middle = BigDecimal.valueOf(lower / 2 + upper / 2);
        return IntStream.rangeClosed(1, 17)
                .mapToDouble(digits -> middle.round(new MathContext(digits)).doubleValue())
                .filter(value -> value >= lower && value < upper)
                .findFirst()
                .orElse(lower);
    }
}
