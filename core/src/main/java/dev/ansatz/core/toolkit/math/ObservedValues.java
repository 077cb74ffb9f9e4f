package dev.ansatz.core.toolkit.math;

import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.partition.Partitions;
import java.io.Serializable;

/**
 * The values that each column has, in rows where NaN is a missing value.
 *
 * @param counts the number of values in each column
 * @param means their mean, or 0 if there are none
 */
public record ObservedValues(double[] counts, double[] means) implements Serializable {
    /** Counts and averages the values of rows in partitions. */
    public static ObservedValues of(Partitions<Block> partitions) {
        return partitions.reduce(ObservedValues::of, ObservedValues::plus);
    }

    /** Counts and averages the values of some rows. The mean of a constant column is exact. */
    public static ObservedValues of(Block rows) {
        double[] counts = new double[rows.columns()];
        double[] means = new double[rows.columns()];
        for (int row = 0; row < rows.rows(); row++) {
            for (int j = 0; j < means.length; j++) {
                double value = rows.get(row, j);
                if (!Double.isNaN(value)) {
                    counts[j]++;
                    means[j] += (value - means[j]) / counts[j];
                }
            }
        }
        return new ObservedValues(counts, means);
    }

    /** Tells whether any of the rows lacks a value. */
    public static boolean anyMissing(Partitions<Block> partitions) {
        return partitions.reduce(Matrices::hasMissing, Boolean::logicalOr);
    }

    /** Returns a copy of the rows with each missing value replaced by its column's mean. */
    public Block fill(Block rows) {
        return Matrix.of(
                        rows.rows(),
                        rows.columns(),
                        (row, j) -> Double.isNaN(rows.get(row, j)) ? means[j] : rows.get(row, j))
                .view();
    }

    /** Returns the statistics of these values and some others together. */
    public ObservedValues plus(ObservedValues other) {
        double[] total = new double[counts.length];
        double[] merged = new double[counts.length];
        for (int j = 0; j < total.length; j++) {
            total[j] = counts[j] + other.counts[j];
            merged[j] = means[j] + other.counts[j] / Math.max(1, total[j]) * (other.means[j] - means[j]);
        }
        return new ObservedValues(total, merged);
    }
}
