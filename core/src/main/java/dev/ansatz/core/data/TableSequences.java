package dev.ansatz.core.data;

import dev.ansatz.core.DataException;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.ClassOrder;
import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.core.toolkit.Names;
import dev.ansatz.core.toolkit.io.DataFile;
import dev.ansatz.core.toolkit.io.FolderRules;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Turns a table with a row for each time step into sequences. */
final class TableSequences {
    private TableSequences() {}

    /** Adds the files as the group. Part files, as Spark writes them, are cut anywhere, and so are no sequences. */
    static Table perFile(Table table) {
        List<DataFile> files = table.origin().starts().files();
        if (!table.columns(Role.GROUP).isEmpty()
                || files.stream()
                        .allMatch(file ->
                                FolderRules.isPart(String.valueOf(file.path().getFileName())))) {
            return table;
        }
        List<String> names = Names.distinct(
                Stream.concat(table.names().stream(), Stream.of("file")).toList(), renamed -> {});
        Column group = Column.ofText(
                names.get(names.size() - 1),
                IntStream.range(0, table.size())
                        .mapToObj(row -> table.file(row).orElseThrow())
                        .toList());
        return table.withColumns(Stream.concat(table.columns().stream(), Stream.of(group.withRole(Role.GROUP)))
                        .toList())
                .withNotice("each file of " + table.source() + " is one sequence");
    }

    /** Returns the rows of each sequence, the sequences in the order of their first rows. */
    static List<int[]> rows(Table table) {
        List<String> groups = perFile(table).groups();
        if (groups.isEmpty()) {
            return List.of(IntStream.range(0, table.size()).toArray());
        }
        Map<String, IntStream.Builder> rows = new LinkedHashMap<>();
        IntStream.range(0, table.size())
                .forEach(row -> rows.computeIfAbsent(groups.get(row), group -> IntStream.builder())
                        .add(row));
        return rows.values().stream().map(builder -> builder.build().toArray()).toList();
    }

    static Sequences of(Table table, List<String> knownSymbols) {
        List<Column> features = table.columns(Role.FEATURE).stream()
                .map(column -> knownSymbols.isEmpty() ? column : column.readAs(knownSymbols))
                .toList();
        boolean text = features.size() == 1 && (features.get(0).isText() || !knownSymbols.isEmpty());
        List<String> symbols = text ? symbols(features.get(0), knownSymbols) : knownSymbols;
        List<Column> numbers = text ? List.of(coded(features.get(0), symbols)) : features;
        for (Column column : numbers) {
            if (column.isText()) {
                throw new DataException("column " + Messages.quote(column.name()) + " of " + table.source()
                        + " holds text, and a sequence is one column of symbols or several of"
                        + " numbers; name the other columns with option `sequence`, option `id` or option `ignore`");
            }
            table.requireNumbers(column);
        }
        Sequences sequences = Sequences.of(rows(table).stream()
                        .map(rows -> Matrix.of(
                                rows.length,
                                numbers.size(),
                                (step, j) -> numbers.get(j).number(rows[step])))
                        .toList())
                .withFeatureNames(features.stream().map(Column::name).toList());
        if (text) {
            return sequences.withSymbols(symbols);
        }
        return features.size() == 1 && features.get(0).holdsCodes() ? sequences.asSymbols() : sequences;
    }

    /** Returns the known symbols, and after them the column's other texts. */
    private static List<String> symbols(Column column, List<String> known) {
        ToIntFunction<String> find = Names.matcher(known);
        List<String> others = ClassOrder.of(column.texts()).stream()
                .filter(symbol -> !symbol.isEmpty() && find.applyAsInt(symbol) < 0)
                .toList();
        return Stream.concat(known.stream(), others.stream()).toList();
    }

    private static Column coded(Column column, List<String> symbols) {
        ToIntFunction<String> find = Names.matcher(symbols);
        double[] codes = new double[column.size()];
        for (int row = 0; row < codes.length; row++) {
            codes[row] = column.isMissing(row) ? Double.NaN : find.applyAsInt(column.text(row));
        }
        return Column.ofNumbers(column.name(), codes);
    }
}
