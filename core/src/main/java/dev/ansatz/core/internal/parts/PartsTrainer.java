package dev.ansatz.core.internal.parts;

import dev.ansatz.core.Run;
import dev.ansatz.core.internal.Partitions;
import dev.ansatz.core.learn.Model;

/**
 * A trainer whose solver reaches its data only through {@link Partitions}, and so can learn on a cluster.
 *
 * @param <D> the data in parts
 * @param <M> the model
 */
public interface PartsTrainer<D, M extends Model> {
    /** Returns the model. An ordinary fit calls this too, with its data as one part. */
    M fitParts(D data, Run run);
}
