package dev.ansatz.transfer.internal;

import dev.ansatz.core.Run;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.solve.Iterations;
import dev.ansatz.transfer.em.ExpectationStep;
import dev.ansatz.transfer.em.MaximizationStep;
import dev.ansatz.transfer.em.SufficientStatistics;
import java.util.stream.DoubleStream;

/**
 * The paper's EM as printed: an unconstrained map that starts from the principal axes, one-sided responsibilities, and
 * a width σ that is annealed.
 */
final class PaperEm {
    static final int STEPS = 50;

    /** The first and the last σ, in standard deviations of an average axis. The paper gives neither. */
    private static final double WIDEST = 0.3;

    private static final double NARROWEST = 0.02;
    private static final double RIDGE = 0.01;

    private PaperEm() {}

    static Matrix run(AlignmentProblem problem, Iterations iterations, Run run) {
        Matrix scores = problem.scores();
        Matrix map = Matrix.of(scores.columns(), problem.dimensions(), (i, j) -> i == j ? 1 : 0);
        double[] ridges =
                DoubleStream.generate(() -> RIDGE).limit(scores.columns()).toArray();
        for (int step = 0; step < STEPS; step++) {
            double sigma = WIDEST * Math.pow(NARROWEST / WIDEST, step / (STEPS - 1.0));
            SufficientStatistics statistics = new ExpectationStep(
                            problem.source().view(),
                            scores.times(map, run).view(),
                            sigma * sigma / problem.dimensions(),
                            false,
                            problem.arithmetic())
                    .run(run);
            map = MaximizationStep.solve(scores, statistics.masses(), Matrix.wrap(statistics.moments()), ridges, run);
            iterations.record(statistics.logLikelihood());
        }
        return map;
    }
}
