package dev.ansatz.hmm.internal.learning;

import dev.ansatz.core.data.Sequences;
import dev.ansatz.core.toolkit.partition.Partitions;
import java.io.Serializable;
import java.util.stream.IntStream;

/**
 * The sizes and weights of the sequences in all partitions.
 *
 * @param steps their steps
 * @param observed the weighted number of those with any value
 * @param longest the steps of the longest
 * @param leastWeight the weight of the lightest
 */
record SequenceTotals(long steps, double observed, int longest, double leastWeight) implements Serializable {
    static SequenceTotals of(Partitions<Sequences> parts) {
        return parts.reduce(SequenceTotals::ofPart, SequenceTotals::plus);
    }

    private static SequenceTotals ofPart(Sequences part) {
        return new SequenceTotals(
                part.steps(),
                part.stepsWithValues(),
                IntStream.range(0, part.size())
                        .map(s -> part.get(s).rows())
                        .max()
                        .orElse(0),
                IntStream.range(0, part.size()).mapToDouble(part::weight).min().orElse(Double.POSITIVE_INFINITY));
    }

    private SequenceTotals plus(SequenceTotals other) {
        return new SequenceTotals(
                steps + other.steps,
                observed + other.observed,
                Math.max(longest, other.longest),
                Math.min(leastWeight, other.leastWeight));
    }
}
