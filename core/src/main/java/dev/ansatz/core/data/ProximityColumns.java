package dev.ansatz.core.data;

import dev.ansatz.core.DataException;
import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.core.toolkit.Names;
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
        ToIntFunction<String> indexOf =
                Names.matcher(features.stream().map(Column::name).toList());
        // The row names that pandas and R write are an ignored first column.
        Optional<Column> names = Stream.concat(
                        table.columns(Role.ID).stream(),
                        table.columns().stream().limit(1))
                .filter(column -> column.role() == Role.ID || column.role() == Role.IGNORED)
                .filter(column -> column.texts().stream()
                                .mapToInt(indexOf)
                                .filter(index -> index >= 0)
                                .distinct()
                                .count()
                        == table.size())
                .findFirst();
        int[] own = names.map(
                        column -> column.texts().stream().mapToInt(indexOf).toArray())
                .orElseGet(() -> byPosition(table, features));
        Table square = table.withColumns(Stream.concat(
                        Arrays.stream(own).mapToObj(features::get),
                        table.columns().stream().filter(column -> column.role() != Role.FEATURE))
                .toList());
        if (names.isEmpty()) {
            return square.withNotice(
                    "no column of row names matches the header, so the proximities' columns are taken to be"
                            + " in the order of the rows");
        }
        return table.columns(Role.ID).isEmpty() ? square.withRole(names.get().name(), Role.ID) : square;
    }

    private static int[] byPosition(Table table, List<Column> features) {
        Origin origin = table.origin();
        if (origin.allLines().size() != features.size()) {
            throw new DataException("a proximity matrix must be square, but " + table.source() + " has "
                    + Messages.count(origin.allLines().size(), "row") + " and "
                    + Messages.count(features.size(), "column")
                    + " of proximities; give each row a column, and name any others with"
                    + " option `label`, option `id` or option `ignore`");
        }
        double[] allLines = origin.allLines().toArray();
        return IntStream.range(0, table.size())
                .map(row -> Arrays.binarySearch(allLines, origin.lines().get(row)))
                .toArray();
    }
}
