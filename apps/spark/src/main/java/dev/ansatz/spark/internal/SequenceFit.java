package dev.ansatz.spark.internal;

import dev.ansatz.core.Run;
import dev.ansatz.core.data.Column;
import dev.ansatz.core.data.Role;
import dev.ansatz.core.data.Table;
import dev.ansatz.core.model.Missing;
import dev.ansatz.core.model.Pipeline;
import dev.ansatz.core.toolkit.partition.Partitions;
import dev.ansatz.core.toolkit.partition.RowSampling;
import dev.ansatz.core.toolkit.partition.data.PartitionedTable;
import dev.ansatz.core.toolkit.read.RowBlock;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiConsumer;

/** Fits a model to the sequences of a table on the executors. */
final class SequenceFit {
    private SequenceFit() {}

    static Pipeline fit(SpreadTable unread, String order, SparkFit request, BiConsumer<Census, Table> check, Run run) {
        Partitions.Mapper<RowBlock, Table> view = unread.view();
        try (Cache cache = new Cache()) {
            Partitions<WholeSequences> parts =
                    new RddPartitions<>(WholeSequences.of(unread.heldIn(cache), order), cache).kept();
            Partitions<Table> tables = parts.map(part -> view.apply(part.rows()));
            Census census = tables.reduce(table -> Census.of(table, 0), Census::plus);
            int limit = request.sampleRows(census.firstRows().size());
            Table sample = view.apply(sample(parts, view, limit));
            check.accept(census, sample);
            if (request.plan().missing() == Missing.REFUSE) {
                requireNoMissing(
                        tables,
                        request.plan().screen(sample).table().columns(Role.FEATURE).stream()
                                .map(Column::name)
                                .toList());
            }
            return request.plan()
                    .untuned()
                    .fitPartitions(
                            new PartitionedTable(
                                    tables.map(table -> new PartitionedTable.Piece(table, 0)),
                                    sample,
                                    limit,
                                    List.of()),
                            run);
        }
    }

    private static void requireNoMissing(Partitions<Table> tables, List<String> features) {
        tables.reduce(
                table -> {
                    features.forEach(name -> table.requireNoMissing(table.column(name)));
                    return true;
                },
                Boolean::logicalAnd);
    }

    /** Takes all sequences if their steps are within the limit, and otherwise the first steps of some. */
    private static RowBlock sample(
            Partitions<WholeSequences> parts, Partitions.Mapper<RowBlock, Table> view, int limit) {
        double[] counts = parts.sum(part -> new double[] {
            view.apply(part.rows()).rowsBySequence().size(), part.rows().size()
        });
        double chance = Math.max(RowSampling.FEWEST / counts[0], limit / counts[1]);
        int longest = counts[1] <= limit ? limit : Math.max(RowSampling.FEWEST, limit / RowSampling.FEWEST);
        return WholeSequences.join(parts.reduce(
                        part -> List.of(part.select(draw(view.apply(part.rows()), chance, longest))),
                        RowSampling::concat))
                .rows();
    }

    /** A sequence's random draw comes from its key, since its position depends on the cut into partitions. */
    private static int[] draw(Table steps, double chance, int longest) {
        List<String> keys = steps.groups();
        return steps.rowsBySequence().stream()
                .filter(rows -> RowSampling.uniform(keys.get(rows[0]).hashCode()) < chance)
                .flatMapToInt(rows -> Arrays.stream(rows).limit(longest))
                .sorted()
                .toArray();
    }
}
