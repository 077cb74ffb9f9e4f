package dev.ansatz.transfer.internal;

import dev.ansatz.core.internal.arithmetic.Arithmetic;
import dev.ansatz.core.internal.arithmetic.Block;
import dev.ansatz.core.internal.numeric.Distances;
import dev.ansatz.core.internal.numeric.Matrices;
import dev.ansatz.core.linalg.Matrix;
import java.util.Arrays;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** Mean squared distances to the nearest row, without a matrix of all pairs. */
final class Nearest {
    private static final int BAND = 16;

    private Nearest() {}

    /** Returns the mismatch e: the mean of both directions' means. */
    static double mismatch(Matrix one, Matrix other, Arithmetic arithmetic) {
        return means(one, other, false, arithmetic).average().orElseThrow();
    }

    /** Returns the mean within one cloud, or 0 for a single row. */
    static double spacing(Matrix rows, Arithmetic arithmetic) {
        return rows.rows() < 2
                ? 0
                : means(rows, rows, true, arithmetic).findFirst().orElseThrow();
    }

    /** Like {@link #spacing}, without the repeated rows that would make a cloud seem denser than it is. */
    static double spacingOfDistinct(Matrix rows, Arithmetic arithmetic) {
        return spacing(
                Matrix.of(IntStream.range(0, rows.rows())
                        .mapToObj(rows::selectRows)
                        .distinct()
                        .map(row -> row.row(0))
                        .toArray(double[][]::new)),
                arithmetic);
    }

    private static DoubleStream means(Matrix one, Matrix other, boolean skipsSelf, Arithmetic arithmetic) {
        Block rows = Matrices.view(one);
        Distances toOthers = new Distances(arithmetic, Matrices.view(other));
        double[] norms = arithmetic.squaredNorms(rows);
        double[] ofOthers = DoubleStream.generate(() -> Double.POSITIVE_INFINITY)
                .limit(other.rows())
                .toArray();
        double[] band = new double[BAND * other.rows()];
        double sum = 0;
        for (int first = 0; first < rows.rows(); first += BAND) {
            Block some = rows.rowsFrom(first, BAND);
            Arrays.fill(band, 0);
            toOthers.fill(some, norms, first, Block.of(band, 0, some.rows(), other.rows()));
            for (int row = 0; row < some.rows(); row++) {
                int start = row * ofOthers.length;
                if (skipsSelf) {
                    band[start + first + row] = Double.POSITIVE_INFINITY;
                }
                double nearest = Double.POSITIVE_INFINITY;
                for (int k = 0; k < ofOthers.length; k++) {
                    nearest = band[start + k] < nearest ? band[start + k] : nearest;
                    ofOthers[k] = band[start + k] < ofOthers[k] ? band[start + k] : ofOthers[k];
                }
                sum += nearest;
            }
        }
        return DoubleStream.of(
                sum / rows.rows(), Arrays.stream(ofOthers).average().orElseThrow());
    }
}
