package dev.ansatz.spark.internal;

import dev.ansatz.core.DataException;
import dev.ansatz.core.data.Column;
import dev.ansatz.core.data.Role;
import dev.ansatz.core.data.Table;
import dev.ansatz.core.toolkit.Messages;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.types.StructType;

/**
 * Some rows of a data frame, by column, in a form that Spark can keep and send.
 *
 * @param slots the columns
 * @param size the number of rows
 * @param numbers the values of each numeric column
 * @param texts those of each column of text
 */
record ColumnBatch(List<Slot> slots, int size, double[][] numbers, String[][] texts) implements Serializable {
    /** A batch has about so many values: enough for block arithmetic, and few beside an executor's heap. */
    private static final int VALUES = 1 << 18;

    static int rowsFor(int width) {
        return Math.max(256, VALUES / width);
    }

    static ColumnBatch of(List<Slot> slots, List<Row> rows) {
        double[][] numbers = new double[slots.size()][0];
        String[][] texts = new String[slots.size()][0];
        for (int j = 0; j < slots.size(); j++) {
            Slot slot = slots.get(j);
            if (slot.isText()) {
                Map<String, String> shared = new HashMap<>();
                texts[j] = rows.stream()
                        .map(row -> shared.computeIfAbsent(slot.text(row), text -> text))
                        .toArray(String[]::new);
            } else {
                numbers[j] = rows.stream().mapToDouble(slot::number).toArray();
                if (Arrays.stream(numbers[j]).anyMatch(Double::isInfinite)) {
                    throw new DataException("column " + Messages.quote(slot.name())
                            + " holds an infinite value; make it finite, or null if it is missing");
                }
            }
        }
        return new ColumnBatch(slots, rows.size(), numbers, texts);
    }

    static ColumnBatch join(List<ColumnBatch> batches) {
        List<Slot> slots = batches.get(0).slots;
        return new ColumnBatch(
                slots,
                batches.stream().mapToInt(ColumnBatch::size).sum(),
                IntStream.range(0, slots.size())
                        .mapToObj(j -> batches.stream()
                                .flatMapToDouble(batch -> Arrays.stream(batch.numbers[j]))
                                .toArray())
                        .toArray(double[][]::new),
                IntStream.range(0, slots.size())
                        .mapToObj(j -> batches.stream()
                                .flatMap(batch -> Arrays.stream(batch.texts[j]))
                                .toArray(String[]::new))
                        .toArray(String[][]::new));
    }

    ColumnBatch where(IntPredicate test) {
        int[] rows = IntStream.range(0, size).filter(test).toArray();
        return new ColumnBatch(
                slots,
                rows.length,
                Arrays.stream(numbers)
                        .map(column -> column.length == 0
                                ? column
                                : Arrays.stream(rows)
                                        .mapToDouble(row -> column[row])
                                        .toArray())
                        .toArray(double[][]::new),
                Arrays.stream(texts)
                        .map(column -> column.length == 0
                                ? column
                                : Arrays.stream(rows)
                                        .mapToObj(row -> column[row])
                                        .toArray(String[]::new))
                        .toArray(String[][]::new));
    }

    Table table() {
        return Table.of(IntStream.range(0, slots.size()).mapToObj(this::column).toList());
    }

    /** Returns the table with a column in each place of the frame, since a model remembers its features' places. */
    Table tableLike(StructType schema) {
        List<Column> columns = new ArrayList<>();
        for (int index = 0; index < schema.size(); index++) {
            int place = index;
            List<Column> used = IntStream.range(0, slots.size())
                    .filter(j -> slots.get(j).index() == place)
                    .mapToObj(this::column)
                    .toList();
            columns.addAll(
                    used.isEmpty()
                            ? List.of(Column.ofNumbers(schema.fieldNames()[index], new double[size])
                                    .withRole(Role.IGNORED))
                            : used);
        }
        return Table.of(columns);
    }

    Column column(int j) {
        Slot slot = slots.get(j);
        Column column = slot.isText()
                ? Column.ofText(slot.name(), Arrays.asList(texts[j]))
                : Column.ofNumbers(slot.name(), numbers[j]);
        return column.withRole(slot.role());
    }
}
