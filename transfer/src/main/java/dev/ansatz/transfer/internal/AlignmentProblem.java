package dev.ansatz.transfer.internal;

import dev.ansatz.core.Run;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.Parallel;
import dev.ansatz.core.toolkit.Seeds;
import dev.ansatz.core.toolkit.math.Arithmetic;
import dev.ansatz.core.toolkit.math.Block;
import dev.ansatz.transfer.em.ExpectationStep;
import dev.ansatz.transfer.em.SufficientStatistics;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/**
 * The data of one stage of a fit: some rows of both clouds, in some of their coordinates. A map takes the target's
 * scores to centroids among the source rows.
 *
 * @param source the source rows Z
 * @param scores the target's principal scores U
 * @param sourceClasses the class of each source row if all target rows have one too, and else nothing
 * @param targetClasses likewise
 * @param anchors the known pairs and labels
 * @param arithmetic what to compute with
 */
record AlignmentProblem(
        Matrix source,
        Matrix scores,
        int[] sourceClasses,
        int[] targetClasses,
        Anchors anchors,
        Arithmetic arithmetic) {
    int dimensions() {
        return source.columns();
    }

    /** Returns at most this many random rows of each side. */
    AlignmentProblem sample(int rows, SplittableRandom random) {
        int[] ofSource = Seeds.sample(source.rows(), rows, random);
        int[] ofTarget = Seeds.sample(scores.rows(), rows, random);
        return new AlignmentProblem(
                source.selectRows(ofSource),
                scores.selectRows(ofTarget),
                select(sourceClasses, ofSource),
                select(targetClasses, ofTarget),
                anchors,
                arithmetic);
    }

    /** Returns the first coordinates of both sides. */
    AlignmentProblem firstCoordinates(int count) {
        UnaryOperator<Matrix> cut = matrix -> Algebra.corner(matrix, matrix.rows(), count);
        return new AlignmentProblem(
                cut.apply(source),
                cut.apply(scores),
                sourceClasses,
                targetClasses,
                new Anchors(cut.apply(anchors.rows()), cut.apply(anchors.goals())),
                arithmetic);
    }

    /** Returns the problem with other scores, which are a linear function of these. */
    AlignmentProblem withScoresTimes(Matrix change) {
        return new AlignmentProblem(
                source,
                scores.times(change),
                sourceClasses,
                targetClasses,
                new Anchors(anchors.rows().times(change), anchors.goals()),
                arithmetic);
    }

    /** Returns a kernel variance that suits the source's spacing. */
    double bandwidth() {
        return Math.max(
                1e-10,
                Math.max(
                        NearestDistances.spacing(source, arithmetic) / 4,
                        0.01 * Arrays.stream(Algebra.meanSquares(source)).sum()));
    }

    double mismatch(Matrix map) {
        return NearestDistances.mismatch(source, scores.times(map), arithmetic);
    }

    /** Returns the cost by which maps are ranked: the mismatch plus the weighted error of the anchors. */
    double cost(Matrix map) {
        return mismatch(map) + Anchors.WEIGHT * anchors.error(map);
    }

    /**
     * Returns the cross-covariance Uᵀ Gᵀ Z under the responsibilities G, plus the anchors' term. The centroids that
     * give G may lack the last coordinates.
     */
    Matrix crossCovariance(Matrix centroids, double variance, Run run) {
        Matrix crossCovariance = scores.transposed()
                .times(Matrix.wrap(expectation(centroids, variance, run).moments()), run);
        return anchors.isEmpty()
                ? crossCovariance
                : Algebra.plus(crossCovariance, Anchors.WEIGHT, anchors.crossCovariance());
    }

    /** Runs EM steps whose M-step is orthogonal Procrustes, so that the mapped cloud cannot collapse. */
    Matrix procrustesSteps(Matrix start, int steps, double variance, Run run) {
        Matrix map = start;
        for (int step = 0; step < steps; step++) {
            map = Algebra.orthogonalFactor(crossCovariance(scores.times(map, run), variance, run));
        }
        return map;
    }

    /** Runs a two-sided E-step. With classes on both sides, each class is matched by itself. */
    SufficientStatistics expectation(Matrix centroids, double variance, Run run) {
        if (targetClasses.length == 0) {
            return new ExpectationStep(source.view(), centroids.view(), variance, true, arithmetic).run(run);
        }
        double[] masses = new double[centroids.rows()];
        Block moments = Block.zeros(centroids.rows(), dimensions());
        double logLikelihood = 0;
        for (int label : Arrays.stream(targetClasses).distinct().toArray()) {
            int[] rows = IntStream.range(0, source.rows())
                    .filter(n -> sourceClasses[n] == label)
                    .toArray();
            int[] members = IntStream.range(0, masses.length)
                    .filter(k -> targetClasses[k] == label)
                    .toArray();
            if (rows.length > 0) {
                SufficientStatistics ofClass = new ExpectationStep(
                                source.selectRows(rows).view(),
                                centroids.selectRows(members).view(),
                                variance,
                                true,
                                arithmetic)
                        .run(run);
                double share = ((double) rows.length / source.rows() + (double) members.length / masses.length) / 2;
                for (int i = 0; i < members.length; i++) {
                    masses[members[i]] = share * ofClass.masses()[i];
                    moments.addToRow(members[i], share, ofClass.moments(), i, arithmetic);
                }
                logLikelihood += share * ofClass.logLikelihood();
            }
        }
        return new SufficientStatistics(masses, moments, logLikelihood);
    }

    /** Returns the maps, the cheapest first. */
    List<Matrix> ranked(List<Matrix> maps, Run run) {
        List<Double> costs = Parallel.map(run, maps.size(), i -> cost(maps.get(i)));
        return IntStream.range(0, maps.size())
                .boxed()
                .sorted(Comparator.comparingDouble(costs::get))
                .map(maps::get)
                .toList();
    }

    private static int[] select(int[] classes, int[] rows) {
        return classes.length == 0
                ? classes
                : Arrays.stream(rows).map(row -> classes[row]).toArray();
    }
}
