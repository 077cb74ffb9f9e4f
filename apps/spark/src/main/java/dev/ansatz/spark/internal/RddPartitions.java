package dev.ansatz.spark.internal;

import dev.ansatz.core.DataException;
import dev.ansatz.core.Run;
import dev.ansatz.core.toolkit.partition.Partitions;
import java.io.Serializable;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import org.apache.spark.TaskContext;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.storage.StorageLevel;

/**
 * Parts on Spark's executors. Results are merged in the order of the parts, whichever task ends first or runs twice.
 *
 * @param rdd the parts; a Spark partition may hold any number
 * @param cache what is to be released after the work
 * @param <P> the type of one part
 */
public record RddPartitions<P>(JavaRDD<P> rdd, Cache cache) implements Partitions<P> {
    /** The driver merges at most so many results. More are first merged in runs, on the executors. */
    private static final int FAN_IN = 64;

    @Override
    public <R> R gather(Work<P, R> work, Merge<R> merge) {
        JavaRDD<Numbered<R>> results = rdd.mapPartitionsWithIndex(
                (partition, parts) -> merged(parts, work, merge).map(total -> new Numbered<>(partition, total)).stream()
                        .iterator(),
                false);
        for (int count = rdd.getNumPartitions(); count > FAN_IN; count = results.getNumPartitions()) {
            results = Box.groups(results, result -> result.number() / FAN_IN, (count + FAN_IN - 1) / FAN_IN)
                    .map(run -> new Numbered<>(run.get(0).number() / FAN_IN, inOrder(run, merge)));
        }
        return inOrder(Box.collect(results), merge);
    }

    @Override
    public <Q> Partitions<Q> flatMap(Work<P, List<Q>> work) {
        return new RddPartitions<>(
                rdd.flatMap(part -> work.apply(part, taskRun()).iterator()), cache);
    }

    @Override
    public Partitions<P> kept() {
        return new RddPartitions<>(cache.hold(rdd, StorageLevel.MEMORY_AND_DISK()), cache);
    }

    @Override
    public Partitions<P> on(Run run) {
        return this;
    }

    /** Returns the run of a task: one thread, until Spark kills it. */
    public static Run taskRun() {
        TaskContext task = TaskContext.get();
        return Run.defaults().withThreads(1).withCancellation(task::isInterrupted);
    }

    private record Numbered<R>(int number, R result) implements Serializable {}

    private static <P, R> Optional<R> merged(Iterator<P> parts, Work<P, R> work, Merge<R> merge) {
        return Lazily.stream(parts).map(part -> work.apply(part, taskRun())).reduce(merge);
    }

    private static <R> R inOrder(List<Numbered<R>> results, Merge<R> merge) {
        return results.stream()
                .sorted(Comparator.comparingInt(Numbered::number))
                .map(Numbered::result)
                .reduce(merge)
                .orElseThrow(() -> new DataException("the data frame has no rows"));
    }
}
