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

/** The rows of one class and of those that it is to be told from, with the conditions that a rule may use. */
final class Examples {
    private static final int THRESHOLDS = 31;
    private static final int SAMPLE = 2000;

    private final Matrix rows;
    private final IntPredicate positive;
    private final double[] weights;
    private final double[][] thresholds;
    /** For each feature and row, how many thresholds lie below its value. */
    private final byte[][] bins;

    /**
     * The weights of some rows.
     *
     * @param positive that of the class
     * @param negative that of the others
     */
    record Cover(double positive, double negative) {
        double margin() {
            return positive - negative;
        }

        double logPrecision() {
            return Math.log(positive / (positive + negative));
        }
    }

    /** The thresholds are quantiles of a sample that is half of the class, so that a rare class gets its share. */
    Examples(Matrix rows, int[] inPlay, IntPredicate positive, double[] weights, SplittableRandom random) {
        this.rows = rows;
        this.positive = positive;
        this.weights = weights;
        int[] positives = Arrays.stream(inPlay).filter(positive).toArray();
        Matrix sample = rows.selectRows(IntStream.range(0, SAMPLE)
                .map(i -> i % 2 == 0
                        ? positives[random.nextInt(positives.length)]
                        : inPlay[random.nextInt(inPlay.length)])
                .toArray());
        this.thresholds = IntStream.range(0, rows.columns())
                .mapToObj(j -> thresholdsOf(sample.column(j)))
                .toArray(double[][]::new);
        this.bins = new byte[rows.columns()][rows.rows()];
        for (int row : inPlay) {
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

    Cover cover(int[] some) {
        double[] sums = new double[2];
        for (int row : some) {
            sums[isPositive(row) ? 0 : 1] += weights[row];
        }
        return new Cover(sums[0], sums[1]);
    }

    int conditionCount() {
        return 2 * Arrays.stream(thresholds).mapToInt(some -> some.length).sum();
    }

    /**
     * Returns the condition with the largest FOIL gain, P (ln P/(P+N) − ln P₀/(P₀+N₀)), that keeps enough positives.
     */
    Optional<Condition> bestCondition(int[] covered, int fewestPositives) {
        Cover before = cover(covered);
        int[] positives = Arrays.stream(covered).filter(positive).toArray();
        int[] negatives = Arrays.stream(covered).filter(positive.negate()).toArray();
        Condition best = null;
        double bestGain = 1e-9 * before.positive();
        for (int j = 0; j < bins.length; j++) {
            double[] counts = runningSums(j, positives, row -> 1);
            double[] inFavour = runningSums(j, positives, row -> weights[row]);
            double[] against = runningSums(j, negatives, row -> weights[row]);
            int all = thresholds[j].length;
            for (int side = 0; side < 2 * all; side++) {
                int bin = side / 2;
                boolean above = side % 2 == 1;
                ToDoubleFunction<double[]> kept = sums -> above ? sums[all] - sums[bin] : sums[bin];
                Cover after = new Cover(kept.applyAsDouble(inFavour), kept.applyAsDouble(against));
                double gain = after.positive() * (after.logPrecision() - before.logPrecision());
                if (gain > bestGain && kept.applyAsDouble(counts) >= fewestPositives) {
                    bestGain = gain;
                    best = new Condition(j, above, thresholds[j][bin]);
                }
            }
        }
        return Optional.ofNullable(best);
    }

    private double[] runningSums(int feature, int[] some, IntToDoubleFunction weight) {
        double[] sums = new double[thresholds[feature].length + 1];
        for (int row : some) {
            sums[bins[feature][row]] += weight.applyAsDouble(row);
        }
        for (int bin = 1; bin < sums.length; bin++) {
            sums[bin] += sums[bin - 1];
        }
        return sums;
    }

    /** A feature of few values, such as a rare category, gets a threshold at each. */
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
                .mapToDouble(level -> roundest(levels[level], levels[level + 1]))
                .toArray();
    }

    /**
     * Returns a number of few digits from the lower value to below the upper: their middle, rounded, or the lower
     * itself.
     */
    private static double roundest(double lower, double upper) {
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
