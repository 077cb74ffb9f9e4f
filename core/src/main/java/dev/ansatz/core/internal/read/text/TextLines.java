package dev.ansatz.core.internal.read.text;

import dev.ansatz.core.DataException;
import dev.ansatz.core.internal.read.cells.Limits;
import java.io.IOException;
import java.io.LineNumberReader;
import java.io.Reader;
import org.jspecify.annotations.Nullable;

/** The numbered lines of a format that has comments. */
public final class TextLines {
    private final String source;
    private final LineNumberReader text;

    public TextLines(String source, Reader text) {
        this.source = source;
        this.text = new LineNumberReader(text);
    }

    /** Returns the next line, stripped, that is neither blank nor starts with the comment sign; or null at the end. */
    @Nullable
    String next(char comment) throws IOException {
        long skipped = 0;
        for (String line = text.readLine(); line != null; line = text.readLine()) {
            String content = line.strip();
            if (!content.isEmpty() && content.charAt(0) != comment) {
                return content;
            }
            Limits.requireFewSkipped(source, skipped++);
        }
        return null;
    }

    /** Returns the number of the last line. */
    int number() {
        return text.getLineNumber();
    }

    String where() {
        return source + ", line " + number();
    }

    /** Returns an error about the last line. */
    DataException error(String problem) {
        return new DataException(where() + ": " + problem);
    }
}
