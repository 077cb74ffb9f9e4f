package dev.ansatz.core.internal.read.cells;

import dev.ansatz.core.toolkit.NumberText;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Collects the cells of one column. Numbers cost eight bytes each; text is kept only once there is a reason. */
public final class ColumnBuilder {

    private static final int BYTES_PER_WORD = 96;
    private static final Pattern NUMBER_WITH_SIGN =
            Pattern.compile("[-(]?\\p{Sc}\\s?[-\\d.,]+\\)?|[-+\\d.,]+\\h?[%\\p{Sc}]");

    private final boolean alwaysText;
    private final DoubleList numbers = new DoubleList();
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

    public ColumnBuilder(boolean alwaysText) {
        this.alwaysText = alwaysText;
        this.spellings = alwaysText ? new Spellings() : null;
    }

    /** Adds a cell of a line, whose value is NaN unless it is a number. */
    public void add(CellRow line, int cell, double value) {
        boolean isNumber = !Double.isNaN(value);
        if (spellings == null && (isNumber ? !losesSpelling(line, cell, value) : line.isMissing(cell))) {
            numbers.add(value);
        } else {
            add(isNumber || !line.isMissing(cell) ? line.text(cell) : "", value);
        }
    }

    /** Adds a cell with its spelling. */
    public void add(String text, double value) {
        spellings().add(text, !Double.isNaN(value));
        numbers.add(value);
    }

    /** Adds a number, or NaN for a missing value. */
    public void add(double value) {
        if (spellings != null) {
            spellings.add(Double.isNaN(value) ? "" : NumberText.shortest(value), true);
        }
        numbers.add(value);
    }

    long bytes() {
        return (long) numbers.size() * Double.BYTES + (spellings == null ? 0 : spellings.bytes);
    }

    public Cells finish() {
        if (spellings == null) {
            return Cells.ofNumbers(numbers);
        }
        return new Cells(
                numbers, spellings.cells.toArray(String[]::new), alwaysText ? Cells.Kind.TEXT : spellings.kind());
    }

    /** Codes such as 007, and whole numbers too long for a double, must come back as they were written. */
    private static boolean losesSpelling(CellRow line, int cell, double value) {
        int from = line.from(cell);
        char[] text = line.characters();
        boolean padded = line.to(cell) - from > 1 && text[from] == '0' && Character.isDigit(text[from + 1]);
        return padded || Math.abs(value) >= 1e15;
    }

    private Spellings spellings() {
        if (spellings == null) {
            spellings = new Spellings();
            for (double earlier : numbers.toArray()) {
                spellings.add(Double.isNaN(earlier) ? "" : NumberText.shortest(earlier), true);
            }
        }
        return spellings;
    }
}
