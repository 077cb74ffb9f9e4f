package dev.ansatz.spark.internal;

import dev.ansatz.core.DataException;
import dev.ansatz.core.data.Table;
import dev.ansatz.core.toolkit.partition.Partitions;
import dev.ansatz.core.toolkit.partition.RowSampling;
import dev.ansatz.core.toolkit.partition.data.PartitionedTable;
import dev.ansatz.core.toolkit.read.RowBlock;
import java.io.Serializable;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/** The rows of a table, numbered from 0 through all its parts, with a census and a sample of them. */
final class NumberedRows {
    private final Partitions<Placed> parts;
    private final Partitions.Mapper<RowBlock, Table> view;
    private final int size;
    private final Census census;
    private final int limit;
    private final Table sample;

    /** Some rows, with the number of the first. */
    private record Placed(RowBlock rows, int first) implements Serializable {}

    private NumberedRows(SpreadTable table, long[] positions, long[] firsts, SparkFit request, Cache cache) {
        Partitions.Mapper<RowBlock, Table> toTable = table.view();
        this.view = toTable;
        this.size = (int) firsts[positions.length];
        this.parts = new RddPartitions<>(
                table.parts()
                        .map(part ->
                                new Placed(part.rows(), (int) firsts[Arrays.binarySearch(positions, part.position())])),
                cache);
        this.census = parts.reduce(part -> Census.of(toTable.apply(part.rows()), part.first()), Census::plus);
        this.limit = request.sampleRows(census.codedWidth());
        this.sample = toTable.apply(draw(parts, census.witnesses(), (double) limit / size));
    }

    /** Returns the numbered rows, if there are any. */
    static Optional<NumberedRows> of(SpreadTable table, SparkFit request, Cache cache) {
        List<long[]> sizes =
                Box.collect(table.parts().map(part ->
                                new long[] {part.position(), part.rows().size()}))
                        .stream()
                        .sorted(Comparator.comparingLong(part -> part[0]))
                        .toList();
        long[] firsts = new long[sizes.size() + 1];
        Arrays.setAll(firsts, i -> i == 0 ? 0 : firsts[i - 1] + sizes.get(i - 1)[1]);
        long rows = firsts[sizes.size()];
        if (rows > Integer.MAX_VALUE) {
            throw new DataException("a fit takes at most 2.1 billion rows, but there are " + rows + "; sample them");
        }
        long[] positions = sizes.stream().mapToLong(part -> part[0]).toArray();
        return rows == 0 ? Optional.empty() : Optional.of(new NumberedRows(table, positions, firsts, request, cache));
    }

    int size() {
        return size;
    }

    Census census() {
        return census;
    }

    /** Returns some rows in their order, or all. */
    Table sample() {
        return sample;
    }

    /** Returns the rows for a trainer, with the sample that it is to screen. */
    PartitionedTable partitioned(Table itsSample, List<String> notices) {
        Partitions.Mapper<RowBlock, Table> toTable = view;
        int rowsEach = SpreadTable.rowsFor(census.codedWidth());
        return new PartitionedTable(
                parts.flatMap((part, run) -> pieces(toTable.apply(part.rows()), part.first(), rowsEach)),
                itsSample,
                limit,
                notices);
    }

    /** One-hot coding widens the rows, so a part may have to be cut. */
    private static List<PartitionedTable.Piece> pieces(Table table, int firstRow, int rowsEach) {
        return IntStream.iterate(0, first -> first < table.size(), first -> first + rowsEach)
                .mapToObj(first -> new PartitionedTable.Piece(
                        table.size() <= rowsEach
                                ? table
                                : table.selectRows(IntStream.range(first, Math.min(table.size(), first + rowsEach))
                                        .toArray()),
                        firstRow + first))
                .toList();
    }

    private static RowBlock draw(Partitions<Placed> parts, Set<Integer> witnesses, double chance) {
        List<Placed> drawn = parts.reduce(
                part -> List.of(new Placed(
                        part.rows()
                                .select(IntStream.range(0, part.rows().size())
                                        .filter(row -> RowSampling.uniform(part.first() + row) < chance
                                                || witnesses.contains(part.first() + row))
                                        .toArray()),
                        part.first())),
                RowSampling::concat);
        return RowBlock.join(drawn.stream()
                .sorted(Comparator.comparingInt(Placed::first))
                .map(Placed::rows)
                .toList());
    }
}
