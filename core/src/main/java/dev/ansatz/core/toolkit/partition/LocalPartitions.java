package dev.ansatz.core.toolkit.partition;

import dev.ansatz.core.Run;
import dev.ansatz.core.toolkit.Parallel;
import java.util.List;

/** Partitions in this process's memory. */
record LocalPartitions<P>(List<P> partitions, Run run) implements Partitions<P> {
    @Override
    public <R> R gather(Work<P, R> work, Merge<R> merge) {
        OrderedMerge<R> results = new OrderedMerge<>(merge);
        Parallel.forEach(
                run,
                partitions.size(),
                partition -> results.offer(partition, work.apply(partitions.get(partition), run)));
        return results.total();
    }

    @Override
    public <Q> Partitions<Q> flatMap(Work<P, List<Q>> work) {
        List<List<Q>> pieces =
                Parallel.map(run, partitions.size(), partition -> work.apply(partitions.get(partition), run));
        return new LocalPartitions<>(pieces.stream().flatMap(List::stream).toList(), run);
    }

    @Override
    public Partitions<P> on(Run other) {
        return new LocalPartitions<>(partitions, other);
    }

    @Override
    public Partitions<P> kept() {
        return this;
    }
}
