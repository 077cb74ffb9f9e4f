package dev.ansatz.cli;

import dev.ansatz.core.DataException;
import dev.ansatz.core.data.Column;
import dev.ansatz.core.data.Role;
import dev.ansatz.core.data.Table;
import dev.ansatz.core.data.TableReader;
import dev.ansatz.core.data.Tables;
import dev.ansatz.core.internal.Words;
import dev.ansatz.core.internal.read.Names;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Joins labels from a file of their own to a table, row by row. */
final class LabelFile {
    private LabelFile() {}

    /** Makes a column the label, or if there is no such column but such a file, takes the labels from there. */
    static Table withLabel(Table table, String columnOrFile) {
        boolean isFile = Names.find(columnOrFile, table.names()) < 0 && Files.exists(Path.of(columnOrFile));
        return isFile ? join(table, Path.of(columnOrFile)) : table.withLabel(columnOrFile);
    }

    static Table join(Table table, Path file) {
        Column labels = read(file, table.size());
        if (labels.size() != table.size()) {
            throw new DataException(file + " has " + Words.count(labels.size(), "label") + ", but " + table.source()
                    + " has " + Words.count(table.size(), "row") + "; give one for each row, in the same order");
        }
        List<String> names = Names.distinct(
                Stream.concat(table.names().stream(), Stream.of("label")).toList(), renamed -> {});
        String name = names.get(names.size() - 1);
        return table.withColumns(Stream.concat(table.columns().stream(), Stream.of(labels.withName(name)))
                        .toList())
                .withLabel(name);
    }

    /** One column of words cannot show whether it has a header, but the number of rows can. */
    private static Column read(Path file, int rows) {
        TableReader plain = Tables.reader().withHeader(false);
        // A list of labels such as "Iris setosa" is one column, although spaces would split it evenly.
        for (TableReader reader : List.of(plain, plain.withDelimiter(','), plain.withTranspose(true))) {
            Table all = reader.read(file);
            List<String> firstColumn =
                    all.columns().get(all.columns().size() - 1).texts();
            boolean header = all.size() == rows + 1 && firstColumn.lastIndexOf(firstColumn.get(0)) == 0;
            List<Column> columns = (header ? reader.withHeader(true).read(file) : all).columns(Role.FEATURE);
            if (columns.size() == 1 && !columns.get(0).text(0).matches(".*[;\t].*") && (all.size() > 1 || rows == 1)) {
                return columns.get(0);
            }
        }
        throw new DataException(
                file + " should hold one column of labels, but has several, or not one label for each of the "
                        + Words.count(rows, "row") + "; keep only the labels in it");
    }
}
