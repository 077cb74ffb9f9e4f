package dev.ansatz.core.internal.read.text;

import dev.ansatz.core.DataException;
import dev.ansatz.core.internal.read.cells.Limits;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.Reader;
import org.jspecify.annotations.Nullable;

/** Reads text line by line. Unlike {@link BufferedReader#readLine}, it gives up on a line without end. */
public final class TextLines {
    private final String source;
    private final Reader text;
    private final char[] buffer = new char[1 << 16];
    private int at;
    private int end;
    private int number;
    private boolean afterReturn;

    public TextLines(String source, Reader text) {
        this.source = source;
        this.text = text;
    }

    /** Returns the next line, stripped, that is neither blank nor starts with the comment sign; or null at the end. */
    @Nullable
    String next(char comment) throws IOException {
        for (long skipped = 0; hasMore(); skipped++) {
            String line = readLine().strip();
            if (!line.isEmpty() && line.charAt(0) != comment) {
                return line;
            }
            Limits.requireFewSkipped(source, skipped);
        }
        return null;
    }

    /** Returns the number of the last line. */
    int number() {
        return number;
    }

    String where() {
        return source + ", line " + number;
    }

    /** Returns an error about the last line. */
    DataException error(String problem) {
        return new DataException(where() + ": " + problem);
    }

    private String readLine() throws IOException {
        number++;
        StringBuilder line = new StringBuilder();
        while (hasMore()) {
            int from = at;
            while (at < end && buffer[at] != '\n' && buffer[at] != '\r') {
                at++;
            }
            line.append(buffer, from, at - from);
            if (line.length() > Limits.LINE_CHARACTERS) {
                throw Limits.lineTooLong(where());
            }
            if (at < end) {
                afterReturn = buffer[at++] == '\r';
                break;
            }
        }
        return line.toString();
    }

    private boolean hasMore() throws IOException {
        if (at == end) {
            at = 0;
            end = Math.max(0, text.read(buffer));
        }
        if (afterReturn && at < end) {
            afterReturn = false;
            at += buffer[at] == '\n' ? 1 : 0;
            return hasMore();
        }
        return at < end;
    }
}
