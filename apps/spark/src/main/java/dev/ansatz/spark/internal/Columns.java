package dev.ansatz.spark.internal;

import dev.ansatz.core.DataException;
import dev.ansatz.core.data.Role;
import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.core.toolkit.Names;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.spark.ml.linalg.Vector;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.types.StructField;
import org.apache.spark.sql.types.StructType;

/**
 * What the columns of a training frame are for. An empty name stands for none.
 *
 * @param features those to learn from; if there are none, all that have no other job
 * @param texts features that are categories although they look like numbers
 * @param label the classes
 * @param sequence what tells sequences apart
 * @param order what sorts the steps of a sequence
 */
public record Columns(List<String> features, List<String> texts, String label, String sequence, String order) {
    /**
     * Returns the features in the frame's order, followed by the label if one is needed, and the columns that arrange
     * sequences.
     */
    List<Slot> slots(Dataset<Row> frame, boolean needsLabel) {
        StructType schema = frame.schema();
        texts.forEach(name -> Slot.find(name, schema));
        ToIntFunction<String> find = Names.matcher(List.of(schema.fieldNames()));
        Set<Integer> taken =
                Stream.of(label, sequence, order).map(find::applyAsInt).collect(Collectors.toSet());
        int[] chosen = features.isEmpty()
                ? IntStream.range(0, schema.size())
                        .filter(index -> !taken.contains(index))
                        .toArray()
                : features.stream()
                        .mapToInt(name -> Slot.find(name, schema))
                        .sorted()
                        .distinct()
                        .toArray();
        List<Slot> slots = new ArrayList<>();
        for (int index : chosen) {
            StructField field = schema.fields()[index];
            if (taken.contains(index)) {
                throw new DataException("column " + Messages.quote(field.name())
                        + " cannot be a feature, since it is the label or arranges the sequences");
            }
            slots.addAll(
                    Slot.isVector(field)
                            ? Slot.ofVector(schema, index, width(frame, field.name()))
                            : List.of(Slot.of(schema, index, Role.FEATURE, isText(field.name()))));
        }
        if (slots.isEmpty()) {
            throw new DataException("there are no features to learn from; check the delimiter, and the columns' jobs");
        }
        if (needsLabel) {
            slots.add(Slot.of(schema, Slot.find(label, schema), Role.LABEL, isText(label)));
        }
        if (!sequence.isEmpty()) {
            slots.add(Slot.of(schema, Slot.find(sequence, schema), Role.GROUP, true));
        }
        if (!sequence.isEmpty() && !order.isEmpty()) {
            slots.add(Slot.of(schema, Slot.find(order, schema), Role.ID, false));
        }
        return List.copyOf(slots);
    }

    boolean isText(String name) {
        return Names.matcher(texts).applyAsInt(name) >= 0;
    }

    private static int width(Dataset<Row> frame, String name) {
        List<Row> first = frame.select(Slot.column(name))
                .where(Slot.column(name).isNotNull())
                .takeAsList(1);
        if (first.isEmpty()) {
            throw new DataException("column " + Messages.quote(name) + " has no vector in any row");
        }
        return first.get(0).<Vector>getAs(0).size();
    }
}
