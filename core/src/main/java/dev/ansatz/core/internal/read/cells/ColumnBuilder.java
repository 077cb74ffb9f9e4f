package dev.ansatz.core.internal.read.cells;

import dev.ansatz.core.toolkit.NumberText;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Collects the cells of one column. It keeps their texts only once a cell needs more than its number. */
public final class ColumnBuilder {

    private static final int BYTES_PER_WORD = 96;
    /** A number with a currency or a percent sign, which is meant as a number even if it cannot be read as one. */
    private static final Pattern NUMBER_WITH_SIGN =
            Pattern.compile("[-(]?\\p{Sc}\\s?[-\\d.,]+\\)?|[-+\\d.,]+\\h?[%\\p{Sc}]");

    /** A code such as C536379, A/5 21171 or 85123A, which is too unlike a number to be a mistyped one. */
    private static final Pattern CODE = Pattern.compile("\\p{Lu}.*\\d{3}.*|\\d{4,}\\p{Lu}{1,2}");

    private static final Pattern DIGITS = Pattern.compile("\\d+");

    private final boolean alwaysText;
    private final DoubleList numbers = new DoubleList();
    private final Map<String, BitSet> markerWords = new HashMap<>(0);
    private final TrailingZeros trailingZeros = new TrailingZeros();
    private boolean quotedWord;
    private boolean quotedMarker;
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
            if (holdsCodes()) {
                return Cells.Kind.TEXT;
            }
            boolean meantAsNumbers = numbersLessWords >= 0
                    || numbers.size() > words.size()
                    || words.keySet().stream().allMatch(NUMBER_WITH_SIGN.asMatchPredicate());
            return meantAsNumbers ? Cells.Kind.MIXED : Cells.Kind.TEXT;
        }

        /** Tells whether most words are codes, and the numbers are codes that happen to have no letter. */
        private boolean holdsCodes() {
            return 2 * words.keySet().stream().filter(CODE.asMatchPredicate()).count() > words.size()
                    && numbers.keySet().stream().allMatch(DIGITS.asMatchPredicate())
                    && 2
                                    * numbers.keySet().stream()
                                            .filter(number -> number.length() >= 3)
                                            .count()
                            >= numbers.size();
        }
    }

    public ColumnBuilder(boolean alwaysText) {
        this.alwaysText = alwaysText;
        this.spellings = alwaysText ? new Spellings() : null;
    }

    /** Adds a cell of a line, whose value is NaN unless it is a number. */
    public void add(CellRow line, int cell, double value) {
        if (!Double.isNaN(value)) {
            if (spellings == null && !losesSpelling(line, cell, value)) {
                noteTrailingZeros(line, cell, value);
                numbers.add(value);
            } else {
                add(line.text(cell), value);
            }
        } else if (line.isMissing(cell)) {
            // A row with NA in several cells uses it for missing values. For speed, a column of numbers skips that
            // test.
            if (!line.hasGivenMarkers()
                    && MarkerWords.isWord(line.text(cell))
                    && (line.isQuoted(cell) || (numbers.size() > 0 && spellings == null) || !line.isRepeated(cell))) {
                quotedMarker |= line.isQuoted(cell);
                markerWords
                        .computeIfAbsent(line.text(cell), word -> new BitSet())
                        .set(numbers.size());
            }
            add(Double.NaN);
        } else {
            quotedWord |= line.isQuoted(cell);
            add(line.text(cell), value);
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

    /** Returns about how much memory the cells take. */
    public long bytes() {
        return (long) numbers.size() * Double.BYTES + trailingZeros.bytes() + (spellings == null ? 0 : spellings.bytes);
    }

    /** Decides from all cells what the column holds. */
    public Cells finish() {
        // R quotes every text, and leaves the NA of a missing value bare.
        MarkerWords markers = markerWords.isEmpty() || (quotedWord && !quotedMarker)
                ? MarkerWords.NONE
                : new MarkerWords(markerWords);
        if (spellings == null) {
            return new Cells(numbers, new String[0], Cells.Kind.NUMBERS, trailingZeros, markers);
        }
        Cells.Kind kind = alwaysText ? Cells.Kind.TEXT : spellings.kind();
        Cells cells = new Cells(numbers, spellings.cells.toArray(String[]::new), kind, new TrailingZeros(), markers);
        return kind == Cells.Kind.TEXT ? cells.readAs(markers.valuesAmong(spellings.words.keySet())) : cells;
    }

    /** Remembers the zeros that end a fraction, since as labels 3.1 and 3.10 differ. A byte is cheaper than a text. */
    private void noteTrailingZeros(CellRow line, int cell, double value) {
        char[] text = line.characters();
        int end = line.to(cell);
        if (text[end - 1] != '0' || value == Math.rint(value)) {
            return;
        }
        int zeros = 1;
        while (text[end - 1 - zeros] == '0') {
            zeros++;
        }
        for (int i = end - 1 - zeros; i > line.from(cell); i--) {
            if (text[i] == 'e' || text[i] == 'E') {
                return;
            }
        }
        trailingZeros.record(numbers.size(), zeros);
    }

    /** Tells whether a double would lose how a number is written: a leading zero, as in 007, or too many digits. */
    private static boolean losesSpelling(CellRow line, int cell, double value) {
        int from = line.from(cell);
        char[] text = line.characters();
        boolean padded = line.to(cell) - from > 1 && text[from] == '0' && Character.isDigit(text[from + 1]);
        return padded || Math.abs(value) >= 1e15;
    }

    private Spellings spellings() {
        if (spellings == null) {
            spellings = new Spellings();
            for (int row = 0; row < numbers.size(); row++) {
                spellings.add(Cells.spell(numbers.get(row), trailingZeros.get(row)), true);
            }
        }
        return spellings;
    }
}
