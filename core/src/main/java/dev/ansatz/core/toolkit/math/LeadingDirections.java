package dev.ansatz.core.toolkit.math;

import dev.ansatz.core.DataException;
import dev.ansatz.core.linalg.Matrix;
import java.util.Comparator;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.factory.DecompositionFactory_DDRM;

/** The first right singular vectors of a matrix, by subspace iteration: far cheaper than a whole decomposition. */
public final class LeadingDirections {
    private static final int ROUNDS = 20;

    /** The oversampling: extra directions widen the spectral gap, so the wanted ones converge faster. */
    private static final int SPARE = 4;

    private LeadingDirections() {}

    /** Returns orthonormal rows, as many as asked for but no more than there are columns, the strongest first. */
    public static Block of(Block rows, int count) {
        int dimension = rows.columns();
        int width = Math.min(dimension, count + SPARE);
        Arithmetic arithmetic = Arithmetic.forJob(4.0 * ROUNDS * rows.rows() * dimension * width);
        SplittableRandom random = new SplittableRandom(0);
        Block basis = Block.of(random.doubles((long) dimension * width, -1, 1).toArray(), 0, dimension, width);
        for (int round = 0; round < ROUNDS; round++) {
            Block scores = arithmetic.product(rows, basis);
            basis = leftSingularVectors(arithmetic.product(rows.transposed(), scores));
        }
        Block directions = basis.columnsFrom(0, count).transposed().copy();
        normalize(directions);
        return directions;
    }

    /** Gives each row length 1 and, since the sign of a direction is arbitrary, makes its largest entry positive. */
    public static void normalize(Block directions) {
        double[] squaredNorms = Arithmetic.scalar().squaredNorms(directions);
        for (int row = 0; row < directions.rows(); row++) {
            double lean =
                    directions.get(row, directions.largestIn(row)) + directions.get(row, directions.smallestIn(row));
            double length = Math.copySign(Math.sqrt(squaredNorms[row]), lean);
            for (int column = 0; column < directions.columns(); column++) {
                directions.set(row, column, directions.get(row, column) / length);
            }
        }
    }

    private static Block leftSingularVectors(Block tall) {
        var svd = DecompositionFactory_DDRM.svd(tall.rows(), tall.columns(), true, false, true);
        if (!svd.decompose(DMatrixRMaj.wrap(tall.rows(), tall.columns(), tall.values()))) {
            throw new DataException("the leading directions of the data cannot be found; check it for extreme values");
        }
        double[] strength = svd.getSingularValues();
        DMatrixRMaj vectors = svd.getU(null, false);
        int[] order = IntStream.range(0, tall.columns())
                .boxed()
                .sorted(Comparator.comparingDouble(j -> -strength[j]))
                .mapToInt(j -> j)
                .toArray();
        return Matrix.of(tall.rows(), tall.columns(), (i, j) -> vectors.get(i, order[j]))
                .view();
    }
}
