package dev.ansatz.reservoir.internal;

import dev.ansatz.core.DataException;
import dev.ansatz.core.toolkit.math.Block;
import java.util.function.UnaryOperator;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.factory.LinearSolverFactory_DDRM;

/** Solves the symmetric positive definite systems of ridge regression. */
final class CholeskySolver {
    private CholeskySolver() {}

    /**
     * Factors a matrix, and returns the function from right-hand sides to solutions, which is not thread-safe. The
     * matrix and the right-hand sides may be overwritten.
     */
    static UnaryOperator<Block> of(Block system) {
        var solver = LinearSolverFactory_DDRM.chol(system.rows());
        if (!solver.setA(DMatrixRMaj.wrap(system.rows(), system.rows(), system.values()))) {
            throw new DataException("the penalty is too small to solve for the read-outs; raise option `penalty`");
        }
        return rightSides -> {
            DMatrixRMaj solution = new DMatrixRMaj(rightSides.rows(), rightSides.columns());
            solver.solve(DMatrixRMaj.wrap(rightSides.rows(), rightSides.columns(), rightSides.values()), solution);
            return Block.of(solution.data, 0, rightSides.rows(), rightSides.columns());
        };
    }
}
