package dev.ansatz.core.internal.read;

import dev.ansatz.core.internal.Words;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Collects the cells of one column. Numbers cost eight bytes each; text is kept only once there is a reason. */
final class ColumnBuilder {
    /** Short chunks, not one growing array: the collector can move them, and nothing is copied on the way. */
    private static final int LONGEST_CHUNK = 1 << 14;

    private static final int BYTES_PER_WORD = 96;
    private static final Pattern NUMBER_WITH_SIGN =
            Pattern.compile("[-(]?\\p{Sc}\\s?[-\\d.,]+\\)?|[-+\\d.,]+\\h?[%\\p{Sc}]");

    private final boolean alwaysText;
    private final List<double[]> fullChunks = new ArrayList<>();
    private double[] chunk = new double[2];
    private int usedOfChunk;
    private int size;
    private @Nullable Spellings spellings;

    /** The text of every cell, with each different text stored once. */
    private static final class Spellings {
        private final List<String> cells = new ArrayList<>();
        private final Map<String, String> numbers = new HashMap<>();
        private final Map<String, String> words = new HashMap<>();
        private int numbersLessWords;
        private long bytes;

        void add(String text, boolean isNumber) {
            String known = text.isEmpty() ? "" : (isNumber ? numbers : words).putIfAbsent(text, text);
            cells.add(known == null ? text : known);
            numbersLessWords += text.isEmpty() ? 0 : isNumber ? 1 : -1;
            bytes += 2 * Integer.BYTES + (known == null ? BYTES_PER_WORD + 2L * text.length() : 0);
        }

        Cells.Kind kind() {
            if (words.isEmpty()) {
                return Cells.Kind.NUMBERS;
            }
            boolean meantAsNumbers = numbersLessWords >= 0
                    || numbers.size() > words.size()
                    || words.keySet().stream().allMatch(NUMBER_WITH_SIGN.asMatchPredicate());
            return meantAsNumbers ? Cells.Kind.MIXED : Cells.Kind.TEXT;
        }
    }

    ColumnBuilder(boolean alwaysText) {
        this.alwaysText = alwaysText;
        this.spellings = alwaysText ? new Spellings() : null;
    }

    /** Adds a cell of a line, whose value is NaN unless it is a number. */
    void add(Line line, int cell, double value) {
        boolean isNumber = !Double.isNaN(value);
        if (spellings == null && (isNumber ? !losesSpelling(line, cell, value) : line.isGap(cell))) {
            append(value);
        } else {
            add(isNumber || !line.isGap(cell) ? line.text(cell) : "", value);
        }
    }

    /** Adds a cell with its spelling. */
    void add(String text, double value) {
        spellings().add(text, !Double.isNaN(value));
        append(value);
    }

    /** Adds a number, or NaN for a gap. */
    void add(double value) {
        if (spellings != null) {
            spellings.add(Double.isNaN(value) ? "" : Words.number(value), true);
        }
        append(value);
    }

    long bytes() {
        return (long) size * Double.BYTES + (spellings == null ? 0 : spellings.bytes);
    }

    /** Returns the column, and lets go of the chunks. */
    Cells finish() {
        double[] numbers = numbers();
        fullChunks.clear();
        if (spellings == null) {
            return Cells.ofNumbers(numbers);
        }
        return new Cells(
                numbers, spellings.cells.toArray(String[]::new), alwaysText ? Cells.Kind.TEXT : spellings.kind());
    }

    /** Codes such as 007, and whole numbers too long for a double, must come back as they were written. */
    private static boolean losesSpelling(Line line, int cell, double value) {
        int from = line.from(cell);
        char[] text = line.characters();
        boolean padded = line.to(cell) - from > 1 && text[from] == '0' && Character.isDigit(text[from + 1]);
        return padded || Math.abs(value) >= 1e15;
    }

    private Spellings spellings() {
        if (spellings == null) {
            spellings = new Spellings();
            for (double earlier : numbers()) {
                spellings.add(Double.isNaN(earlier) ? "" : Words.number(earlier), true);
            }
        }
        return spellings;
    }

    private void append(double value) {
        if (usedOfChunk == chunk.length) {
            fullChunks.add(chunk);
            chunk = new double[Math.min(LONGEST_CHUNK, Math.max(2, size / 4))];
            usedOfChunk = 0;
        }
        chunk[usedOfChunk++] = value;
        size++;
    }

    private double[] numbers() {
        double[] all = new double[size];
        int at = 0;
        for (double[] full : fullChunks) {
            System.arraycopy(full, 0, all, at, full.length);
            at += full.length;
        }
        System.arraycopy(chunk, 0, all, at, usedOfChunk);
        return all;
    }
}
