package dev.ansatz.transfer.internal;

import dev.ansatz.core.Run;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.Parallel;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds a rotation or reflection: many starts in a few coordinates, of which the best grow to all of them. */
final class Search {
    private static final int SAMPLE = 300;
    private static final int FIRST_COORDINATES = 4;
    private static final int RANDOM_STARTS = 48;
    private static final int FINALISTS = 4;
    private static final int STEPS = 10;
    private static final int STEPS_AFTER_GROWTH = 3;

    private Search() {}

    /**
     * What a search found.
     *
     * @param best the best map
     * @param rivals the best maps that differ from one another, as fitted to the search's sample
     */
    record Found(Matrix best, List<Matrix> rivals) {}

    /** Returns orthogonal maps for a problem with as many scores as dimensions. */
    static Found run(Problem whole, SplittableRandom random, Run run) {
        Problem sample = whole.sample(SAMPLE, random);
        int coordinates = Math.min(FIRST_COORDINATES, whole.dimensions());
        Problem first = sample.firstCoordinates(coordinates);
        List<Matrix> maps = turnEach(first, starts(first, random), STEPS, first.bandwidth(), run);
        int survivors = maps.size();
        while (coordinates < whole.dimensions()) {
            Problem smaller = sample.firstCoordinates(coordinates);
            coordinates = Math.min(whole.dimensions(), coordinates + Math.max(2, coordinates / 3));
            Problem larger = sample.firstCoordinates(coordinates);
            List<Matrix> ranked = larger.ranked(grow(smaller, larger, maps, run), run);
            survivors = Math.max(FINALISTS, survivors / 2);
            // The better half is often one map many times over, so the rivals are kept apart from it.
            maps = Stream.concat(ranked.stream().limit(survivors), Rivals.distinct(larger, ranked).stream())
                    .distinct()
                    .toList();
        }
        List<Matrix> ranked = sample.ranked(maps, run);
        List<Matrix> finalists = new ArrayList<>(ranked.subList(0, Math.min(FINALISTS, ranked.size())));
        double bandwidth = whole.bandwidth();
        if (!whole.hints().isEmpty()) {
            finalists.add(whole.turn(Algebra.orthogonalFactor(whole.hints().cross()), 2 * STEPS, bandwidth, run));
        }
        return new Found(whole.ranked(refine(whole, finalists, run), run).get(0), Rivals.distinct(sample, ranked));
    }

    /** Fits maps to all rows of a problem. */
    static List<Matrix> refine(Problem whole, List<Matrix> maps, Run run) {
        return turnEach(whole, maps, STEPS, whole.bandwidth() / 2, run);
    }

    /** Principal axes have arbitrary signs, so every choice of signs is a start. */
    private static List<Matrix> starts(Problem problem, SplittableRandom random) {
        int size = problem.dimensions();
        Stream<Matrix> signs = IntStream.range(0, 1 << size)
                .mapToObj(bits -> Matrix.of(size, size, (i, j) -> i != j ? 0 : 1 - 2 * (bits >> i & 1)));
        return Stream.concat(
                        signs,
                        Stream.generate(() -> Algebra.randomOrthogonal(size, size, random))
                                .limit(RANDOM_STARTS))
                .toList();
    }

    /** The weights from the old coordinates, applied to the new ones too, give the larger map. */
    private static List<Matrix> grow(Problem smaller, Problem larger, List<Matrix> maps, Run run) {
        double bandwidth = smaller.bandwidth();
        Run single = run.withThreads(1);
        List<Matrix> grown = Parallel.map(
                run,
                maps.size(),
                i -> Algebra.orthogonalFactor(
                        larger.cross(smaller.scores().times(maps.get(i), single), bandwidth, single)));
        return turnEach(larger, grown, STEPS_AFTER_GROWTH, larger.bandwidth(), run);
    }

    private static List<Matrix> turnEach(Problem problem, List<Matrix> maps, int steps, double variance, Run run) {
        return Parallel.map(run, maps.size(), i -> problem.turn(maps.get(i), steps, variance, run.withThreads(1)));
    }
}
