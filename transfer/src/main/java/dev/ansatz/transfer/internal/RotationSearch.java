package dev.ansatz.transfer.internal;

import dev.ansatz.core.Run;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.Parallel;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Searches for a rotation or reflection: from many starts in a few coordinates, of which the best are extended to more
 * coordinates in stages.
 */
final class RotationSearch {
    private static final int SAMPLE = 300;
    private static final int FIRST_COORDINATES = 4;
    private static final int RANDOM_STARTS = 48;
    private static final int FINALISTS = 4;
    private static final int STEPS = 10;
    private static final int STEPS_AFTER_GROWTH = 3;

    private RotationSearch() {}

    /**
     * What a search found.
     *
     * @param best the best map
     * @param alternatives the best maps that differ from one another, as fitted to the search's sample
     */
    record Candidates(Matrix best, List<Matrix> alternatives) {}

    /** Returns orthogonal maps for a problem with as many scores as dimensions. */
    static Candidates run(AlignmentProblem whole, SplittableRandom random, Run run) {
        AlignmentProblem sample = whole.sample(SAMPLE, random);
        int coordinates = Math.min(FIRST_COORDINATES, whole.dimensions());
        AlignmentProblem first = sample.firstCoordinates(coordinates);
        List<Matrix> maps = optimizeEach(first, starts(first, random), STEPS, first.bandwidth(), run);
        int survivors = maps.size();
        while (coordinates < whole.dimensions()) {
            AlignmentProblem smaller = sample.firstCoordinates(coordinates);
            coordinates = Math.min(whole.dimensions(), coordinates + Math.max(2, coordinates / 3));
            AlignmentProblem larger = sample.firstCoordinates(coordinates);
            List<Matrix> ranked = larger.ranked(grow(smaller, larger, maps, run), run);
            survivors = Math.max(FINALISTS, survivors / 2);
            // The better half is often one map many times over, so distinct alternatives are kept as well.
            maps = Stream.concat(ranked.stream().limit(survivors), AlternativeMaps.distinct(larger, ranked).stream())
                    .distinct()
                    .toList();
        }
        List<Matrix> ranked = sample.ranked(maps, run);
        List<Matrix> finalists = new ArrayList<>(ranked.subList(0, Math.min(FINALISTS, ranked.size())));
        double bandwidth = whole.bandwidth();
        if (!whole.anchors().isEmpty()) {
            finalists.add(whole.procrustesSteps(
                    Algebra.orthogonalFactor(whole.anchors().crossCovariance()), 2 * STEPS, bandwidth, run));
        }
        return new Candidates(
                whole.ranked(refine(whole, finalists, run), run).get(0), AlternativeMaps.distinct(sample, ranked));
    }

    /** Fits maps to all rows of a problem. */
    static List<Matrix> refine(AlignmentProblem whole, List<Matrix> maps, Run run) {
        return optimizeEach(whole, maps, STEPS, whole.bandwidth() / 2, run);
    }

    /**
     * Returns the initial maps: every choice of signs, since those of principal axes are arbitrary, and some random
     * rotations.
     */
    private static List<Matrix> starts(AlignmentProblem problem, SplittableRandom random) {
        int size = problem.dimensions();
        Stream<Matrix> signs = IntStream.range(0, 1 << size)
                .mapToObj(bits -> Matrix.of(size, size, (i, j) -> i != j ? 0 : 1 - 2 * (bits >> i & 1)));
        return Stream.concat(
                        signs,
                        Stream.generate(() -> Algebra.randomOrthogonal(size, size, random))
                                .limit(RANDOM_STARTS))
                .toList();
    }

    /** Extends maps to more coordinates, by a Procrustes step under the responsibilities from the old coordinates. */
    private static List<Matrix> grow(AlignmentProblem smaller, AlignmentProblem larger, List<Matrix> maps, Run run) {
        double bandwidth = smaller.bandwidth();
        Run single = run.withThreads(1);
        List<Matrix> grown = Parallel.map(
                run,
                maps.size(),
                i -> Algebra.orthogonalFactor(
                        larger.crossCovariance(smaller.scores().times(maps.get(i), single), bandwidth, single)));
        return optimizeEach(larger, grown, STEPS_AFTER_GROWTH, larger.bandwidth(), run);
    }

    private static List<Matrix> optimizeEach(
            AlignmentProblem problem, List<Matrix> maps, int steps, double variance, Run run) {
        return Parallel.map(
                run, maps.size(), i -> problem.procrustesSteps(maps.get(i), steps, variance, run.withThreads(1)));
    }
}
