package dev.ansatz.hmm.internal;

import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.NumberText;
import dev.ansatz.core.toolkit.Require;
import java.util.Arrays;

/** Checks and normalises row-stochastic matrices, in which each row is a probability distribution. */
public final class StochasticRows {
    private static final double TOLERANCE = 1e-6;

    private StochasticRows() {}

    /** Returns the rows if there are any, and each is a distribution. */
    public static Matrix require(String what, Matrix rows) {
        Require.atLeast("the number of states", 1, rows.rows());
        for (int row = 0; row < rows.rows(); row++) {
            double[] values = rows.row(row);
            double sum = Arrays.stream(values).sum();
            if (!(Math.abs(sum - 1) <= TOLERANCE) || Arrays.stream(values).anyMatch(value -> value < 0)) {
                throw new IllegalArgumentException(what + (rows.rows() > 1 ? " of state " + row : "")
                        + " must not be negative and must sum to 1, but sum to " + NumberText.shortest(sum));
            }
        }
        return rows;
    }

    /** Divides each row of counts by its sum. A row whose sum is almost 0 keeps its old values. */
    public static Matrix normalize(Matrix counts, Matrix old) {
        double[] totals = rowSums(counts);
        return Matrix.of(
                counts.rows(),
                counts.columns(),
                (i, j) -> totals[i] > 1e-250 ? counts.get(i, j) / totals[i] : old.get(i, j));
    }

    /** Divides each row by its sum. A row whose sum is almost 0 becomes uniform. */
    public static Matrix normalize(Matrix counts) {
        return normalize(counts, Matrix.of(counts.rows(), counts.columns(), (i, j) -> 1.0 / counts.columns()));
    }

    /** Returns the sum of each row, by compensated summation. */
    public static double[] rowSums(Matrix matrix) {
        return Arrays.stream(matrix.toArray())
                .mapToDouble(row -> Arrays.stream(row).sum())
                .toArray();
    }
}
