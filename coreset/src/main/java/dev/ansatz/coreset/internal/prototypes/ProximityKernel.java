package dev.ansatz.coreset.internal.prototypes;

import dev.ansatz.core.DataException;
import dev.ansatz.core.kernel.KernelMatrix;
import dev.ansatz.core.kernel.Kernels;
import dev.ansatz.core.linalg.Matrix;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * A user's square matrix as a kernel. Where the two orders of a pair differ, it takes their mean.
 *
 * @param values the matrix
 * @param factor what turns an entry into a kernel value
 */
record ProximityKernel(KernelMatrix values, double factor) implements KernelMatrix {
    /** Checks that the matrix is square, and looks like the kind that it is said to be. */
    static ProximityKernel of(Matrix matrix, KernelChoice kind) {
        ProximityKernel kernel = new ProximityKernel(Kernels.precomputed(matrix), kind.factor());
        // Under the right kind, K(i, i) + K(j, j) − 2 K(i, j) is a squared distance, at least on average.
        double own = IntStream.range(0, matrix.rows())
                .mapToDouble(i -> matrix.get(i, i))
                .average()
                .orElse(0);
        double any = Arrays.stream(matrix.view().values()).average().orElse(0);
        if (Math.abs(own - any) < 0.3 * asymmetry(matrix)) {
            throw new DataException(
                    "the matrix is far from symmetric, and its diagonal does not stand out; put its rows"
                            + " and columns in the same order");
        }
        if (kind.factor() * (own - any) < -1e-9 * Math.abs(any)) {
            throw new DataException(
                    kind.factor() > 0
                            ? "the matrix's diagonal is below its other values, so it holds"
                                    + " dissimilarities; use option `kernel=dissimilarity`"
                            : "the matrix's diagonal is above its other values, so it holds similarities;"
                                    + " use option `kernel=precomputed`");
        }
        return kernel;
    }

    private static double asymmetry(Matrix matrix) {
        return IntStream.range(1, matrix.rows())
                .mapToDouble(i -> IntStream.range(0, i)
                        .mapToDouble(j -> Math.abs(matrix.get(i, j) - matrix.get(j, i)))
                        .average()
                        .orElseThrow())
                .average()
                .orElse(0);
    }

    @Override
    public int size() {
        return values.size();
    }

    @Override
    public double get(int row, int column) {
        return factor * (values.get(row, column) + values.get(column, row)) / 2;
    }
}
