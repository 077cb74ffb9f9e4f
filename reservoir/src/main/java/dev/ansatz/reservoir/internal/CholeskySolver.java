package dev.ansatz.reservoir.internal;

import dev.ansatz.core.DataException;
import dev.ansatz.core.toolkit.math.Block;
import java.util.function.UnaryOperator;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.factory.LinearSolverFactory_DDRM;
import org.ejml.interfaces.linsol.LinearSolverDense;

/** Solves the symmetric positive definite systems of ridge regression. */
final class CholeskySolver {
    private CholeskySolver() {}

    /**
     * Factors a matrix, and returns the function from right-hand sides to solutions, which is not thread-safe. The
     * matrix and the right-hand sides may be overwritten.
     */
    static UnaryOperator<Block> of(Block system) {
        LinearSolverDense<DMatrixRMaj> solver = factored(system);
        return rightSides -> {
            DMatrixRMaj solution = new DMatrixRMaj(rightSides.rows(), rightSides.columns());
            solver.solve(DMatrixRMaj.wrap(rightSides.rows(), rightSides.columns(), rightSides.values()), solution);
            return Block.of(solution.data, 0, rightSides.rows(), rightSides.columns());
        };
    }

    /** Returns the inverse of a matrix, which may be overwritten. */
    static Block inverse(Block system) {
        DMatrixRMaj inverse = new DMatrixRMaj(system.rows(), system.rows());
        factored(system).invert(inverse);
        return Block.of(inverse.data, 0, system.rows(), system.rows());
    }

    private static LinearSolverDense<DMatrixRMaj> factored(Block system) {
        LinearSolverDense<DMatrixRMaj> solver = LinearSolverFactory_DDRM.chol(system.rows());
        if (!solver.setA(DMatrixRMaj.wrap(system.rows(), system.rows(), system.values()))) {
            throw new DataException("the penalty is too small to solve for the read-outs; raise option `penalty`");
        }
        return solver;
    }
}
