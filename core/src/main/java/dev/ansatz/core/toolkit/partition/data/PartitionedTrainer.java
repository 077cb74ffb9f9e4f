package dev.ansatz.core.toolkit.partition.data;

import dev.ansatz.core.Run;
import dev.ansatz.core.learn.Model;
import dev.ansatz.core.toolkit.partition.Partitions;

/**
 * A trainer whose solver reaches its data only through {@link Partitions}, and so can learn on a cluster.
 *
 * @param <D> the data in partitions
 * @param <M> the model
 */
public interface PartitionedTrainer<D, M extends Model> {
    /** Returns the model. An ordinary fit calls this too, with its data as one partition. */
    M fitPartitions(D data, Run run);
}
