package dev.ansatz.spark.internal;

import dev.ansatz.core.DataException;
import dev.ansatz.core.data.Column;
import dev.ansatz.core.data.Table;
import dev.ansatz.core.toolkit.partition.Partitions;
import dev.ansatz.core.toolkit.read.RowBlock;
import java.io.Serializable;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.apache.spark.api.java.JavaRDD;

/**
 * Some sequences with all their steps, in order.
 *
 * @param rows the steps
 * @param ranks for each step, a number that never falls, and by which those of several parts can be merged
 */
record WholeSequences(RowBlock rows, long[] ranks) implements Serializable {
    /**
     * Brings the steps of each sequence together. The table is read twice.
     *
     * @param order the column that sorts the steps, or "" if they are in the table's order
     */
    static JavaRDD<WholeSequences> of(SpreadTable table, String order) {
        Partitions.Mapper<RowBlock, Table> view = table.view();
        double shares = Box.collect(table.parts()
                        .map(part -> (double) part.rows().size()
                                / SpreadTable.rowsFor(
                                        view.apply(part.rows()).columns().size())))
                .stream()
                .mapToDouble(share -> share)
                .sum();
        if (shares == 0) {
            throw new DataException("there are no rows, and so no sequences");
        }
        int buckets = (int) Math.ceil(shares);
        JavaRDD<Bucketed> pieces = table.parts()
                .flatMap(part -> cut(part, view.apply(part.rows()), buckets).iterator());
        return Box.groups(
                        pieces,
                        Bucketed::bucket,
                        Math.min(
                                buckets,
                                Math.max(
                                        table.parts().getNumPartitions(),
                                        table.parts().context().defaultParallelism())))
                .map(bucket -> sorted(join(bucket.stream().map(Bucketed::steps).toList()), view, order));
    }

    private record Bucketed(int bucket, WholeSequences steps) implements Serializable {}

    /** Merges parts by their ranks. */
    static WholeSequences join(List<WholeSequences> parts) {
        WholeSequences all = new WholeSequences(
                RowBlock.join(parts.stream().map(WholeSequences::rows).toList()),
                parts.stream().flatMapToLong(part -> Arrays.stream(part.ranks)).toArray());
        return all.sortedBy(Comparator.comparingLong(row -> all.ranks[row]));
    }

    WholeSequences select(int[] chosen) {
        return new WholeSequences(
                rows.select(chosen),
                Arrays.stream(chosen).mapToLong(row -> ranks[row]).toArray());
    }

    private WholeSequences sortedBy(Comparator<Integer> order) {
        return select(IntStream.range(0, ranks.length)
                .boxed()
                .sorted(order)
                .mapToInt(row -> row)
                .toArray());
    }

    private static List<Bucketed> cut(SpreadTable.Part part, Table table, int buckets) {
        WholeSequences all = new WholeSequences(
                part.rows(),
                LongStream.range(part.position(), part.position() + table.size())
                        .toArray());
        List<String> keys = table.groups();
        Map<Integer, IntStream.Builder> rows = new TreeMap<>();
        IntStream.range(0, keys.size())
                .forEach(row -> rows.computeIfAbsent(
                                Math.floorMod(keys.get(row).hashCode(), buckets), unseen -> IntStream.builder())
                        .add(row));
        return rows.entrySet().stream()
                .map(bucket -> new Bucketed(
                        bucket.getKey(), all.select(bucket.getValue().build().toArray())))
                .toList();
    }

    /** Sorts the steps of each sequence by a column. They then all have the rank of the sequence's first row. */
    private static WholeSequences sorted(WholeSequences steps, Partitions.Mapper<RowBlock, Table> view, String order) {
        if (order.isEmpty()) {
            return steps;
        }
        Table table = view.apply(steps.rows);
        Column times = table.column(order);
        table.requireNoMissing(times, "the row has no place in its sequence, so fill it in or remove the row");
        long[] ranks = new long[table.size()];
        table.rowsBySequence().forEach(rows -> Arrays.stream(rows).forEach(row -> ranks[row] = steps.ranks[rows[0]]));
        Comparator<Integer> inTime = Comparator.comparingDouble(times::number);
        if (IntStream.range(0, table.size()).anyMatch(row -> Double.isNaN(times.number(row)))) {
            inTime = Comparator.comparing(
                    times.texts().stream().map(Steps::sortable).toList()::get);
        }
        return new WholeSequences(steps.rows, ranks)
                .sortedBy(Comparator.<Integer>comparingLong(row -> ranks[row]).thenComparing(inTime));
    }
}
