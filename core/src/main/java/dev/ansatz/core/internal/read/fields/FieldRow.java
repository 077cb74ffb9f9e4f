package dev.ansatz.core.internal.read.fields;

import java.math.BigDecimal;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The values of one row. Each is a number, a text, a number with its spelling, or missing. */
public final class FieldRow {
    private final double[] numbers;
    private final @Nullable String[] texts;

    FieldRow(int columns) {
        this.numbers = new double[columns];
        this.texts = new String[columns];
    }

    public void set(int column, double number) {
        numbers[column] = number;
    }

    public void set(int column, String text) {
        texts[column] = text;
    }

    /** Sets a number, and keeps its digits if a double cannot. */
    public void set(int column, BigDecimal number) {
        numbers[column] = number.doubleValue();
        texts[column] = number.precision() > 15 && number.scale() == 0 ? number.toString() : null;
    }

    void clear() {
        Arrays.fill(numbers, Double.NaN);
        Arrays.fill(texts, null);
    }

    double number(int column) {
        return numbers[column];
    }

    @Nullable
    String text(int column) {
        return texts[column];
    }
}
