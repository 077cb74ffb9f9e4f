package dev.ansatz.transfer.internal;

import dev.ansatz.core.Run;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.Parallel;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * Finds an initial map that undoes any linear distortion. With V the whitened target, the centroids are <i>M = V Q
 * S</i>, where Q has orthonormal columns and the diagonal S holds the source's standard deviations.
 */
final class AffineStart {
    private static final int SPARE_SCORES = 8;
    private static final int SAMPLE = 300;
    private static final int STARTS = 64;
    private static final int STEPS = 25;
    private static final double WIDEST = 0.4;
    private static final double NARROWEST = 0.07;

    private AffineStart() {}

    /** Returns the matrix that whitens the target's principal scores, giving V. */
    static Matrix whitening(AlignmentProblem problem) {
        double[] variances = Algebra.meanSquares(problem.scores());
        return Matrix.of(
                variances.length,
                Math.min(variances.length, problem.dimensions() + SPARE_SCORES),
                (i, j) -> i == j ? 1 / Math.sqrt(Math.max(1e-300, variances[i])) : 0);
    }

    /** Returns the best maps of the scores that differ from one another, the best first. */
    static List<Matrix> run(AlignmentProblem whole, SplittableRandom random, Run run) {
        Matrix whitening = whitening(whole);
        AlignmentProblem white = whole.sample(SAMPLE, random).withScoresTimes(whitening);
        double[] variances = Algebra.meanSquares(whole.source());
        UnaryOperator<Matrix> stretch = matrix -> Algebra.scaleColumns(matrix, j -> Math.sqrt(variances[j]));
        List<Matrix> starts = Stream.generate(
                        () -> Algebra.randomOrthogonal(whitening.columns(), whole.dimensions(), random))
                .limit(STARTS)
                .toList();
        Run single = run.withThreads(1);
        List<Matrix> maps = Parallel.map(run, STARTS, start -> {
            Matrix map = stretch.apply(starts.get(start));
            for (int step = 0; step < STEPS; step++) {
                double sigma = WIDEST * Math.pow(NARROWEST / WIDEST, step / (STEPS - 1.0));
                map = stretch.apply(Algebra.orthogonalFactor(stretch.apply(
                        white.crossCovariance(white.scores().times(map, single), sigma * sigma, single))));
            }
            return map;
        });
        return AlternativeMaps.distinct(white, white.ranked(maps, run)).stream()
                .map(whitening::times)
                .toList();
    }
}
