package dev.ansatz.core.internal.read.dialect;

import dev.ansatz.core.internal.read.cells.CellRow;
import dev.ansatz.core.internal.read.cells.CellRows;
import dev.ansatz.core.internal.read.cells.Limits;
import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.core.toolkit.io.Source;
import java.io.IOException;
import java.util.Iterator;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** Turns a table whose samples are columns into one whose samples are rows. The whole of it has to be in memory. */
final class Transposition {
    static final String ROW_WORD = "transposed row";

    private Transposition() {}

    static CellRows of(Source source, CellRows lines, Consumer<String> notices) throws IOException {
        List<CellRow> all = lines.all(source);
        Limits.requireColumns(source.name(), all.size());
        int usual = Delimiters.usualCount(all);
        int title = (int) all.stream()
                .takeWhile(line -> usual > 1 && Layout.isPlainTitle(line) && line.used() < usual)
                .count();
        if (title > 0) {
            notices.accept(source.name() + ": passed over " + Messages.count(title, "line") + " above the table");
        }
        List<CellRow> body = all.subList(title, all.size());
        int width = body.stream()
                .filter(line -> line.count() == usual)
                .mapToInt(CellRow::used)
                .max()
                .orElse(0);
        for (CellRow line : body) {
            if (line.count() < width || line.used() > width) {
                throw Layout.misfit(line, width);
            }
        }
        return columnsOf(body, width, new CellRow(source.name() + ", " + ROW_WORD));
    }

    private static CellRows columnsOf(List<CellRow> body, int width, CellRow turned) {
        Iterator<Integer> columns = IntStream.range(0, width)
                .filter(column -> body.stream().anyMatch(line -> !line.isEmpty(column)))
                .iterator();
        return () -> {
            if (!columns.hasNext()) {
                return null;
            }
            int column = columns.next();
            turned.begin(column + 1L);
            body.forEach(line -> turned.add(line, column));
            return turned;
        };
    }
}
