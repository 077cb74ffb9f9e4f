package dev.ansatz.core.internal.read.dialect;

import dev.ansatz.core.DataException;
import dev.ansatz.core.internal.read.cells.CellRow;
import dev.ansatz.core.internal.read.cells.CellRows;
import dev.ansatz.core.internal.read.cells.NumberSyntax;
import dev.ansatz.core.internal.read.text.DelimitedRows;
import dev.ansatz.core.toolkit.Names;
import dev.ansatz.core.toolkit.format.ReadOptions;
import dev.ansatz.core.toolkit.io.Source;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;

/**
 * Recognises a live stream whose first two lines leave nothing to learn about its layout: a header that names the
 * expected columns, with commas between them, and a row of values for them.
 */
public final class PlainStart {
    static final int LINES = 2;

    private static final int MOST_BYTES = 1 << 16;

    private PlainStart() {}

    /** Tells whether a source is such a stream. It consumes nothing, and waits for no later line. */
    public static boolean isOf(Source source, ReadOptions options) throws IOException {
        boolean possible = options.get(ReadOptions.LIVE)
                && !options.get(ReadOptions.EXPECTED_NAMES).isEmpty()
                && options.get(ReadOptions.SKIP) == 0
                && !options.get(ReadOptions.TRANSPOSE)
                && options.find(ReadOptions.HEADER).orElse(true)
                && options.find(ReadOptions.DELIMITER).orElse(',') == ',';
        if (!possible) {
            return false;
        }
        CellRows lines =
                new DelimitedRows("", new StringReader(peekLines(source.bytes())), ',', false, false, place -> {});
        try {
            CellRow header = lines.next();
            List<String> names = header == null
                    ? List.of()
                    : IntStream.range(0, header.count()).mapToObj(header::text).toList();
            CellRow row = lines.next();
            return row != null
                    && !names.contains("")
                    && row.count() == names.size()
                    && holdsValues(row, names, options);
        } catch (DataException noPlainText) {
            return false;
        }
    }

    /** Tells whether each expected column is there, and has a number unless it is text. A row of units has none. */
    private static boolean holdsValues(CellRow row, List<String> names, ReadOptions options) {
        ToIntFunction<String> find = Names.matcher(names);
        return options.get(ReadOptions.EXPECTED_NAMES).stream().allMatch(name -> {
            int cell = find.applyAsInt(name);
            return cell >= 0
                    && (options.get(ReadOptions.TEXT_COLUMNS).contains(name)
                            || row.isMissing(cell)
                            || !Double.isNaN(NumberSyntax.POINT.parse(row, cell)));
        });
    }

    private static String peekLines(InputStream bytes) throws IOException {
        ByteArrayOutputStream start = new ByteArrayOutputStream();
        bytes.mark(MOST_BYTES);
        int lines = 0;
        while (lines < LINES && start.size() < MOST_BYTES) {
            int next = bytes.read();
            if (next < 0) {
                break;
            }
            start.write(next);
            lines += next == '\n' ? 1 : 0;
        }
        bytes.reset();
        return start.toString(StandardCharsets.UTF_8);
    }
}
