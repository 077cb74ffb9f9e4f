package dev.ansatz.core.toolkit;

import com.fasterxml.jackson.core.io.NumberOutput;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Locale;
import java.util.function.Function;

/** Writes and reads numbers as text, the same in every locale. */
public final class NumberText {
    private NumberText() {}

    /** Returns the shortest text that reads back as the value, without ".0" after a whole number. */
    public static String shortest(double value) {
        if (value == Math.rint(value) && Math.abs(value) < 1e15) {
            return Long.toString((long) value);
        }
        return NumberOutput.toString(value, true);
    }

    /** Returns the value to a number of significant digits, keeping all digits before the point. */
    public static String rounded(double value, int digits) {
        double size = Math.abs(value);
        if (!Double.isFinite(value) || value == 0) {
            return shortest(value);
        }
        if (size < 1e-4 || size >= 1e12) {
            return String.format(Locale.ROOT, "%." + (digits - 1) + "e", value).replaceFirst("\\.?0*e", "e");
        }
        int wholeDigits = (int) Math.log10(size) + 1;
        MathContext precision = new MathContext(Math.max(digits, wholeDigits));
        return BigDecimal.valueOf(value).round(precision).stripTrailingZeros().toPlainString();
    }

    /**
     * Reads a decimal number, which may overflow to infinity, or throws an {@link IllegalArgumentException} that quotes
     * the text.
     */
    public static double parseReal(String text) {
        return parse(text, digits -> new BigDecimal(digits).doubleValue(), "a number");
    }

    /** Like {@link #parseReal}, for an {@code int}. */
    public static int parseInteger(String text) {
        return parse(text, Integer::valueOf, "a whole number");
    }

    /** Like {@link #parseReal}, for a {@code long}. */
    public static long parseLong(String text) {
        return parse(text, Long::valueOf, "a whole number");
    }

    private static <N> N parse(String text, Function<String, N> parser, String expected) {
        try {
            return parser.apply(text.strip());
        } catch (NumberFormatException malformed) {
            throw new IllegalArgumentException(Messages.quote(text) + " is not " + expected, malformed);
        }
    }
}
