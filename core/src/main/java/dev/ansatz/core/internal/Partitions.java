package dev.ansatz.core.internal;

import dev.ansatz.core.Run;
import java.util.Arrays;
import java.util.List;
import java.util.function.BinaryOperator;
import java.util.function.Function;

/**
 * Data that a solver can reach only through sums or maxima over its parts, so that it need not know where they are.
 *
 * @param <P> the type of one part
 */
public interface Partitions<P> {
    /** Maps every part and merges the results from left to right. The merge may reuse its first argument. */
    <R> R reduce(Function<P, R> map, BinaryOperator<R> merge);

    /** Adds up an array from each part. */
    default double[] sum(Function<P, double[]> map) {
        return reduce(map, (total, part) -> {
            Arrays.setAll(total, i -> total[i] + part[i]);
            return total;
        });
    }

    /** Returns parts, at least one, that the run's threads work on. The thread count changes no result. */
    static <P> Partitions<P> local(List<P> parts, Run run) {
        return new Partitions<>() {
            @Override
            public <R> R reduce(Function<P, R> map, BinaryOperator<R> merge) {
                OrderedMerge<R> results = new OrderedMerge<>(merge);
                Parallel.forEach(run, parts.size(), part -> results.offer(part, map.apply(parts.get(part))));
                return results.total();
            }
        };
    }
}
