package dev.ansatz.core.toolkit.read;

import dev.ansatz.core.toolkit.partition.Partitions;
import java.util.List;

/** Runs independent tasks, perhaps on other machines. */
public interface Workers {
    /** Returns the result for each input, in their order. Inputs and results must be serialisable. */
    <T, R> List<R> map(List<T> inputs, Partitions.Mapper<T, R> task);
}
