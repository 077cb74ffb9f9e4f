package dev.ansatz.core.toolkit.partition;

import dev.ansatz.core.Run;
import dev.ansatz.core.toolkit.Parallel;
import java.util.List;

/** Parts in this process's memory. */
record LocalPartitions<P>(List<P> parts, Run run) implements Partitions<P> {
    @Override
    public <R> R gather(Work<P, R> work, Merge<R> merge) {
        OrderedMerge<R> results = new OrderedMerge<>(merge);
        Parallel.forEach(run, parts.size(), part -> results.offer(part, work.apply(parts.get(part), run)));
        return results.total();
    }

    @Override
    public <Q> Partitions<Q> flatMap(Work<P, List<Q>> work) {
        List<List<Q>> pieces = Parallel.map(run, parts.size(), part -> work.apply(parts.get(part), run));
        return new LocalPartitions<>(pieces.stream().flatMap(List::stream).toList(), run);
    }

    @Override
    public Partitions<P> on(Run other) {
        return new LocalPartitions<>(parts, other);
    }

    @Override
    public Partitions<P> kept() {
        return this;
    }
}
