package dev.ansatz.core.internal.read.parquet;

import dev.ansatz.core.internal.read.fields.Field;
import dev.ansatz.core.internal.read.fields.FieldRow;
import java.io.EOFException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.apache.parquet.column.ColumnDescriptor;
import org.apache.parquet.column.ColumnReader;
import org.apache.parquet.column.impl.ColumnReaderImpl;
import org.apache.parquet.column.page.PageReadStore;
import org.apache.parquet.io.api.PrimitiveConverter;
import org.apache.parquet.schema.GroupType;
import org.apache.parquet.schema.LogicalTypeAnnotation.ListLogicalTypeAnnotation;
import org.apache.parquet.schema.LogicalTypeAnnotation.MapKeyValueTypeAnnotation;
import org.apache.parquet.schema.LogicalTypeAnnotation.MapLogicalTypeAnnotation;
import org.apache.parquet.schema.MessageType;
import org.apache.parquet.schema.Type;
import org.jspecify.annotations.Nullable;

/**
 * One stored column. Within lists and maps it has several values in a row, and each value's repetition level says which
 * of them has moved on to its next entry.
 */
final class Leaf {
    private final ColumnDescriptor descriptor;
    private final ParquetValues values;
    private final List<Step> steps = new ArrayList<>();

    /** The field above the first list or map, or the column's only field if there is none. */
    private final Field start;

    /** The fields of the entries of each map in the current row. The leaf of the keys comes first, and writes them. */
    private final Map<Field, List<Field>> entries;

    /** The definition level of a value that is not missing. */
    private final int definedLevel;

    private final int[] positions;
    private final Set<Field> filled = new HashSet<>();
    private @Nullable ColumnReader reader;
    private long remaining;

    private enum Kind {
        MEMBER,
        ITEM,
        KEY,
        VALUE
    }

    /** A step down to a member of this name, or to the current entry of the list or map of this level. */
    private record Step(Kind kind, String name, int level) {}

    Leaf(MessageType schema, ColumnDescriptor descriptor, Field root, Map<Field, List<Field>> entries) {
        this.descriptor = descriptor;
        this.values = ParquetValues.of(descriptor.getPrimitiveType());
        this.entries = entries;
        this.definedLevel = descriptor.getMaxDefinitionLevel();
        this.positions = new int[descriptor.getMaxRepetitionLevel() + 1];
        findSteps(schema, descriptor.getPath());
        Field field = root;
        while (!steps.isEmpty() && steps.get(0).kind() == Kind.MEMBER) {
            field = field.member(steps.remove(0).name());
        }
        this.start = field;
        if (steps.isEmpty()) {
            filled.add(start);
        }
    }

    ColumnDescriptor descriptor() {
        return descriptor;
    }

    boolean isRepeated() {
        return positions.length > 1;
    }

    /** Returns the fields that hold this column's texts, as far as it has been read. */
    Set<Field> textFields() {
        return values.text() != null ? filled : Set.of();
    }

    void begin(PageReadStore group) {
        remaining = group.getPageReader(descriptor).getTotalValueCount();
        reader = new ColumnReaderImpl(descriptor, group.getPageReader(descriptor), new PrimitiveConverter() {}, null);
    }

    /** Reads the values of the next row. Without a row to fill, it only finds their fields. */
    void read(@Nullable FieldRow row) throws IOException {
        ColumnReader in = Objects.requireNonNull(reader);
        if (remaining <= 0) {
            throw new EOFException();
        }
        if (!isRepeated()) {
            if (in.getCurrentDefinitionLevel() == definedLevel) {
                values.read(in, Objects.requireNonNull(row), start.fill());
            }
            in.consume();
            remaining--;
            return;
        }
        do {
            int level = in.getCurrentRepetitionLevel();
            positions[level]++;
            Arrays.fill(positions, level + 1, positions.length, 0);
            if (in.getCurrentDefinitionLevel() == definedLevel) {
                readValue(in, row);
            }
            in.consume();
        } while (--remaining > 0 && in.getCurrentRepetitionLevel() > 0);
    }

    private void readValue(ColumnReader in, @Nullable FieldRow row) {
        Field field = start;
        for (Step step : steps) {
            int position = positions[step.level()];
            if (step.kind() == Kind.KEY) {
                List<Field> ofMap = entries.computeIfAbsent(field, map -> new ArrayList<>());
                ofMap.subList(position, ofMap.size()).clear();
                ofMap.add(field.member(values.asText(in)));
                return;
            }
            field = switch (step.kind()) {
                case MEMBER -> field.member(step.name());
                case ITEM -> field.item(position);
                default -> Objects.requireNonNull(entries.get(field)).get(position);
            };
        }
        int column = field.fill();
        if (row != null) {
            values.read(in, row, column);
        } else {
            filled.add(field);
            in.skip();
        }
    }

    /** Turns the stored path into steps, without the levels that only wrap the entries of a list or map. */
    private void findSteps(MessageType schema, String[] path) {
        Type parent = schema;
        int level = 0;
        for (int depth = 0; depth < path.length; depth++) {
            Type type = parent.asGroupType().getType(path[depth]);
            Object meaning = parent.getLogicalTypeAnnotation();
            if (meaning instanceof MapLogicalTypeAnnotation || meaning instanceof MapKeyValueTypeAnnotation) {
                GroupType entry = type.asGroupType();
                steps.add(new Step(entry.getFieldIndex(path[++depth]) == 0 ? Kind.KEY : Kind.VALUE, "", ++level));
                type = entry.getType(path[depth]);
            } else if (meaning instanceof ListLogicalTypeAnnotation) {
                steps.add(new Step(Kind.ITEM, "", ++level));
                type = wrapsElement(type) ? type.asGroupType().getType(path[++depth]) : type;
            } else {
                steps.add(new Step(Kind.MEMBER, path[depth], 0));
                if (type.isRepetition(Type.Repetition.REPEATED)) {
                    steps.add(new Step(Kind.ITEM, "", ++level));
                }
            }
            parent = type;
        }
    }

    /** Tells the standard three levels of a list from the two of old writers, by the format's own rules. */
    private static boolean wrapsElement(Type repeated) {
        return !repeated.isPrimitive()
                && repeated.asGroupType().getFieldCount() == 1
                && !repeated.asGroupType().getType(0).isRepetition(Type.Repetition.REPEATED)
                && !repeated.getName().equals("array")
                && !repeated.getName().endsWith("_tuple");
    }
}
