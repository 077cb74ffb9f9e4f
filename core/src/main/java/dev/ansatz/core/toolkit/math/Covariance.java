package dev.ansatz.core.toolkit.math;

import dev.ansatz.core.DataException;
import dev.ansatz.core.Run;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.Memory;
import dev.ansatz.core.toolkit.Span;
import dev.ansatz.core.toolkit.partition.Partitions;
import java.util.Arrays;
import java.util.Comparator;
import java.util.stream.IntStream;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.factory.DecompositionFactory_DDRM;

/** Second moments of rows, and their eigenvectors. */
public final class Covariance {
    private static final int BLOCK_ROWS = 256;

    /**
     * The eigenvalues of a symmetric matrix, the largest first.
     *
     * @param values the eigenvalues
     * @param vectors a row for each
     */
    public record Spectrum(double[] values, Matrix vectors) {}

    private Covariance() {}

    /** Returns XᵀX for the rows X. */
    public static Block scatter(Block rows, Run run) {
        int dimension = rows.columns();
        Memory.require("the covariance of " + dimension + " features", 4.0 * Double.BYTES * dimension * dimension);
        Arithmetic arithmetic = Arithmetic.forJob(2.0 * rows.rows() * dimension * dimension);
        // Each partition pays for a whole matrix of sums, so it should have some thousand rows.
        double[] sums = Partitions.local(Span.split(rows.rows(), Math.min(1000, 2.0 * dimension * dimension)), run)
                .sum(span -> {
                    Block part = Block.zeros(dimension, dimension);
                    for (int first = span.first(); first < span.end(); first += BLOCK_ROWS) {
                        Block block = rows.rowsFrom(first, Math.min(BLOCK_ROWS, span.end() - first));
                        arithmetic.addProduct(block.transposed(), block, part);
                    }
                    return part.values();
                });
        return Block.of(sums, 0, dimension, dimension);
    }

    /** Decomposes a symmetric matrix. */
    public static Spectrum spectrum(Block symmetric) {
        int size = symmetric.rows();
        var decomposition = DecompositionFactory_DDRM.eig(size, true, true);
        if (!decomposition.decompose(
                DMatrixRMaj.wrap(size, size, symmetric.copy().values()))) {
            throw new DataException("the eigenvalues of the data cannot be found; check it for extreme values");
        }
        int[] order = IntStream.range(0, size)
                .boxed()
                .sorted(Comparator.comparingDouble(i -> -decomposition.getEigenvalue(i).real))
                .mapToInt(i -> i)
                .toArray();
        double[][] vectors = Arrays.stream(order)
                .mapToObj(i -> decomposition.getEigenVector(i).data)
                .toArray(double[][]::new);
        return new Spectrum(
                Arrays.stream(order)
                        .mapToDouble(i -> decomposition.getEigenvalue(i).real)
                        .toArray(),
                Matrix.of(vectors));
    }
}
