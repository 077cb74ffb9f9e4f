package dev.ansatz.core.data;

import static java.nio.charset.StandardCharsets.UTF_8;

import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import dev.ansatz.core.toolkit.NumberText;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;

/** Writes tables as CSV, escaping text that a spreadsheet would run as a formula. */
final class CsvOutput {
    private static final Pattern NUMBER = Pattern.compile("[-+]?(\\d+\\.?\\d*|\\.\\d+)([eE][-+]?\\d+)?");

    private CsvOutput() {}

    static void write(Table table, OutputStream out, boolean withHeader) throws IOException {
        Writer text = new BufferedWriter(new OutputStreamWriter(out, UTF_8), 1 << 16);
        CsvWriter csv = CsvWriter.builder()
                .lineDelimiter(LineDelimiter.LF)
                .bufferSize(0)
                .build(text);
        List<Column> columns = table.columns();
        String[] cells = new String[columns.size()];
        try {
            if (withHeader) {
                csv.writeRecord(
                        table.names().stream().map(CsvOutput::escapeFormula).toList());
            }
            for (int row = 0; row < table.size(); row++) {
                for (int i = 0; i < cells.length; i++) {
                    Column column = columns.get(i);
                    cells[i] = Double.isNaN(column.number(row))
                            ? escapeFormula(column.text(row))
                            : NumberText.shortest(column.number(row));
                }
                csv.writeRecord(cells);
            }
        } catch (UncheckedIOException failure) {
            throw Objects.requireNonNull(failure.getCause());
        }
        text.flush();
    }

    /**
     * Puts an apostrophe before a formula: text that starts with =, +, - or @, unless it is a number or the sign alone.
     */
    private static String escapeFormula(String text) {
        String start = text.stripLeading();
        boolean formula = start.length() > 1
                && "=+-@".indexOf(start.charAt(0)) >= 0
                && !NUMBER.matcher(text).matches();
        return formula ? "'" + text : text;
    }
}
