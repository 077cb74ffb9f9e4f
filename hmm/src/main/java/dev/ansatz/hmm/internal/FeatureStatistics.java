package dev.ansatz.hmm.internal;

import dev.ansatz.core.DataException;
import dev.ansatz.core.data.Sequences;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.core.toolkit.math.Block;
import dev.ansatz.core.toolkit.solve.TrainingData;
import java.io.Serializable;
import java.util.Arrays;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/**
 * The mean and variance of each feature over its observed values. A constant feature gets a variance that suits its
 * size.
 *
 * @param means the means
 * @param variances the variances, all above 0
 * @param floors the least variance that a state may have
 */
public record FeatureStatistics(double[] means, double[] variances, double[] floors) implements Serializable {
    private static final int QUARTILE_SAMPLE = 2000;

    /**
     * The variance floor as a share of the variance, or of the squared interquartile range where outliers make that
     * smaller.
     */
    private static final double FLOOR = 1e-9;

    /**
     * The floor's share for a feature with a point mass (an atom) at one value, such as a speed of 0. A state would
     * shrink onto that value, and then rule out a step that is just beside it, whatever the other features say.
     */
    private static final double FLOOR_AT_AN_ATOM = 0.01;

    private static final int MOST_DECIMALS = 6;

    /** Computes the statistics by Welford's algorithm, and refuses sequences without an observed step. */
    public static FeatureStatistics of(Sequences data) {
        if (data.stepsWithValues() == 0) {
            throw new DataException(
                    "there are no rows to learn from" + (data.steps() > 0 ? ": every step has a missing value" : ""));
        }
        int dimension = data.featureNames().size();
        TrainingData.requireRows(Matrix.of(new double[dimension]));
        double[] means = new double[dimension];
        double[] squares = new double[dimension];
        long[] counts = new long[dimension];
        for (int s = 0; s < data.size(); s++) {
            Block rows = data.get(s).view();
            for (int step = 0; step < rows.rows(); step++) {
                for (int j = 0; j < dimension; j++) {
                    if (!Double.isNaN(rows.get(step, j))) {
                        double deviation = rows.get(step, j) - means[j];
                        means[j] += deviation * (1.0 / ++counts[j]);
                        squares[j] += deviation * (rows.get(step, j) - means[j]);
                    }
                }
            }
        }
        double[] variances = new double[dimension];
        for (int j = 0; j < dimension; j++) {
            if (counts[j] == 0) {
                throw new DataException(Messages.quote(data.featureNames().get(j)) + " has no values; leave it out");
            }
            variances[j] = squares[j] == 0 ? Math.max(1, means[j] * means[j]) : squares[j] / counts[j];
            if (!(variances[j] > 1e-280 && variances[j] < 1e280)) {
                throw new DataException(
                        "the values of " + Messages.quote(data.featureNames().get(j))
                                + " are too large or too small to compute with; change their unit");
            }
        }
        return new FeatureStatistics(
                means,
                variances,
                IntStream.range(0, dimension)
                        .mapToDouble(j -> floor(data, j, variances[j]))
                        .toArray());
    }

    /** Refuses data without an observed step, and a feature that has no values or ones too extreme to compute with. */
    public static void requireLearnable(Sequences data) {
        of(data);
    }

    private static double floor(Sequences data, int feature, double variance) {
        int stride = (int) (1 + data.steps() / QUARTILE_SAMPLE);
        double[] sorted = IntStream.range(0, data.size())
                .mapToObj(data::get)
                .flatMapToDouble(rows -> IntStream.iterate(0, step -> step < rows.rows(), step -> step + stride)
                        .mapToDouble(step -> rows.get(step, feature)))
                .filter(Double::isFinite)
                .sorted()
                .toArray();
        double square = sorted.length == 0 ? 0 : Math.pow(sorted[sorted.length * 3 / 4] - sorted[sorted.length / 4], 2);
        double usual = square > 1e-280 ? Math.min(variance, square) : variance;
        double share = hasAtom(sorted) ? FLOOR_AT_AN_ATOM : FLOOR;
        return Math.max(share * usual, Math.min(variance, roundingVariance(sorted)));
    }

    /** Tells whether one value has a tenth of all steps, and ten times as many as each value next to it. */
    private static boolean hasAtom(double[] sorted) {
        int[] starts = IntStream.rangeClosed(0, sorted.length)
                .filter(i -> i == 0 || i == sorted.length || sorted[i] != sorted[i - 1])
                .toArray();
        int values = starts.length - 1;
        IntUnaryOperator count = value -> value < 0 || value >= values ? 0 : starts[value + 1] - starts[value];
        return values > 1
                && IntStream.range(0, values)
                        .anyMatch(value -> 10 * count.applyAsInt(value) >= sorted.length
                                && count.applyAsInt(value)
                                        >= 10 * Math.max(count.applyAsInt(value - 1), count.applyAsInt(value + 1)));
    }

    /**
     * Returns the variance h² / 12 of the rounding error, if the values are rounded to a decimal step h, and else 0.
     */
    private static double roundingVariance(double[] values) {
        return IntStream.rangeClosed(0, MOST_DECIMALS)
                .mapToDouble(decimals -> Math.pow(10, decimals))
                .filter(scale -> Arrays.stream(values).allMatch(value -> Math.rint(value * scale) / scale == value))
                .map(scale -> 1 / (12 * scale * scale))
                .findFirst()
                .orElse(0);
    }

    /** Returns a value in standard deviations from its mean. */
    public double standardized(int feature, double value) {
        return (value - means[feature]) / Math.sqrt(variances[feature]);
    }
}
