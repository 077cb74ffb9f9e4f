package dev.ansatz.transfer.internal;

import dev.ansatz.core.Run;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.solve.Iterations;
import java.util.Arrays;

/**
 * The paper's EM with two-sided weights, shrinking towards a start rather than towards 0: <i>M = M₀ + FΔ</i>, with <i>Δ
 * = (Fᵀ diag(c) F + λ)⁻¹ Fᵀ (B − diag(c) M₀)</i>.
 */
final class Polish {
    static final int STEPS = 25;
    private static final double SHRINKAGE = 0.85;

    private Polish() {}

    /** Returns Δ. The ridges are shares of the start's mismatch. */
    static Matrix run(
            Problem problem,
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
            Pull pull = problem.pull(Algebra.plus(start, 1, features.times(change, run)), variance, run);
            Matrix lacking = Matrix.of(
                    start.rows(),
                    start.columns(),
                    (k, j) -> pull.moments().get(k, j) - pull.masses()[k] * start.get(k, j));
            change = Algebra.regression(features, pull.masses(), lacking, ridges, run);
            variance *= SHRINKAGE;
            iterations.record(pull.logLikelihood());
        }
        return change;
    }
}
