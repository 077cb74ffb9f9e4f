package dev.ansatz.transfer.internal;

import dev.ansatz.core.Run;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.Parallel;
import dev.ansatz.core.toolkit.Seeds;
import dev.ansatz.core.toolkit.math.Arithmetic;
import dev.ansatz.core.toolkit.math.Block;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/**
 * Some rows of both clouds, in some of their coordinates. A map takes the scores to centroids among the source rows.
 *
 * @param source Z
 * @param scores the target's principal scores
 * @param sourceClasses the class of each source row if all target rows have one too, and else nothing
 * @param targetClasses likewise
 * @param hints what else is known
 * @param arithmetic what to compute with
 */
record Problem(
        Matrix source, Matrix scores, int[] sourceClasses, int[] targetClasses, Hints hints, Arithmetic arithmetic) {
    int dimensions() {
        return source.columns();
    }

    /** Returns at most this many random rows of each side. */
    Problem sample(int rows, SplittableRandom random) {
        int[] ofSource = Seeds.sample(source.rows(), rows, random);
        int[] ofTarget = Seeds.sample(scores.rows(), rows, random);
        return new Problem(
                source.selectRows(ofSource),
                scores.selectRows(ofTarget),
                select(sourceClasses, ofSource),
                select(targetClasses, ofTarget),
                hints,
                arithmetic);
    }

    /** Returns the first coordinates of both sides. */
    Problem firstCoordinates(int count) {
        UnaryOperator<Matrix> cut = matrix -> Algebra.corner(matrix, matrix.rows(), count);
        return new Problem(
                cut.apply(source),
                cut.apply(scores),
                sourceClasses,
                targetClasses,
                new Hints(cut.apply(hints.rows()), cut.apply(hints.goals())),
                arithmetic);
    }

    /** Returns the problem with other scores, which are a linear function of these. */
    Problem withScoresTimes(Matrix change) {
        return new Problem(
                source,
                scores.times(change),
                sourceClasses,
                targetClasses,
                new Hints(hints.rows().times(change), hints.goals()),
                arithmetic);
    }

    /** Returns the variance h that suits the source's spacing. */
    double bandwidth() {
        return Math.max(
                1e-10,
                Math.max(
                        Nearest.spacing(source, arithmetic) / 4,
                        0.01 * Arrays.stream(Algebra.meanSquares(source)).sum()));
    }

    double mismatch(Matrix map) {
        return Nearest.mismatch(source, scores.times(map), arithmetic);
    }

    /** Returns what ranks a map: its mismatch, and how far it leaves the hints from their goals. */
    double cost(Matrix map) {
        return mismatch(map) + Hints.WEIGHT * hints.error(map);
    }

    /** Returns Uᵀ Gᵀ Z with the hints' share. The centroids that give the weights G may lack the last coordinates. */
    Matrix cross(Matrix centroids, double variance, Run run) {
        Matrix cross = scores.transposed()
                .times(Matrix.wrap(pull(centroids, variance, run).moments()), run);
        return hints.isEmpty() ? cross : Algebra.plus(cross, Hints.WEIGHT, hints.cross());
    }

    /** Takes steps in which the map stays orthogonal, so that the cloud cannot collapse. */
    Matrix turn(Matrix start, int steps, double variance, Run run) {
        Matrix map = start;
        for (int step = 0; step < steps; step++) {
            map = Algebra.orthogonalFactor(cross(scores.times(map, run), variance, run));
        }
        return map;
    }

    /** Returns the two-sided sums. With classes on both sides, each class is matched by itself. */
    Pull pull(Matrix centroids, double variance, Run run) {
        if (targetClasses.length == 0) {
            return new EStep(source.view(), centroids.view(), variance, true, arithmetic).pull(run);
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
                Pull ofClass = new EStep(
                                source.selectRows(rows).view(),
                                centroids.selectRows(members).view(),
                                variance,
                                true,
                                arithmetic)
                        .pull(run);
                double share = ((double) rows.length / source.rows() + (double) members.length / masses.length) / 2;
                for (int i = 0; i < members.length; i++) {
                    masses[members[i]] = share * ofClass.masses()[i];
                    arithmetic.addScaled(
                            share,
                            ofClass.moments().values(),
                            ofClass.moments().start(i),
                            moments.values(),
                            moments.start(members[i]),
                            dimensions());
                }
                logLikelihood += share * ofClass.logLikelihood();
            }
        }
        return new Pull(masses, moments, logLikelihood);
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
