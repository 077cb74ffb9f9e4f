package dev.ansatz.core.model;

import dev.ansatz.core.data.Column;
import dev.ansatz.core.data.Table;
import java.util.List;
import java.util.stream.IntStream;

/** Rows in which every value is missing. A verdict on one would be about the imputed values, and not about the row. */
final class EmptyRows {
    private EmptyRows() {}

    /** Returns their indices. */
    static int[] of(Table features) {
        List<Column> columns = features.columns();
        return IntStream.range(0, features.size())
                .filter(row -> columns.get(0).isMissing(row))
                .filter(row -> columns.stream().allMatch(column -> column.isMissing(row)))
                .toArray();
    }

    /** Returns a model's outputs with missing values in these rows. */
    static Table cleared(Table outputs, int[] rows) {
        return rows.length == 0
                ? outputs
                : outputs.withColumns(outputs.columns().stream()
                                .map(column -> column.withMissing(rows))
                                .toList())
                        .withNotice("a row with no values gets no verdict");
    }
}
