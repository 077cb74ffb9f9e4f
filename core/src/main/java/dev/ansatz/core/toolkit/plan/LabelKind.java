package dev.ansatz.core.toolkit.plan;

import dev.ansatz.core.data.Column;
import dev.ansatz.core.data.Role;
import dev.ansatz.core.data.Table;
import java.util.Arrays;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.commons.math3.stat.regression.SimpleRegression;

/** What a label column holds, for the methods that can predict either. */
public enum LabelKind {
    /** Quantities, whose order and differences mean something. */
    REGRESSION,
    /** Classes, which may well be numbered. */
    CLASSIFICATION;

    private static final Pattern CLASS_NAME = Pattern.compile("(?i)(.*[_ -])?"
            + "(class|label|category|type|species|digit|letter|cluster|group|kind)([_ -]?(id|no|code))?");
    private static final int MOST_CLASSES = 1000;
    private static final int FEWEST_ROWS_PER_CLASS = 3;

    /** With more values than this and no evidence, classes are too unlikely to ask about. */
    private static final int FEW_VALUES = 12;

    /** The fewest values for which a trend counts. Fewer classes lie along a line too often by chance. */
    private static final int FEWEST_ORDERED_VALUES = 5;

    /**
     * Decides from a table with a label. Whole numbers with few different values can be either, so the features decide:
     * along a quantity their means change steadily, while from one class number to the next they jump about. Returns
     * nothing if the table leaves it open.
     */
    public static Optional<LabelKind> of(Table table, Column label) {
        if (label.isText()) {
            return Optional.of(CLASSIFICATION);
        }
        double[] targets = label.numbers();
        double[] values = Arrays.stream(targets)
                .filter(Double::isFinite)
                .map(value -> value + 0.0)
                .sorted()
                .distinct()
                .toArray();
        if (values.length <= 2) {
            return Optional.of(CLASSIFICATION);
        }
        if (values.length > MOST_CLASSES
                || values.length * FEWEST_ROWS_PER_CLASS > targets.length
                || Arrays.stream(values).anyMatch(value -> value != Math.rint(value))) {
            return Optional.of(REGRESSION);
        }
        OptionalDouble trend = trendShare(table, targets, values);
        boolean ordered = trend.orElse(0) >= 0.5 && values.length >= FEWEST_ORDERED_VALUES;
        if (CLASS_NAME.matcher(label.name()).matches() && !(ordered && values.length > FEW_VALUES)) {
            return Optional.of(CLASSIFICATION);
        }
        if (ordered) {
            return Optional.of(REGRESSION);
        }
        if (trend.orElse(1) < 1.0 / 3) {
            return Optional.of(CLASSIFICATION);
        }
        return values.length > FEW_VALUES ? Optional.of(REGRESSION) : Optional.empty();
    }

    /**
     * Returns the share of the features' variance between the label's values that a linear trend in their rank
     * explains, or nothing if that variance is no more than noise. For k values in arbitrary order it is 1 / (k − 1).
     */
    private static OptionalDouble trendShare(Table table, double[] targets, double[] values) {
        int[] ranks = Arrays.stream(targets)
                .mapToInt(target -> Arrays.binarySearch(values, target + 0.0))
                .toArray();
        double between = 0;
        double linear = 0;
        double degrees = 0;
        for (Column feature : table.columns(Role.FEATURE)) {
            SimpleRegression line = new SimpleRegression();
            double[] sums = new double[values.length];
            int[] counts = new int[values.length];
            for (int row = 0; row < ranks.length; row++) {
                if (ranks[row] >= 0 && Double.isFinite(feature.number(row))) {
                    line.addData(ranks[row], feature.number(row));
                    sums[ranks[row]] += feature.number(row);
                    counts[ranks[row]]++;
                }
            }
            if (Double.isFinite(line.getRSquare())) {
                // In units of the feature's variance, noise adds 1 to a sum of squares for each degree of freedom.
                double mean = Arrays.stream(sums).sum() / line.getN();
                double variance = line.getTotalSumSquares() / (line.getN() - 1);
                int[] present = IntStream.range(0, values.length)
                        .filter(v -> counts[v] > 0)
                        .toArray();
                between += Arrays.stream(present)
                                .mapToDouble(v -> counts[v] * Math.pow(sums[v] / counts[v] - mean, 2))
                                .sum()
                        / variance;
                linear += line.getRegressionSumSquares() / variance - 1;
                degrees += present.length - 1;
            }
        }
        // Under noise the sum is χ², with a standard deviation of √(2 · degrees); correlated features widen that.
        double excess = between - degrees;
        return excess > Math.max(6 * Math.sqrt(2 * degrees), degrees)
                ? OptionalDouble.of(linear / excess)
                : OptionalDouble.empty();
    }
}
