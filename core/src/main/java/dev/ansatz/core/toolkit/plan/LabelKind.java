package dev.ansatz.core.toolkit.plan;

import dev.ansatz.core.data.Column;
import dev.ansatz.core.data.Role;
import dev.ansatz.core.data.Table;
import java.util.Arrays;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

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
        int[] sizes = new int[values.length];
        Arrays.stream(ranks).filter(rank -> rank >= 0).forEach(rank -> sizes[rank]++);
        double between = 0;
        double linear = 0;
        double degrees = 0;
        for (Column feature : table.columns(Role.FEATURE)) {
            Spread spread = Spread.of(feature, ranks, sizes);
            if (Double.isFinite(spread.between() + spread.linear())) {
                between += spread.between();
                linear += spread.linear() - 1;
                degrees += spread.degrees();
            }
        }
        // Under noise the sum is χ², with a standard deviation of √(2 · degrees); correlated features widen that.
        double excess = between - degrees;
        return excess > Math.max(6 * Math.sqrt(2 * degrees), degrees)
                ? OptionalDouble.of(linear / excess)
                : OptionalDouble.empty();
    }

    /**
     * A feature's sums of squares in units of its variance, in which noise adds 1 for each degree of freedom.
     *
     * @param between that between the label's values
     * @param linear the part of it that a linear trend in their rank explains
     * @param degrees the degrees of freedom of the first
     */
    private record Spread(double between, double linear, int degrees) {
        static Spread of(Column feature, int[] ranks, int[] sizes) {
            int[] counts = sizes.clone();
            int[] rows = feature.storedRows().filter(row -> ranks[row] >= 0).toArray();
            double[] sums = new double[sizes.length];
            // Counting from one of the values keeps the digits of a feature with a large offset.
            double origin = feature.isSparse()
                    ? 0
                    : Arrays.stream(rows)
                            .mapToDouble(feature::number)
                            .filter(Double::isFinite)
                            .findFirst()
                            .orElse(0);
            double squares = 0;
            for (int row : rows) {
                double value = feature.number(row) - origin;
                if (Double.isFinite(value)) {
                    sums[ranks[row]] += value;
                    squares += value * value;
                } else {
                    counts[ranks[row]]--;
                }
            }
            return of(counts, sums, squares);
        }

        private static Spread of(int[] counts, double[] sums, double squares) {
            double size = Arrays.stream(counts).sum();
            double mean = Arrays.stream(sums).sum() / size;
            double meanRank = IntStream.range(0, counts.length)
                            .mapToDouble(v -> (double) v * counts[v])
                            .sum()
                    / size;
            double between = 0;
            double along = 0;
            double ofRanks = 0;
            int present = 0;
            for (int v = 0; v < counts.length; v++) {
                if (counts[v] > 0) {
                    double excess = sums[v] - counts[v] * mean;
                    between += excess * excess / counts[v];
                    along += excess * (v - meanRank);
                    ofRanks += counts[v] * (v - meanRank) * (v - meanRank);
                    present++;
                }
            }
            double variance = (squares - size * mean * mean) / (size - 1);
            return new Spread(between / variance, along * along / ofRanks / variance, present - 1);
        }
    }
}
