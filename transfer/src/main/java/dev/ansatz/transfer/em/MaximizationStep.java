package dev.ansatz.transfer.em;

import dev.ansatz.core.DataException;
import dev.ansatz.core.Run;
import dev.ansatz.core.linalg.Matrix;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.factory.LinearSolverFactory_DDRM;
import org.ejml.interfaces.linsol.LinearSolverDense;

/** The paper's M-step: a weighted ridge regression from the target's features to the source rows. */
public final class MaximizationStep {
    private MaximizationStep() {}

    /**
     * Returns the map <i>(Fᵀ diag(c) F + diag(λ))⁻¹ FᵀB</i>, for the features F, the masses c and moments B of {@link
     * SufficientStatistics}, and a ridge penalty λ for each feature.
     */
    public static Matrix solve(Matrix features, double[] masses, Matrix moments, double[] ridges, Run run) {
        Matrix transposed = features.transposed();
        Matrix gram = transposed.times(
                Matrix.of(features.rows(), features.columns(), (k, j) -> masses[k] * features.get(k, j)), run);
        DMatrixRMaj system = new DMatrixRMaj(
                Matrix.of(ridges.length, ridges.length, (i, j) -> gram.get(i, j) + (i == j ? ridges[i] : 0))
                        .toArray());
        LinearSolverDense<DMatrixRMaj> solver = LinearSolverFactory_DDRM.chol(ridges.length);
        if (!solver.setA(system)) {
            throw new DataException("the map cannot be solved for; lower option `dimensions`");
        }
        DMatrixRMaj solution = new DMatrixRMaj(ridges.length, moments.columns());
        solver.solve(new DMatrixRMaj(transposed.times(moments, run).toArray()), solution);
        return Matrix.of(ridges.length, moments.columns(), solution::get);
    }
}
