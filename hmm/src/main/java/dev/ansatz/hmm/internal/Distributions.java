package dev.ansatz.hmm.internal;

import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.NumberText;
import dev.ansatz.core.toolkit.Require;
import java.util.Arrays;

/** Rows that sum to 1. */
public final class Distributions {
    private static final double SLACK = 1e-6;

    private Distributions() {}

    /** Returns the rows if there are any, and each is a distribution. */
    public static Matrix require(String what, Matrix rows) {
        Require.atLeast("the number of states", 1, rows.rows());
        for (int row = 0; row < rows.rows(); row++) {
            double[] values = rows.row(row);
            double sum = Arrays.stream(values).sum();
            if (!(Math.abs(sum - 1) <= SLACK) || Arrays.stream(values).anyMatch(value -> value < 0)) {
                throw new IllegalArgumentException(what + (rows.rows() > 1 ? " of state " + row : "")
                        + " must not be negative and must sum to 1, but sum to " + NumberText.shortest(sum));
            }
        }
        return rows;
    }

    /** Divides each row of counts by its sum. One with next to no counts keeps its old values. */
    public static Matrix ofCounts(Matrix counts, Matrix old) {
        double[] totals = Arrays.stream(counts.toArray())
                .mapToDouble(row -> Arrays.stream(row).sum())
                .toArray();
        return Matrix.of(
                counts.rows(),
                counts.columns(),
                (i, j) -> totals[i] > 1e-250 ? counts.get(i, j) / totals[i] : old.get(i, j));
    }

    /** Divides each row by its sum. One with next to nothing becomes even. */
    public static Matrix ofCounts(Matrix counts) {
        return ofCounts(counts, Matrix.of(counts.rows(), counts.columns(), (i, j) -> 1.0 / counts.columns()));
    }
}
