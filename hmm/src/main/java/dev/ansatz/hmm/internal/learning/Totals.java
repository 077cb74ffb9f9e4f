package dev.ansatz.hmm.internal.learning;

import dev.ansatz.core.data.Sequences;
import dev.ansatz.core.toolkit.partition.Partitions;
import java.io.Serializable;
import java.util.stream.IntStream;

/**
 * What a fit must know of all its sequences.
 *
 * @param steps their steps
 * @param observed the weighted number of those without a gap
 * @param longest the steps of the longest
 * @param leastWeight the weight of the lightest
 */
record Totals(long steps, double observed, int longest, double leastWeight) implements Serializable {
    static Totals of(Partitions<Sequences> parts) {
        return parts.reduce(Totals::ofPart, Totals::plus);
    }

    private static Totals ofPart(Sequences part) {
        return new Totals(
                part.steps(),
                part.observedSteps(),
                IntStream.range(0, part.size())
                        .map(s -> part.get(s).rows())
                        .max()
                        .orElse(0),
                IntStream.range(0, part.size()).mapToDouble(part::weight).min().orElse(Double.POSITIVE_INFINITY));
    }

    private Totals plus(Totals other) {
        return new Totals(
                steps + other.steps,
                observed + other.observed,
                Math.max(longest, other.longest),
                Math.min(leastWeight, other.leastWeight));
    }
}
