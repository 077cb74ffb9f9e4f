package dev.ansatz.core.model;

import dev.ansatz.core.Run;
import dev.ansatz.core.data.Input;
import dev.ansatz.core.data.Scaling;
import dev.ansatz.core.data.Table;
import dev.ansatz.core.data.UnlabeledData;
import dev.ansatz.core.learn.Model;
import dev.ansatz.core.learn.Trainer;
import dev.ansatz.core.toolkit.partition.data.PartitionedTrainer;
import java.util.function.Supplier;

/**
 * A trainer in a pipeline, with the kind of data that it takes.
 *
 * @param input how its data is made from a table
 * @param trainer the trainer
 */
record Stage<D, M extends Model>(Input<D> input, Trainer<D, M> trainer) {
    /** Fits to the features, with whatever else the input takes from their table, such as labels. */
    M fit(Supplier<UnlabeledData> features, Table table, Run run) {
        return trainer.fit(input.assemble(features, table), run);
    }

    /** Returns the scaling that the trainer prefers, or none if it must get the table's own values. */
    Scaling preferredScaling() {
        return input.scalingFor(trainer.preferredScaling());
    }

    /** Fits to partitioned data, which must be of the kind that the input calls for. */
    @SuppressWarnings("unchecked")
    <P> M fitPartitions(P partitions, Run run) {
        return ((PartitionedTrainer<P, M>) trainer).fitPartitions(partitions, run);
    }
}
