package dev.ansatz.cli.spiking;

import dev.ansatz.core.DataException;
import dev.ansatz.core.data.Column;
import dev.ansatz.core.data.Table;
import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.core.toolkit.Names;
import dev.ansatz.core.toolkit.UsageException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;

/**
 * Finds the columns of a table by their usual names, or by those that {@code --columns} gives them.
 *
 * @param renamed the user's name for some usual ones
 */
record NamedColumns(Map<String, String> renamed) {
    /** Checks that each renamed column is one of some usual ones. */
    static NamedColumns of(Map<String, String> renamed, List<String> usual) {
        for (String name : renamed.keySet()) {
            if (!usual.contains(name)) {
                throw new UsageException("--columns: " + Messages.quote(name) + " is not a column that is read; "
                        + Messages.suggest(name, usual));
            }
        }
        return new NamedColumns(renamed);
    }

    /** Returns a column of a table with a header. A file without the user's name may still have the usual one. */
    Optional<Column> find(Table table, String usual) {
        ToIntFunction<String> matcher = Names.matcher(table.names());
        return Stream.of(renamed.getOrDefault(usual, usual), usual, usual.replace('-', '_'))
                .map(matcher::applyAsInt)
                .filter(index -> index >= 0)
                .findFirst()
                .map(table.columns()::get);
    }

    /**
     * Returns columns of numbers without missing values, by name. Without a header they go by position, unless they are
     * renamed to x1, x2 and so on.
     */
    List<Column> numbers(Table table, List<String> expected) {
        boolean byName = table.hasHeader()
                || expected.stream()
                        .anyMatch(name ->
                                renamed.containsKey(name) && find(table, name).isPresent());
        List<Column> columns = byName
                ? expected.stream().flatMap(name -> find(table, name).stream()).toList()
                : table.columns();
        if (columns.size() != expected.size()) {
            List<String> names = expected.stream()
                    .map(name -> renamed.getOrDefault(name, name))
                    .toList();
            throw new DataException(table.source() + " should have the columns " + String.join(",", names)
                    + ", but has " + Messages.list(table.names()) + (byName ? advice(table, expected) : ""));
        }
        columns.forEach(column -> table.requireNumbers(column, "correct it"));
        columns.forEach(column -> table.requireNoMissing(column, "fill it in, or remove the row"));
        return columns;
    }

    /** Says how the columns of a table without a header were taken, since other simulators have other orders. */
    Optional<String> orderNotice(Table table, List<String> expected) {
        return table.hasHeader()
                        || expected.stream().anyMatch(name -> find(table, name).isPresent())
                ? Optional.empty()
                : Optional.of(table.source() + ": the columns are taken as " + String.join(",", expected)
                        + "; for another order name each, as in --columns " + expected.get(0) + "=x2," + expected.get(1)
                        + "=x1");
    }

    private String advice(Table table, List<String> expected) {
        String absent = expected.stream()
                .filter(name -> find(table, name).isEmpty())
                .findFirst()
                .orElseThrow();
        return "; give another name with --columns " + absent + "=NAME"
                + (List.of("weight", "delay").contains(absent) ? ", or one value for all with --" + absent : "")
                + (table.hasHeader() ? " (--header no says that the first row is data)" : "");
    }
}
