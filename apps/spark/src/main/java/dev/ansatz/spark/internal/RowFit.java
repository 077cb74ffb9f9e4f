package dev.ansatz.spark.internal;

import dev.ansatz.core.DataException;
import dev.ansatz.core.Run;
import dev.ansatz.core.data.Role;
import dev.ansatz.core.data.Table;
import dev.ansatz.core.model.Missing;
import dev.ansatz.core.model.Pipeline;
import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.core.toolkit.partition.Partitions;
import dev.ansatz.core.toolkit.partition.RowSampling;
import dev.ansatz.core.toolkit.partition.data.PartitionedTable;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.apache.spark.TaskContext;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.storage.StorageLevel;

/** Fits a pipeline to the rows of a data frame. */
public final class RowFit {
    private final List<Slot> slots;
    private final Missing missing;
    private final Cache cache;
    private final List<String> notices = new ArrayList<>();

    /** A batch, with how many rows were dropped from it, and the place of its first among all that are kept. */
    private record Placed(ColumnBatch batch, int dropped, int first) implements Serializable {}

    private record Count(int partition, long kept, long dropped) implements Serializable {}

    private RowFit(List<Slot> slots, Missing missing, Cache cache) {
        this.slots = slots;
        this.missing = missing;
        this.cache = cache;
    }

    /** Reads the frame once, checks it, and then hands its parts and a sample to the trainer. */
    public static Pipeline fit(Dataset<Row> frame, SparkFit request, Run run) {
        try (Cache cache = new Cache()) {
            RowFit fit = new RowFit(
                    request.columns()
                            .slots(frame, request.plan().method().input().needsLabel()),
                    request.plan().missing(),
                    cache);
            Partitions<Placed> parts =
                    fit.place(batches(frame, fit.slots, request.plan().missing()));
            Census census = parts.reduce(part -> Census.of(part.batch(), part.first()), Census::plus);
            census.requireUsable(fit.slots, request.columns(), request.plan().missing());
            int width = census.codedWidth();
            int limit = request.sampleRows(width);
            Table sample = sample(parts, census.witnesses(), limit).tableLike(frame.schema());
            Partitions<PartitionedTable.Piece> pieces =
                    parts.flatMap((part, partitionRun) -> pieces(part, ColumnBatch.rowsFor(width)));
            return request.plan()
                    .untuned()
                    .fitPartitions(new PartitionedTable(pieces, sample, limit, fit.notices), run);
        }
    }

    private static JavaRDD<Placed> batches(Dataset<Row> frame, List<Slot> slots, Missing missing) {
        List<Slot> vital = slots.stream()
                .filter(slot -> missing == Missing.DROP || (missing == Missing.MEDIAN && slot.role() == Role.LABEL))
                .toList();
        return frame.javaRDD()
                .mapPartitions(rows -> Lazily.inLists(rows, ColumnBatch.rowsFor(slots.size())))
                .map(rows -> {
                    List<Row> whole = rows.stream()
                            .filter(row -> vital.stream().noneMatch(slot -> slot.isMissing(row)))
                            .toList();
                    return new Placed(ColumnBatch.of(slots, whole), rows.size() - whole.size(), 0);
                });
    }

    /** Numbers the rows through all partitions. */
    private Partitions<Placed> place(JavaRDD<Placed> unplaced) {
        JavaRDD<Placed> batches = cache.hold(unplaced, StorageLevel.MEMORY_AND_DISK());
        List<Count> counts = Box.collect(batches.map(
                part -> new Count(TaskContext.getPartitionId(), part.batch().size(), part.dropped())));
        long[] ends = new long[batches.getNumPartitions() + 1];
        counts.forEach(count -> ends[count.partition() + 1] += count.kept());
        Arrays.parallelPrefix(ends, Long::sum);
        noticeSize(
                ends[ends.length - 1], counts.stream().mapToLong(Count::dropped).sum());
        JavaRDD<Placed> placed = batches.mapPartitionsWithIndex(
                (partition, parts) -> {
                    AtomicInteger next = new AtomicInteger((int) ends[partition]);
                    return Lazily.stream(parts)
                            .filter(part -> part.batch().size() > 0)
                            .map(part -> new Placed(
                                    part.batch(), 0, next.getAndAdd(part.batch().size())))
                            .iterator();
                },
                false);
        return new RddPartitions<>(placed, cache);
    }

    private void noticeSize(long kept, long dropped) {
        String reason = missing == Missing.DROP ? "a missing value" : "no label";
        if (kept == 0) {
            throw new DataException(
                    dropped == 0 ? "there are no rows to learn from" : "every row has " + reason + ", so none is left");
        }
        if (kept > Integer.MAX_VALUE) {
            throw new DataException("a fit takes at most 2.1 billion rows, but there are " + kept + "; sample them");
        }
        if (dropped > 0) {
            notices.add("dropped " + Messages.count(dropped, "row") + " with " + reason);
        }
    }

    /** One-hot coding widens the rows, so a batch may have to be cut. */
    private static List<PartitionedTable.Piece> pieces(Placed part, int rowsEach) {
        Table table = part.batch().table();
        return IntStream.iterate(0, first -> first < table.size(), first -> first + rowsEach)
                .mapToObj(first -> new PartitionedTable.Piece(
                        table.size() <= rowsEach
                                ? table
                                : table.selectRows(IntStream.range(first, Math.min(table.size(), first + rowsEach))
                                        .toArray()),
                        part.first() + first))
                .toList();
    }

    private static ColumnBatch sample(Partitions<Placed> parts, Set<Integer> witnesses, int limit) {
        double chance = (double) limit / parts.reduce(part -> part.batch().size(), Integer::sum);
        return ColumnBatch.join(parts.reduce(
                part -> List.of(part.batch()
                        .where(row -> RowSampling.uniform(part.first() + row) < chance
                                || witnesses.contains(part.first() + row))),
                RowSampling::concat));
    }
}
