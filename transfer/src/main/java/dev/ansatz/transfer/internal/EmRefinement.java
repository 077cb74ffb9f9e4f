package dev.ansatz.transfer.internal;

import dev.ansatz.core.Run;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.solve.Iterations;
import dev.ansatz.transfer.em.MaximizationStep;
import dev.ansatz.transfer.em.SufficientStatistics;
import java.util.Arrays;

/**
 * Refines an initial map by the paper's EM, with two-sided responsibilities and a ridge penalty λ on the change. The
 * centroids are <i>M = M₀ + FΔ</i>, for the initial centroids M₀ and the features F. With the masses c and moments B of
 * the E-step, <i>Δ = (Fᵀ diag(c) F + λ)⁻¹ Fᵀ (B − diag(c) M₀)</i>.
 */
final class EmRefinement {
    static final int STEPS = 25;
    private static final double ANNEALING = 0.85;

    private EmRefinement() {}

    /** Returns Δ. The ridge penalties are given as shares of the initial map's mismatch. */
    static Matrix run(
            AlignmentProblem problem,
            Matrix start,
            Matrix features,
            double[] ridgeShares,
            double mismatch,
            Iterations iterations,
            Run run) {
        double[] ridges =
                Arrays.stream(ridgeShares).map(share -> share * mismatch).toArray();
        double variance = 4 * mismatch / problem.dimensions();
        Matrix change = Matrix.of(features.columns(), problem.dimensions(), (i, j) -> 0);
        for (int step = 0; step < STEPS; step++) {
            SufficientStatistics statistics =
                    problem.expectation(Algebra.plus(start, 1, features.times(change, run)), variance, run);
            Matrix residuals = Matrix.of(
                    start.rows(),
                    start.columns(),
                    (k, j) -> statistics.moments().get(k, j) - statistics.masses()[k] * start.get(k, j));
            change = MaximizationStep.solve(features, statistics.masses(), residuals, ridges, run);
            variance *= ANNEALING;
            iterations.record(statistics.logLikelihood());
        }
        return change;
    }
}
