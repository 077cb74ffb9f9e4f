package dev.ansatz.core.toolkit.math;

import dev.ansatz.core.toolkit.partition.Partitions;
import java.io.Serializable;
import java.util.Arrays;

/**
 * Each column's mean, and its largest deviation from that. Deviations are measured against the largest one, so that
 * their squares neither overflow nor underflow.
 *
 * @param rows the number of rows
 * @param means the columns' means
 * @param largest the largest distance from the mean in each
 */
public record Deviations(double rows, double[] means, double[] largest) {
    private record Mean(double rows, double[] values) implements Serializable {
        /** Merges two means. Stepping from one toward the other keeps the mean of a constant column exact. */
        Mean plus(Mean other) {
            if (rows == 0 || other.rows == 0) {
                return rows == 0 ? other : this;
            }
            double share = other.rows / (rows + other.rows);
            Arrays.setAll(values, j -> values[j] + share * (other.values[j] - values[j]));
            return new Mean(rows + other.rows, values);
        }
    }

    /** Computes both, in two passes over the rows. */
    public static Deviations of(Partitions<Block> partitions) {
        Mean mean = partitions.reduce(rows -> new Mean(rows.rows(), Matrices.meanRow(rows)), Mean::plus);
        double[] largest = partitions.reduce(rows -> largest(rows, mean.values()), (total, part) -> {
            Arrays.setAll(total, j -> Math.max(total[j], part[j]));
            return total;
        });
        return new Deviations(mean.rows(), mean.values(), largest);
    }

    private static double[] largest(Block rows, double[] means) {
        double[] largest = new double[means.length];
        for (int row = 0; row < rows.rows(); row++) {
            for (int j = 0; j < means.length; j++) {
                largest[j] = Math.max(largest[j], Math.abs(rows.get(row, j) - means[j]));
            }
        }
        return largest;
    }
}
