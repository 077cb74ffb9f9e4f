package dev.ansatz.transfer.internal;

import dev.ansatz.core.Run;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.Parallel;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Selects alternative maps that differ clearly from one another, such as mirror images, and estimates how likely each
 * is to be the right one.
 */
final class AlternativeMaps {
    /**
     * The tiers reserve places for distant maps, since small variations of the best map would otherwise take them all.
     */
    private static final List<Tier> TIERS = List.of(new Tier(3, 1.5, 1), new Tier(6, 0.5, 1), new Tier(8, 0.2, 0.5));

    /** With this share of the variance unexplained, it is as likely as not that the clouds are unrelated. */
    private static final double UNRELATED = 0.25;

    /**
     * A group of places among the alternatives, with the distance that a map needs to take one.
     *
     * @param places how many are filled after this tier
     * @param distance how far a map must be from all that have a place; unrelated maps are about 2 apart
     * @param power an axis counts by this power of its variance. Below 1, short axes gain, along which classes may lie.
     */
    private record Tier(int places, double distance, double power) {}

    private AlternativeMaps() {}

    /** Returns the first map, and the earliest others that differ from all those taken before them. */
    static List<Matrix> distinct(AlignmentProblem problem, List<Matrix> ranked) {
        double[] ofSource = Algebra.meanSquares(problem.source());
        double[] ofScores = Algebra.meanSquares(problem.scores());
        List<Matrix> taken = new ArrayList<>();
        for (Tier tier : TIERS) {
            for (Matrix map : ranked) {
                if (taken.size() < tier.places()
                        && taken.stream()
                                .allMatch(other ->
                                        distance(map, other, ofScores, ofSource, tier.power()) > tier.distance())) {
                    taken.add(map);
                }
            }
        }
        return taken;
    }

    /**
     * Returns the odds of each map against the best, which is the first: <i>exp(−Δ² / 2T²)</i> for a cost that is
     * higher by Δ. T is the noise level of Δ. It combines Δ's standard error, 0.5 / n for the error of the means of
     * clouds with n rows, and a quarter of the best map's mismatch beyond the spacing of the denser cloud.
     */
    static double[] odds(AlignmentProblem problem, List<Matrix> maps, double spacing, Run run) {
        Matrix best = problem.scores().times(maps.get(0), run);
        double least = problem.cost(maps.get(0));
        double ofMeans =
                0.5 / Math.min(problem.source().rows(), problem.scores().rows());
        double unexplained = Math.max(0, problem.mismatch(maps.get(0)) - spacing);
        return Parallel.map(run, maps.size(), i -> {
                    Matrix other = problem.scores().times(maps.get(i), run.withThreads(1));
                    double error =
                            NearestDistances.errorOfDifference(problem.source(), best, other, problem.arithmetic());
                    double noise = Math.hypot(error, ofMeans) + unexplained / 4;
                    return Math.exp(-Math.pow((problem.cost(maps.get(i)) - least) / noise, 2) / 2);
                })
                .stream()
                .mapToDouble(odds -> odds)
                .toArray();
    }

    /**
     * Returns the probability that any of the maps is right, from the mismatch that the best leaves beyond the spacing.
     */
    static double plausibility(double mismatch, double spacing) {
        return 1 / (1 + Math.pow(Math.max(0, mismatch - spacing) / UNRELATED, 4));
    }

    /** Returns the mean squared distance at which two maps put the same rows. The scores are uncorrelated. */
    private static double distance(Matrix one, Matrix other, double[] ofScores, double[] ofSource, double power) {
        double sum = IntStream.range(0, one.columns())
                .mapToDouble(axis -> IntStream.range(0, one.rows())
                                .mapToDouble(i -> ofScores[i] * Math.pow(one.get(i, axis) - other.get(i, axis), 2))
                                .sum()
                        * Math.pow(Math.max(1e-300, ofSource[axis]), power - 1))
                .sum();
        return sum
                / Arrays.stream(ofSource)
                        .map(variance -> Math.pow(variance, power))
                        .sum();
    }
}
