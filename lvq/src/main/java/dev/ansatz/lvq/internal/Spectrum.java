package dev.ansatz.lvq.internal;

import dev.ansatz.core.DataException;
import dev.ansatz.core.toolkit.math.Block;
import java.util.Arrays;
import java.util.Comparator;
import java.util.stream.IntStream;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.factory.DecompositionFactory_DDRM;

/**
 * The eigendecomposition of a symmetric matrix.
 *
 * @param values the eigenvalues, the largest first
 * @param vectors a row for each, or no rows if they were not asked for
 */
record Spectrum(double[] values, Block vectors) {
    /** Decomposes a symmetric matrix, with or without its eigenvectors. */
    static Spectrum of(Block symmetric, boolean withVectors) {
        int size = symmetric.rows();
        var eigen = DecompositionFactory_DDRM.eig(size, withVectors, true);
        if (!eigen.decompose(DMatrixRMaj.wrap(size, size, symmetric.copy().values()))) {
            throw new DataException(
                    "the eigenvalues of the learned distance cannot be found; check for extreme values");
        }
        int[] order = IntStream.range(0, size)
                .boxed()
                .sorted(Comparator.comparingDouble(i -> -eigen.getEigenvalue(i).real))
                .mapToInt(i -> i)
                .toArray();
        Block vectors = Block.zeros(withVectors ? size : 0, size);
        for (int i = 0; i < vectors.rows(); i++) {
            vectors.setRow(i, eigen.getEigenVector(order[i]).data);
        }
        return new Spectrum(
                Arrays.stream(order)
                        .mapToDouble(i -> eigen.getEigenvalue(i).real)
                        .toArray(),
                vectors);
    }
}
