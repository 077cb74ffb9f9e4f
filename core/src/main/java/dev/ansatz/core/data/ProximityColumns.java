package dev.ansatz.core.data;

import dev.ansatz.core.DataException;
import dev.ansatz.core.internal.Words;
import dev.ansatz.core.internal.read.Names;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds the column that belongs to each row, in any part of a table that was a square matrix of proximities. */
final class ProximityColumns {
    private ProximityColumns() {}

    /** Returns the table whose features are the columns of its own rows, in their order. */
    static Table ofOwnRows(Table table) {
        List<Column> features = table.columns(Role.FEATURE);
        int[] own = byName(table, features).orElseGet(() -> byPosition(table, features));
        return table.withColumns(Stream.concat(
                        Arrays.stream(own).mapToObj(features::get),
                        table.columns().stream().filter(column -> column.role() != Role.FEATURE))
                .toList());
    }

    /** If the ids name the columns, their order does not matter. */
    private static Optional<int[]> byName(Table table, List<Column> features) {
        ToIntFunction<String> indexOf =
                Names.matcher(features.stream().map(Column::name).toList());
        return table.columns(Role.ID).stream()
                .map(ids -> ids.texts().stream().mapToInt(indexOf).toArray())
                .filter(own -> Arrays.stream(own)
                                .filter(index -> index >= 0)
                                .distinct()
                                .count()
                        == own.length)
                .findFirst();
    }

    private static int[] byPosition(Table table, List<Column> features) {
        Origin origin = table.origin();
        if (origin.allLines().size() != features.size()) {
            throw new DataException("a proximity matrix must be square, but " + table.source() + " has "
                    + Words.count(origin.allLines().size(), "row") + " and " + Words.count(features.size(), "column")
                    + " of proximities; give each row a column, and name any others with --label, --id or --ignore");
        }
        double[] allLines = origin.allLines().toArray();
        return IntStream.range(0, table.size())
                .map(row -> Arrays.binarySearch(allLines, table.line(row)))
                .toArray();
    }
}
