package dev.ansatz.spark.internal;

import dev.ansatz.core.data.Column;
import dev.ansatz.core.data.Table;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.RowFactory;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.StructField;
import org.apache.spark.sql.types.StructType;
import org.jspecify.annotations.Nullable;

/** Turns tables into the rows of a data frame. */
public final class Frames {
    private Frames() {}

    /** Returns a string or a double for each column. */
    public static StructType schemaOf(List<Column> columns, String prefix) {
        return new StructType(columns.stream()
                .map(column -> DataTypes.createStructField(
                        prefix + column.name(), column.isText() ? DataTypes.StringType : DataTypes.DoubleType, true))
                .toArray(StructField[]::new));
    }

    /** Returns the rows, with null for a missing value. */
    public static List<Row> rowsOf(Table table) {
        return IntStream.range(0, table.size())
                .mapToObj(row -> RowFactory.create(cells(table.columns(), row).toArray()))
                .toList();
    }

    static Stream<@Nullable Object> cells(List<Column> columns, int row) {
        return columns.stream().map(column -> cell(column, row));
    }

    private static @Nullable Object cell(Column column, int row) {
        if (column.isMissing(row)) {
            return null;
        }
        return column.isText() ? column.text(row) : (Object) column.number(row);
    }
}
