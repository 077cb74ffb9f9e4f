package dev.ansatz.cli.transfer;

import dev.ansatz.core.DataException;
import dev.ansatz.core.data.Column;
import dev.ansatz.core.data.Role;
import dev.ansatz.core.data.Table;
import dev.ansatz.core.data.Tables;
import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.core.toolkit.Names;
import dev.ansatz.transfer.Clouds;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;

/** Reads the file of {@code --pairs}: a source row and the target row that corresponds to it on each line. */
final class PairsFile {
    private PairsFile() {}

    /** Returns the pairs. The first line is a header if neither of its cells names a row. */
    static List<Clouds.Pair> read(Path file, Table source, Table target, Charset encoding) {
        Table lines = Tables.reader()
                .withEncoding(encoding)
                .withHeader(false)
                .withDecimal('.')
                .withTextColumns(List.of("1", "2"))
                .read(file);
        if (lines.columns().size() != 2) {
            throw new DataException(file + " should have two columns, a source row and a target row, but has "
                    + lines.columns().size());
        }
        List<Table> sides = List.of(source, target);
        List<ToIntFunction<String>> finders =
                sides.stream().map(PairsFile::finder).toList();
        List<Clouds.Pair> pairs = new ArrayList<>();
        for (int line = 0; line < lines.size(); line++) {
            int at = line;
            int[] rows = IntStream.range(0, 2)
                    .map(side -> finders.get(side)
                            .applyAsInt(lines.columns().get(side).text(at)))
                    .toArray();
            boolean header = line == 0
                    && rows[0] < 0
                    && rows[1] < 0
                    && lines.size() > 1
                    && !lines.columns().get(0).text(0).matches("\\d+");
            int unknown = rows[0] < 0 ? 0 : 1;
            if (!header && rows[unknown] < 0) {
                Column column = lines.columns().get(unknown);
                throw new DataException(lines.where(line, column) + ": " + Messages.quote(column.text(line))
                        + " names no single row of " + sides.get(unknown).source()
                        + "; give its id, or without --id its number from 1");
            }
            if (!header) {
                pairs.add(new Clouds.Pair(rows[0], rows[1]));
            }
        }
        return pairs;
    }

    /** Returns the look-up of a row by its id or number, which gives −1 if no row or several have it. */
    private static ToIntFunction<String> finder(Table table) {
        List<String> names = table.columns(Role.ID).stream()
                .findFirst()
                .map(Column::texts)
                .orElseGet(() -> IntStream.rangeClosed(1, table.size())
                        .mapToObj(Integer::toString)
                        .toList());
        ToIntFunction<String> find = Names.matcher(names);
        return name ->
                find.applyAsInt(name) >= 0 && names.indexOf(names.get(find.applyAsInt(name))) == find.applyAsInt(name)
                        ? find.applyAsInt(name)
                        : -1;
    }
}
