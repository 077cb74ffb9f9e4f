package dev.ansatz.spark.internal;

import dev.ansatz.core.DataException;
import dev.ansatz.core.data.Role;
import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.core.toolkit.Names;
import dev.ansatz.core.toolkit.NumberText;
import java.io.Serializable;
import java.sql.Timestamp;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.spark.ml.linalg.SQLDataTypes;
import org.apache.spark.ml.linalg.Vector;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.functions;
import org.apache.spark.sql.types.AtomicType;
import org.apache.spark.sql.types.BinaryType;
import org.apache.spark.sql.types.BooleanType;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.NullType;
import org.apache.spark.sql.types.NumericType;
import org.apache.spark.sql.types.StringType;
import org.apache.spark.sql.types.StructField;
import org.apache.spark.sql.types.StructType;

/**
 * Where a column of a table comes from in a data frame's row.
 *
 * @param name the column's name
 * @param role what it is for
 * @param isText whether it holds texts, and not numbers
 * @param index the place in the row
 * @param element the place in the vector that stands there
 * @param width the length of that vector, or 0 for a plain value
 */
public record Slot(String name, Role role, boolean isText, int index, int element, int width) implements Serializable {
    /** Returns the slot of a plain column, which is text if it holds strings or is asked to be. */
    public static Slot of(StructType schema, int index, Role role, boolean asText) {
        StructField field = schema.fields()[index];
        DataType type = field.dataType();
        boolean numeric = type instanceof NumericType || type instanceof BooleanType || type instanceof NullType;
        if (role == Role.FEATURE ? !numeric && !(type instanceof StringType) : !isPlain(type)) {
            throw new DataException("column " + Messages.quote(field.name()) + " is of the type " + type.simpleString()
                    + (role == Role.FEATURE
                            ? ", but a feature is a number, a string or a vector; convert it, or leave it out"
                            : "; convert it to a string or a number"));
        }
        return new Slot(field.name(), role, asText || !numeric, index, 0, 0);
    }

    /** Returns the slots of a vector's elements: NAME_0, NAME_1 and so on. */
    public static List<Slot> ofVector(StructType schema, int index, int width) {
        return IntStream.range(0, width)
                .mapToObj(element -> new Slot(
                        schema.fields()[index].name() + "_" + element, Role.FEATURE, false, index, element, width))
                .toList();
    }

    /** Tells whether the values of a type can be spelt and compared as text. */
    static boolean isPlain(DataType type) {
        return (type instanceof AtomicType || type instanceof NullType) && !(type instanceof BinaryType);
    }

    /** Tells whether a column holds Spark ML's vectors. */
    public static boolean isVector(StructField field) {
        return field.dataType().equals(SQLDataTypes.VectorType());
    }

    /** Returns the place of a column, whatever its letter case. */
    public static int find(String name, StructType schema) {
        List<String> names = List.of(schema.fieldNames());
        int index = Names.matcher(names).applyAsInt(name);
        if (index < 0) {
            throw new DataException(
                    "the data has no column " + Messages.quote(name) + "; " + Messages.suggest(name, names));
        }
        return index;
    }

    /** Returns a frame's column, also one with a point in its name. */
    public static org.apache.spark.sql.Column column(String name) {
        return functions.col("`" + name.replace("`", "``") + "`");
    }

    /** Returns NaN for a null. */
    double number(Row row) {
        Object value = row.get(index);
        if (value instanceof Vector vector) {
            if (vector.size() != width) {
                throw new DataException("the vector of " + Messages.quote(name) + " has "
                        + Messages.count(vector.size(), "value") + " in some row, but " + width + " are expected");
            }
            return vector.apply(element);
        }
        if (value instanceof Boolean truth) {
            return truth ? 1 : 0;
        }
        return value == null ? Double.NaN : ((Number) value).doubleValue();
    }

    /** Returns "" for a null. */
    String text(Row row) {
        Object value = row.get(index);
        if (value instanceof Double || value instanceof Float) {
            return Double.isNaN(number(row)) ? "" : NumberText.shortest(number(row));
        }
        if (value instanceof Timestamp time) {
            return time.toInstant().toString();
        }
        return value == null ? "" : value.toString().strip();
    }
}
