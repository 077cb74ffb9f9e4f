package dev.ansatz.spark.internal;

import dev.ansatz.core.DataException;
import dev.ansatz.core.data.Column;
import dev.ansatz.core.data.Role;
import dev.ansatz.core.data.Table;
import dev.ansatz.core.data.Tables;
import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.core.toolkit.format.Heading;
import dev.ansatz.core.toolkit.read.RowBlock;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;

/** Turns the rows of a data frame into tables. */
final class FrameRows {
    private static final String SOURCE = "the data frame";

    private FrameRows() {}

    /**
     * Returns the slots' values, with a column in each place of the frame, since a model remembers its features'
     * places.
     */
    static SpreadTable spread(Dataset<Row> frame, List<Slot> slots) {
        List<String> names = List.of(frame.columns());
        return new SpreadTable(
                frame.javaRDD()
                        .mapPartitionsWithIndex(
                                (partition, rows) -> {
                                    AtomicLong next = new AtomicLong();
                                    return Lazily.map(Lazily.inLists(rows, SpreadTable.rowsFor(slots.size())), some -> {
                                        long first = next.getAndAdd(some.size());
                                        return new SpreadTable.Part(
                                                block(slots, some, first + 1),
                                                SpreadTable.Part.position(partition, first));
                                    });
                                },
                                false),
                block -> inPlaces(withRoles(Tables.of(block), slots), slots, names));
    }

    /** Returns a table of just the slots. */
    static Table table(List<Slot> slots, List<Row> rows) {
        return withRoles(Tables.of(block(slots, rows, 1)), slots);
    }

    private static RowBlock block(List<Slot> slots, List<Row> rows, long firstLine) {
        Heading heading =
                new Heading(SOURCE, "row", slots.stream().map(Slot::name).toList(), true, false, List.of());
        return RowBlock.of(
                heading,
                firstLine,
                rows.size(),
                slots.stream().map(slot -> values(slot, rows)).toList());
    }

    private static Object values(Slot slot, List<Row> rows) {
        if (slot.isText()) {
            Map<String, String> shared = new HashMap<>();
            return rows.stream()
                    .map(row -> shared.computeIfAbsent(slot.text(row), text -> text))
                    .toArray(String[]::new);
        }
        double[] numbers = rows.stream().mapToDouble(slot::number).toArray();
        if (Arrays.stream(numbers).anyMatch(Double::isInfinite)) {
            throw new DataException("column " + Messages.quote(slot.name())
                    + " holds an infinite value; make it finite, or null for a missing value");
        }
        return numbers;
    }

    private static Table withRoles(Table table, List<Slot> slots) {
        return table.withColumns(IntStream.range(0, slots.size())
                .mapToObj(j -> table.columns().get(j).withRole(slots.get(j).role()))
                .toList());
    }

    private static Table inPlaces(Table table, List<Slot> slots, List<String> names) {
        Map<Integer, List<Column>> used = IntStream.range(0, slots.size())
                .boxed()
                .collect(Collectors.groupingBy(
                        j -> slots.get(j).index(), Collectors.mapping(table.columns()::get, Collectors.toList())));
        Column unused = Column.ofNumbers("", new double[table.size()]).withRole(Role.IGNORED);
        return table.withColumns(IntStream.range(0, names.size())
                .mapToObj(place -> used.getOrDefault(place, List.of(unused.withName(names.get(place)))))
                .flatMap(List::stream)
                .toList());
    }
}
