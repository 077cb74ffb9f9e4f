package dev.ansatz.core.toolkit.partition;

import dev.ansatz.core.Run;
import java.io.Serializable;
import java.util.Arrays;
import java.util.List;
import java.util.function.BinaryOperator;

/**
 * Data that a solver can reach only through sums or maxima over its parts, so that it need not know where they are.
 * Threads work on the parts on one machine and Spark's executors on many. There, a function is serialised with all it
 * refers to.
 *
 * @param <P> the type of one part
 */
public interface Partitions<P> {
    /** What is done with each part. */
    @FunctionalInterface
    interface Mapper<P, R> extends Serializable {
        /** Returns the part's result. */
        R apply(P part);
    }

    /** A task that wants to know the threads and the cancellation where its part is. */
    @FunctionalInterface
    interface Work<P, R> extends Serializable {
        /** Returns the part's result. */
        R apply(P part, Run run);
    }

    /** Joins the results of neighbouring parts. It may reuse its first argument. */
    @FunctionalInterface
    interface Merge<R> extends BinaryOperator<R>, Serializable {}

    /** Works on every part and merges the results from left to right. */
    <R> R gather(Work<P, R> work, Merge<R> merge);

    /** Replaces each part by one or more others. They may be made anew for each pass, unless they are {@link #kept}. */
    <Q> Partitions<Q> flatMap(Work<P, List<Q>> work);

    /** Returns the same parts, held for many passes. They must be serialisable, since they may go to a disk. */
    Partitions<P> kept();

    /** Returns the same parts, for a run that has a share of this machine's threads. */
    Partitions<P> on(Run run);

    /** Replaces each part by another. */
    default <Q> Partitions<Q> map(Mapper<P, Q> task) {
        return flatMap((part, run) -> List.of(task.apply(part)));
    }

    /** Like {@link #gather}, for a task that is short and needs no threads. */
    default <R> R reduce(Mapper<P, R> task, Merge<R> merge) {
        return gather((part, run) -> task.apply(part), merge);
    }

    /** Adds up an array from each part. */
    default double[] sum(Mapper<P, double[]> task) {
        return reduce(task, Partitions::add);
    }

    /** Adds an array to a total, and returns that. */
    static double[] add(double[] total, double[] part) {
        Arrays.setAll(total, i -> total[i] + part[i]);
        return total;
    }

    /** Returns parts, at least one, that the run's threads work on. The thread count changes no result. */
    static <P> Partitions<P> local(List<P> parts, Run run) {
        return new LocalPartitions<>(parts, run);
    }

    /** Returns the data as a single part, for the calling thread. */
    static <P> Partitions<P> whole(P data) {
        return local(List.of(data), Run.defaults());
    }
}
