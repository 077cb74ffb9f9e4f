package dev.ansatz.cli.kinetics;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ansatz.core.DataException;
import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.core.toolkit.format.ReadOptions;
import dev.ansatz.core.toolkit.read.Records;
import java.io.BufferedInputStream;
import java.io.BufferedReader;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.Consumer;

/**
 * Opens standard input for a filter. The general reader waits for two dozen lines, from which it learns the layout. A
 * first line that names the model's features, with commas between them, leaves nothing to learn.
 */
public final class LiveRecords {
    private static final String NAME = "standard input";
    private static final int LONGEST_HEADER = 1 << 16;

    private LiveRecords() {}

    /** Hands the rows to a reader. Unless the layout is the default one, the general reader takes them. */
    public static void read(InputStream stream, ReadOptions options, boolean defaultLayout, Consumer<Records> reader)
            throws IOException {
        BufferedInputStream in = new BufferedInputStream(stream);
        in.mark(LONGEST_HEADER + 1);
        ByteArrayOutputStream first = new ByteArrayOutputStream();
        int next = in.read();
        while (next >= 0 && next != '\n' && first.size() < LONGEST_HEADER) {
            first.write(next);
            next = in.read();
        }
        List<String> names = cells(first.toString(UTF_8));
        boolean plain = next == '\n' && names.stream().allMatch(name -> name.matches("\\p{L}[\\p{L}\\d_ .-]*"));
        if (defaultLayout && plain && names.containsAll(options.get(ReadOptions.EXPECTED_NAMES))) {
            Iterator<List<String>> rows = new BufferedReader(new InputStreamReader(in, UTF_8))
                    .lines()
                    .filter(line -> !line.isBlank() && !line.startsWith("#"))
                    .map(line -> row(line, names.size()))
                    .iterator();
            reader.accept(Records.of(NAME, names, rows, options));
        } else {
            in.reset();
            Records.read(in, NAME, 0, options.with(ReadOptions.LIVE, true), reader);
        }
    }

    private static List<String> row(String line, int width) {
        List<String> cells = cells(line);
        if (cells.size() != width) {
            throw new DataException(
                    NAME + " has " + Messages.count(width, "column") + ", but the row " + Messages.quote(line) + " has "
                            + cells.size() + "; correct it, or name the layout with --delimiter and --decimal");
        }
        return cells;
    }

    /** Splits a line at the commas outside quotes. Two quotes within quotes stand for one. */
    private static List<String> cells(String line) {
        List<String> cells = new ArrayList<>();
        boolean quoted = false;
        for (int at = 0, start = 0; at <= line.length(); at++) {
            if (at == line.length() || (line.charAt(at) == ',' && !quoted)) {
                String cell = line.substring(start, at).strip();
                boolean inQuotes = cell.length() > 1 && cell.startsWith("\"") && cell.endsWith("\"");
                cells.add(inQuotes ? cell.substring(1, cell.length() - 1).replace("\"\"", "\"") : cell);
                start = at + 1;
            } else if (line.charAt(at) == '"') {
                quoted = !quoted;
            }
        }
        return cells;
    }
}
