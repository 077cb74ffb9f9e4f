package dev.ansatz.reservoir.internal;

import dev.ansatz.core.DataException;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.math.Arithmetic;
import dev.ansatz.core.toolkit.math.Block;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.factory.LinearSolverFactory_DDRM;

/** The sums Σ z zᵀ and Σ z yᵀ over some steps, from which read-outs follow. */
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

    /** Returns a row w = (G + λI)⁻¹ g for each of some targets. */
    Matrix readOuts(int firstTarget, int count, double penalty) {
        Block system = sums.columnsFrom(0, size).copy();
        IntStream.range(0, size).forEach(i -> system.add(i, i, penalty * steps));
        return Matrix.wrap(
                solve(system, sums.columnsFrom(size + firstTarget, count).copy())
                        .transposed());
    }

    /** Solves a positive definite system by Cholesky's method. The blocks may be overwritten. */
    static Block solve(Block system, Block rightSides) {
        return solver(system).apply(rightSides);
    }

    /** Like {@link #solve}, for right sides that come later. The result is not thread-safe. */
    static UnaryOperator<Block> solver(Block system) {
        var solver = LinearSolverFactory_DDRM.chol(system.rows());
        if (!solver.setA(DMatrixRMaj.wrap(system.rows(), system.rows(), system.values()))) {
            throw new DataException("the penalty is too small to solve for the read-outs; raise --penalty");
        }
        return rightSides -> {
            DMatrixRMaj solution = new DMatrixRMaj(rightSides.rows(), rightSides.columns());
            solver.solve(DMatrixRMaj.wrap(rightSides.rows(), rightSides.columns(), rightSides.values()), solution);
            return Block.of(solution.data, 0, rightSides.rows(), rightSides.columns());
        };
    }
}
