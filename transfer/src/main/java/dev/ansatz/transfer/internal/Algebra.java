package dev.ansatz.transfer.internal;

import dev.ansatz.core.DataException;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.math.Arithmetic;
import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.function.IntToDoubleFunction;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;
import org.ejml.dense.row.factory.DecompositionFactory_DDRM;
import org.ejml.interfaces.decomposition.SingularValueDecomposition_F64;

/** Small dense matrix operations. The decompositions are EJML's. */
public final class Algebra {
    private Algebra() {}

    /**
     * Solves the orthogonal Procrustes problem: returns LRᵀ of the singular value decomposition LSRᵀ, which is the
     * nearest matrix with orthonormal columns. It may be a reflection.
     */
    static Matrix orthogonalFactor(Matrix tall) {
        SingularValueDecomposition_F64<DMatrixRMaj> svd =
                DecompositionFactory_DDRM.svd(tall.rows(), tall.columns(), true, true, true);
        if (!svd.decompose(new DMatrixRMaj(tall.toArray()))) {
            throw new DataException("no rotation between the clouds can be found; check them for extreme values");
        }
        return matrix(svd.getU(null, false)).times(matrix(svd.getV(null, true)));
    }

    /** Returns a random matrix with orthonormal columns. */
    public static Matrix randomOrthogonal(int rows, int columns, SplittableRandom random) {
        return orthogonalFactor(Matrix.of(rows, columns, (i, j) -> random.nextGaussian()));
    }

    static Matrix pseudoInverse(Matrix matrix) {
        DMatrixRMaj inverse = new DMatrixRMaj(matrix.columns(), matrix.rows());
        CommonOps_DDRM.pinv(new DMatrixRMaj(matrix.toArray()), inverse);
        return matrix(inverse);
    }

    /** Returns a + factor·b. */
    static Matrix plus(Matrix a, double factor, Matrix b) {
        return Matrix.of(a.rows(), a.columns(), (i, j) -> a.get(i, j) + factor * b.get(i, j));
    }

    /** Returns the top left of a matrix, padded with zeros where that is too small. */
    static Matrix corner(Matrix matrix, int rows, int columns) {
        return Matrix.of(rows, columns, (i, j) -> i < matrix.rows() && j < matrix.columns() ? matrix.get(i, j) : 0);
    }

    /** Returns the matrix with each column times its factor. */
    static Matrix scaleColumns(Matrix matrix, IntToDoubleFunction factor) {
        return Matrix.of(matrix.rows(), matrix.columns(), (i, j) -> matrix.get(i, j) * factor.applyAsDouble(j));
    }

    /** Returns the mean square of each column. */
    static double[] meanSquares(Matrix matrix) {
        return Arrays.stream(
                        Arithmetic.scalar().squaredNorms(matrix.transposed().view()))
                .map(sum -> sum / matrix.rows())
                .toArray();
    }

    private static Matrix matrix(DMatrixRMaj values) {
        return Matrix.of(values.getNumRows(), values.getNumCols(), values::get);
    }
}
