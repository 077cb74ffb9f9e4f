package dev.ansatz.core.toolkit.partition;

import dev.ansatz.core.Run;
import java.io.Serializable;
import java.util.Arrays;
import java.util.List;
import java.util.function.BinaryOperator;

/**
 * Data that a solver can reach only through sums or maxima over its partitions, so that it need not know where they
 * are. Threads work on the partitions on one machine and Spark's executors on many. There, a function is serialised
 * with all it refers to.
 *
 * @param <P> the type of one partition
 */
public interface Partitions<P> {
    /** Computes a result from one partition. */
    @FunctionalInterface
    interface Mapper<P, R> extends Serializable {
        /** Returns the partition's result. */
        R apply(P partition);
    }

    /** Like {@link Mapper}, with the run of the machine that holds the partition. */
    @FunctionalInterface
    interface Work<P, R> extends Serializable {
        /** Returns the partition's result. */
        R apply(P partition, Run run);
    }

    /** Joins the results of neighbouring partitions. It may reuse its first argument. */
    @FunctionalInterface
    interface Merge<R> extends BinaryOperator<R>, Serializable {}

    /** Works on every partition and merges the results from left to right. */
    <R> R gather(Work<P, R> work, Merge<R> merge);

    /**
     * Replaces each partition by one or more others. They may be made anew for each pass, unless they are {@link
     * #kept}.
     */
    <Q> Partitions<Q> flatMap(Work<P, List<Q>> work);

    /** Returns the same partitions, cached for many passes. They must be serialisable, since they may go to a disk. */
    Partitions<P> kept();

    /** Returns the same partitions, for a run that has a share of this machine's threads. */
    Partitions<P> on(Run run);

    /** Replaces each partition by another. */
    default <Q> Partitions<Q> map(Mapper<P, Q> task) {
        return flatMap((partition, run) -> List.of(task.apply(partition)));
    }

    /** Like {@link #gather}, for a task that is short and needs no threads. */
    default <R> R reduce(Mapper<P, R> task, Merge<R> merge) {
        return gather((partition, run) -> task.apply(partition), merge);
    }

    /** Adds up an array from each partition. */
    default double[] sum(Mapper<P, double[]> task) {
        return reduce(task, Partitions::add);
    }

    /** Adds an array to a total, and returns that. */
    static double[] add(double[] total, double[] partition) {
        Arrays.setAll(total, i -> total[i] + partition[i]);
        return total;
    }

    /** Returns partitions, at least one, that the run's threads work on. The thread count changes no result. */
    static <P> Partitions<P> local(List<P> partitions, Run run) {
        return new LocalPartitions<>(partitions, run);
    }

    /** Returns the data as a single partition, for the calling thread. */
    static <P> Partitions<P> whole(P data) {
        return local(List.of(data), Run.defaults());
    }
}
