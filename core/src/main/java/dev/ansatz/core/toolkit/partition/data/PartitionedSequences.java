package dev.ansatz.core.toolkit.partition.data;

import dev.ansatz.core.Run;
import dev.ansatz.core.data.Sequences;
import dev.ansatz.core.toolkit.partition.Partitions;
import java.util.List;

/**
 * Sequences in partitions. A solver takes its objective from all partitions, and its initial guess from the sample.
 *
 * @param partitions whole sequences, all with the same features and symbols
 * @param sample some of them, or all, with the alphabet of all
 */
public record PartitionedSequences(Partitions<Sequences> partitions, Sequences sample) {
    /** Takes data in memory as one partition. */
    public static PartitionedSequences of(Sequences data, Run run) {
        return new PartitionedSequences(Partitions.local(List.of(data), run), data);
    }
}
