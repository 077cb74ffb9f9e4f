package dev.ansatz.core.internal.read;

import dev.ansatz.core.internal.Words;
import java.io.IOException;
import java.util.Iterator;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** Turns a table whose samples are columns into one whose samples are rows. The whole of it has to be in memory. */
final class Transposition {
    static final String ROW_WORD = "transposed row";

    private Transposition() {}

    static Lines of(Source source, Lines lines, Consumer<String> notices) throws IOException {
        List<Line> all = lines.all(source);
        Limits.requireColumns(source.name(), all.size());
        int usual = Delimiters.usualCount(all);
        int title = (int) all.stream()
                .takeWhile(line -> usual > 1 && Layout.isPlainTitle(line) && line.used() < usual)
                .count();
        if (title > 0) {
            notices.accept(source.name() + ": passed over " + Words.count(title, "line") + " above the table");
        }
        List<Line> body = all.subList(title, all.size());
        int width = body.stream()
                .filter(line -> line.count() == usual)
                .mapToInt(Line::used)
                .max()
                .orElse(0);
        for (Line line : body) {
            if (line.count() < width || line.used() > width) {
                throw Layout.misfit(line, width);
            }
        }
        return columnsOf(body, width, new Line(source.name() + ", " + ROW_WORD));
    }

    private static Lines columnsOf(List<Line> body, int width, Line turned) {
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
