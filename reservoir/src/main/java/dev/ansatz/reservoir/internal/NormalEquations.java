package dev.ansatz.reservoir.internal;

import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.math.Arithmetic;
import dev.ansatz.core.toolkit.math.Block;
import java.util.stream.IntStream;

/**
 * Accumulates the sufficient statistics of ridge regression, Σ z zᵀ and Σ z yᵀ over states z and targets y, and solves
 * for the read-outs.
 */
final class NormalEquations {
    /** The steps whose states are held at a time. */
    static final int BLOCK_STEPS = 128;

    private final int size;

    /** A row for each entry of z, with a column for each such entry and then for each target. */
    private final Block sums;

    private long steps;

    NormalEquations(int size, int targets) {
        this.size = size;
        this.sums = Block.zeros(size, size + targets);
    }

    int width() {
        return sums.columns();
    }

    /** Adds rows that hold z and then the targets. */
    void add(Block rows, Arithmetic arithmetic) {
        arithmetic.addProduct(rows.columnsFrom(0, size).transposed(), rows, sums);
        steps += rows.rows();
    }

    /** Returns G, the mean of z zᵀ. */
    Matrix ofStates() {
        return Matrix.of(size, size, (i, j) -> sums.get(i, j) / steps);
    }

    /** Returns a row w = (G + λI)⁻¹ g for each of some targets, where g is the mean of z y and λ the penalty. */
    Matrix readOuts(int firstTarget, int count, double penalty) {
        Block system = sums.columnsFrom(0, size).copy();
        IntStream.range(0, size).forEach(i -> system.add(i, i, penalty * steps));
        return Matrix.wrap(CholeskySolver.of(system)
                .apply(sums.columnsFrom(size + firstTarget, count).copy())
                .transposed());
    }
}
