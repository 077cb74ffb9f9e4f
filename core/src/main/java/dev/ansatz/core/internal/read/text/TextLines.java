package dev.ansatz.core.internal.read.text;

import dev.ansatz.core.DataException;
import dev.ansatz.core.internal.read.cells.Limits;
import dev.ansatz.core.toolkit.io.Source;
import java.io.IOException;
import java.io.LineNumberReader;
import java.io.Reader;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The numbered lines of a format that has comments. */
public final class TextLines {
    private static final int SURVEYED_CHARACTERS = 8 << 20;
    private static final int LEAST_WORK_PER_LINE = 64;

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

    /**
     * Reads up to about 8 million more characters, and hands over each line. Returns the share of the file that has
     * then been read: 1 at its end, or 0 if that is not known. A short file may stand for a large table, whose size
     * only its end shows.
     */
    double survey(char comment, Source bytes, Consumer<String> consumer) throws IOException {
        long characters = 0;
        for (String line = next(comment); line != null; line = next(comment)) {
            consumer.accept(line);
            characters += line.length() + LEAST_WORK_PER_LINE;
            if (characters > SURVEYED_CHARACTERS) {
                return bytes.shareRead();
            }
        }
        return 1;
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
