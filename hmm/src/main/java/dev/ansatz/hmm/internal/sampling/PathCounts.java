package dev.ansatz.hmm.internal.sampling;

import dev.ansatz.core.toolkit.Span;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The sufficient statistics of the paths for the flux matrix H, whose row sums are π. With n and m as below, the paths
 * have the probability <i>Π h<sub>ij</sub><sup>n<sub>ij</sub></sup> / Π π<sub>i</sub><sup>m<sub>i</sub></sup></i>.
 *
 * @param steps n: the steps between two states in either direction, in both mirror cells
 * @param inner m: the visits that are neither first nor last in their sequence
 * @param visits all visits
 * @param sequences the number of paths that start from π
 */
record PathCounts(int[][] steps, int[] inner, int[] visits, int sequences) {
    /** Counts along paths of at least two steps, which lie one after another. */
    static PathCounts of(int[] path, List<Span> sequences, int states) {
        int[][] forwards = new int[states][states];
        int[] firsts = new int[states];
        int[] lasts = new int[states];
        for (Span sequence : sequences) {
            firsts[path[sequence.first()]]++;
            lasts[path[sequence.end() - 1]]++;
            for (int step = sequence.first() + 1; step < sequence.end(); step++) {
                forwards[path[step - 1]][path[step]]++;
            }
        }
        int[] visits = IntStream.range(0, states)
                .map(i -> Arrays.stream(forwards[i]).sum() + lasts[i])
                .toArray();
        int[][] steps = IntStream.range(0, states)
                .mapToObj(i -> IntStream.range(0, states)
                        .map(j -> forwards[i][j] + (i == j ? 0 : forwards[j][i]))
                        .toArray())
                .toArray(int[][]::new);
        return new PathCounts(
                steps,
                IntStream.range(0, states)
                        .map(i -> visits[i] - firsts[i] - lasts[i])
                        .toArray(),
                visits,
                sequences.size());
    }

    /**
     * Returns the counts for paths whose first states are not drawn from π. Each path then lacks a factor π, as if its
     * first visit were an inner one.
     */
    PathCounts givenFirstStates(int[] path, List<Span> spans) {
        int[] withFirsts = inner.clone();
        spans.forEach(span -> withFirsts[path[span.first()]]++);
        return new PathCounts(steps, withFirsts, visits, 0);
    }

    int[] visited() {
        return IntStream.range(0, visits.length)
                .filter(state -> visits[state] > 0)
                .toArray();
    }

    /** Returns the steps between a state and any other. */
    int crossings(int state) {
        return Arrays.stream(steps[state]).sum() - steps[state][state];
    }
}
