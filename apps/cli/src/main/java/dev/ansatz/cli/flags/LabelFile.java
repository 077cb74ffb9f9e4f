package dev.ansatz.cli.flags;

import dev.ansatz.core.DataException;
import dev.ansatz.core.data.Column;
import dev.ansatz.core.data.Role;
import dev.ansatz.core.data.Table;
import dev.ansatz.core.data.TableReader;
import dev.ansatz.core.data.Tables;
import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.core.toolkit.Names;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.stream.Stream;

/** Joins labels from a file of their own to a table, row by row. */
final class LabelFile {
    private LabelFile() {}

    /** Makes a column the label, or if there is no such column but such a file, takes the labels from there. */
    static Table withLabel(Table table, String columnOrFile, Charset encoding) {
        boolean isFile = Names.find(columnOrFile, table.names()) < 0 && Files.exists(Path.of(columnOrFile));
        return isFile ? join(table, Path.of(columnOrFile), encoding) : table.withLabel(columnOrFile);
    }

    static Table join(Table table, Path file, Charset encoding) {
        Table labelTable = read(file, table.size(), encoding);
        Column labels = labelTable.columns(Role.FEATURE).get(0);
        if (labels.size() != table.size()) {
            throw new DataException(file + " has " + Messages.count(labels.size(), "label") + ", but " + table.source()
                    + " has " + Messages.count(table.size(), "row") + "; give one for each row, in the same order");
        }
        requireSameOrder(table, labelTable);
        List<String> names = Names.distinct(
                Stream.concat(table.names().stream(), Stream.of("label")).toList(), renamed -> {});
        String name = names.get(names.size() - 1);
        return table.withColumns(Stream.concat(table.columns().stream(), Stream.of(labels.withName(name)))
                        .toList())
                .withLabel(name)
                .withNotice("the labels are taken from " + file + " in its order"
                        + (labelTable.hasHeader() ? ", below the header " + Messages.quote(labels.name()) : ""));
    }

    /**
     * Compares the order of the rows. Both files may name their rows in a first column without a header, as pandas and
     * R do.
     */
    private static void requireSameOrder(Table table, Table labels) {
        Column rowNames = table.columns().get(0);
        Column labelNames = labels.columns().get(0);
        boolean comparable = rowNames.role() != Role.FEATURE
                && labelNames.role() != Role.FEATURE
                && new HashSet<>(rowNames.texts()).equals(new HashSet<>(labelNames.texts()));
        if (comparable && !rowNames.texts().equals(labelNames.texts())) {
            throw new DataException(labels.source() + " names the rows in another order than " + table.source()
                    + "; sort both files alike");
        }
    }

    /** Reads the labels. One column of words cannot show whether it has a header, but the number of rows can. */
    private static Table read(Path file, int rows, Charset encoding) {
        TableReader plain = Tables.reader().withEncoding(encoding).withHeader(false);
        // A list of labels such as "Iris setosa" is one column, although spaces would split it evenly.
        for (TableReader reader : List.of(plain, plain.withDelimiter(','), plain.withTranspose(true))) {
            Table all = reader.read(file);
            List<String> firstColumn =
                    all.columns().get(all.columns().size() - 1).texts();
            // pandas calls a series without a name 0.
            boolean header = all.size() == rows + 1
                    && (firstColumn.lastIndexOf(firstColumn.get(0)) == 0
                            || firstColumn.get(0).equals("0"));
            Table table = header ? reader.withHeader(true).read(file) : all;
            List<Column> columns = table.columns(Role.FEATURE);
            if (columns.size() == 1 && !columns.get(0).text(0).matches(".*[;\t].*") && (all.size() > 1 || rows == 1)) {
                return table;
            }
        }
        throw new DataException(
                file + " should hold one column of labels, but has several, or not one label for each of the "
                        + Messages.count(rows, "row") + "; keep only the labels in it");
    }
}
