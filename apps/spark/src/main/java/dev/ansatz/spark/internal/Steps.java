package dev.ansatz.spark.internal;

import dev.ansatz.core.DataException;
import dev.ansatz.core.toolkit.Messages;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.functions;
import org.apache.spark.sql.types.StructType;

/** Brings the steps of each sequence of a data frame together, in their order, as the rows that they are. */
final class Steps {
    private static final String POSITION = "ansatz position";

    private static final Pattern ISO = Pattern.compile("\\d{4}-\\d\\d-\\d\\d([T ]\\d\\d:[\\d:.]+Z?)?");

    private Steps() {}

    /**
     * Returns batches of whole sequences. Each row ends with one more value: its position in the frame, which orders
     * the steps where no column does.
     */
    static JavaRDD<List<Row>> inBatches(Dataset<Row> frame, String sequence, String order, int rowsEach) {
        StructType schema = frame.schema();
        int key = Slot.find(sequence, schema);
        List<String> sorting = new ArrayList<>(List.of(schema.fieldNames()[key]));
        if (!order.isEmpty()) {
            sorting.add(schema.fieldNames()[Slot.find(order, schema)]);
        }
        int[] vital = sorting.stream().mapToInt(schema::fieldIndex).toArray();
        sorting.add(POSITION);
        if (order.isEmpty()) {
            requireOneFileEach(frame, sorting.get(0));
        }
        int partitions = Math.max(frame.rdd().getNumPartitions(), 1);
        return frame.withColumn(POSITION, functions.monotonically_increasing_id())
                .repartition(partitions, Slot.column(sorting.get(0)))
                .sortWithinPartitions(sorting.stream().map(Slot::column).toArray(org.apache.spark.sql.Column[]::new))
                .javaRDD()
                .map(row -> requirePlace(row, vital))
                .mapPartitions(rows -> Lazily.inLists(
                        rows, rowsEach, (one, other) -> one.get(key).equals(other.get(key))));
    }

    /** Spark reads files in the order of their sizes, which says nothing about time. */
    static void requireOneFileEach(Dataset<Row> frame, String sequence) {
        if (frame.inputFiles().length < 2) {
            return;
        }
        List<Row> split = frame.select(Slot.column(sequence).as("sequence"), functions.input_file_name())
                .distinct()
                .groupBy("sequence")
                .count()
                .where("count > 1")
                .takeAsList(1);
        if (!split.isEmpty()) {
            throw new DataException(
                    "the sequence " + Messages.quote(String.valueOf(split.get(0).get(0)))
                            + " spans several files; name the column that sorts its steps with"
                            + " option `order`");
        }
    }

    private static Row requirePlace(Row row, int[] vital) {
        for (int index : vital) {
            if (row.isNullAt(index)) {
                throw new DataException("column " + Messages.quote(row.schema().fieldNames()[index])
                        + " has a null, so that row has no place in a sequence; fill it in, or filter the row out");
            }
        }
        if (vital.length > 1 && row.get(vital[1]) instanceof String time) {
            sortable(time);
        }
        return row;
    }

    /** Returns a text that sorts as this time does, or refuses a time that is not written from the year down. */
    static String sortable(String time) {
        if (!ISO.matcher(time).matches()) {
            throw new DataException(
                    Messages.quote(time) + " would be sorted as text; order the steps by a number, a timestamp,"
                            + " or a time like 2024-03-31 09:05");
        }
        return time.replace(' ', 'T').replace("Z", "");
    }
}
