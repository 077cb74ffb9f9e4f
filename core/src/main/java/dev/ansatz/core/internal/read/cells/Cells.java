package dev.ansatz.core.internal.read.cells;

import dev.ansatz.core.toolkit.NumberText;
import java.util.Arrays;

/**
 * The cells of one column.
 *
 * @param numbers each cell's value, NaN for a missing value or a word
 * @param texts each cell as it was spelt, "" for a missing value; no entries at all if the numbers say everything
 * @param kind what the column as a whole holds
 */
public record Cells(DoubleList numbers, String[] texts, Kind kind) {
    private static final String[] NO_TEXTS = {};

    /** What a column holds. */
    public enum Kind {
        NUMBERS,
        TEXT,
        /** Numbers with stray words among them: fine as a label or id, a mistake as a feature. */
        MIXED
    }

    /** Returns cells that hold only numbers and missing values. */
    public static Cells ofNumbers(DoubleList numbers) {
        return new Cells(numbers, NO_TEXTS, Kind.NUMBERS);
    }

    /** Takes over an array of words. */
    public static Cells ofTexts(String[] texts) {
        return new Cells(DoubleList.of(texts.length, row -> Double.NaN), texts, Kind.TEXT);
    }

    /** Returns a cell as text, "" for a missing value. */
    public String text(int row) {
        if (texts.length > 0) {
            return texts[row];
        }
        return Double.isNaN(numbers.get(row)) ? "" : NumberText.shortest(numbers.get(row));
    }

    /** Tells whether a cell is a missing value. */
    public boolean isMissing(int row) {
        return texts.length > 0 ? texts[row].isEmpty() : Double.isNaN(numbers.get(row));
    }

    /** Returns the cells of these rows. */
    public Cells select(int[] rows) {
        DoubleList someNumbers = DoubleList.of(rows.length, i -> numbers.get(rows[i]));
        String[] someTexts = new String[texts.length > 0 ? rows.length : 0];
        Arrays.setAll(someTexts, i -> texts[rows[i]]);
        return new Cells(someNumbers, someTexts, kind);
    }
}
