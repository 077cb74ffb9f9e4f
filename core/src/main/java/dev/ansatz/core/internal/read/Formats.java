package dev.ansatz.core.internal.read;

import dev.ansatz.core.DataException;
import java.io.BufferedReader;
import java.io.IOException;

/** Recognises a file by its content, so that names and pipes make no difference. */
public final class Formats {
    private static final int SAMPLE_CHARACTERS = 1 << 16;
    private static final int SAMPLE_LINES = 12;
    private static final int LONGEST_SAMPLE = 1 << 20;

    private Formats() {}

    /** Starts to read a table. */
    public static Batches open(Source source, ReadOptions options) throws IOException {
        BufferedReader text = new BufferedReader(new TextDecoder(source), SAMPLE_CHARACTERS);
        String sample = sample(text);
        if (sample.indexOf('\0') >= 0) {
            throw new DataException(source.name() + " is not a table in a known format; save it as CSV");
        }
        char delimiter =
                options.delimiter != null ? options.delimiter : Delimiters.guess(source.name(), sample, options);
        Lines lines =
                new DelimitedLines(source.name(), text, delimiter, Delimiters.hasSpacesAroundQuotes(sample, delimiter));
        return new LineTable(source, lines, "line", delimiter, options);
    }

    /** Returns the first whole lines of the text without consuming them. */
    private static String sample(BufferedReader text) throws IOException {
        text.mark(LONGEST_SAMPLE + SAMPLE_CHARACTERS);
        StringBuilder sample = new StringBuilder();
        char[] buffer = new char[SAMPLE_CHARACTERS];
        int read = text.read(buffer);
        while (read >= 0) {
            sample.append(buffer, 0, read);
            if (sample.length() >= LONGEST_SAMPLE
                    || (sample.length() >= SAMPLE_CHARACTERS
                            && sample.toString().lines().count() > SAMPLE_LINES)) {
                break;
            }
            read = text.read(buffer);
        }
        text.reset();
        int lastBreak = Math.max(sample.lastIndexOf("\n"), sample.lastIndexOf("\r"));
        return read < 0 || lastBreak < 0 ? sample.toString() : sample.substring(0, lastBreak);
    }
}
