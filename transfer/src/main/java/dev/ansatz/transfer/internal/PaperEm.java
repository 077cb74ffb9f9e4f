package dev.ansatz.transfer.internal;

import dev.ansatz.core.Run;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.solve.Iterations;
import java.util.stream.DoubleStream;

/** The algorithm as printed: a free map from the principal axes, one-sided weights, and a σ that shrinks. */
final class PaperEm {
    static final int STEPS = 50;

    /** The paper gives neither of these. The widths are in standard deviations of an average axis. */
    private static final double WIDEST = 0.3;

    private static final double NARROWEST = 0.02;
    private static final double RIDGE = 0.01;

    private PaperEm() {}

    static Matrix run(Problem problem, Iterations iterations, Run run) {
        Matrix scores = problem.scores();
        Matrix map = Matrix.of(scores.columns(), problem.dimensions(), (i, j) -> i == j ? 1 : 0);
        double[] ridges =
                DoubleStream.generate(() -> RIDGE).limit(scores.columns()).toArray();
        for (int step = 0; step < STEPS; step++) {
            double sigma = WIDEST * Math.pow(NARROWEST / WIDEST, step / (STEPS - 1.0));
            Pull pull = new EStep(
                            problem.source().view(),
                            scores.times(map, run).view(),
                            sigma * sigma / problem.dimensions(),
                            false,
                            problem.arithmetic())
                    .pull(run);
            map = Algebra.regression(scores, pull.masses(), Matrix.wrap(pull.moments()), ridges, run);
            iterations.record(pull.logLikelihood());
        }
        return map;
    }
}
