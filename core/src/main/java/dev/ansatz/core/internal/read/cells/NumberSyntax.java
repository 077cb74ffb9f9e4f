package dev.ansatz.core.internal.read.cells;

import com.fasterxml.jackson.core.io.NumberInput;
import java.util.Arrays;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.DoubleStream;

/** A way to write numbers: a decimal mark, and the signs that may separate thousands beside it. */
public enum NumberSyntax {
    POINT('.', ','),
    COMMA(',', '.');

    /** A whole number of this many digits, and a power of ten up to this one, are exact as doubles. */
    private static final int EXACT_DIGITS = 15;

    private static final double[] POWERS_OF_TEN = DoubleStream.iterate(1, power -> 10 * power)
            .limit(EXACT_DIGITS + 1L)
            .toArray();
    private static final int LONGEST_NUMBER = 400;
    private static final Pattern INFINITE = Pattern.compile("(?i)[+-]?(inf|infinity|∞)");

    private final char mark;
    private final Pattern grouped;

    NumberSyntax(char mark, char otherMark) {
        this.mark = mark;
        // Groups of two before the last one are the Indian way.
        this.grouped = Pattern.compile("[+-]?[1-9]\\d{0,2}([" + otherMark
                + " '\u2019\u00a0\u202f\u2009])((\\d{3}\\1)*|(\\d{2}\\1)+)\\d{3}([" + mark + "]\\d*)?");
    }

    public static NumberSyntax of(char mark) {
        return mark == ',' ? COMMA : POINT;
    }

    /** Tells whether the cell is a number in either syntax. */
    public static boolean isNumber(CellRow line, int cell) {
        return !Double.isNaN(POINT.parse(line, cell)) || !Double.isNaN(COMMA.parse(line, cell));
    }

    /** Reads a number from a format that knows no locale, or returns NaN. */
    public static double parseMachineWritten(String text) {
        return POINT.parsePlain(text.toCharArray(), 0, text.length());
    }

    /** Returns the nearest double, or NaN if the cell is not a number. */
    public double parse(CellRow line, int cell) {
        if (line.isEmpty(cell)) {
            return Double.NaN;
        }
        NumberSyntax syntax = line.isTyped(cell) ? POINT : this;
        double value = syntax.parsePlain(line.characters(), line.from(cell), line.to(cell));
        return Double.isNaN(value) ? parseDecorated(line.text(cell)) : value;
    }

    /** Reads a sign, digits with at most one mark, and an exponent; returns NaN for anything else. */
    double parsePlain(char[] text, int from, int to) {
        int start = from < to && (text[from] == '-' || text[from] == '+') ? from + 1 : from;
        long mantissa = 0;
        int markAt = -1;
        int at = start;
        for (; at < to; at++) {
            int digit = text[at] - '0';
            if (digit >= 0 && digit <= 9) {
                mantissa = 10 * mantissa + digit;
            } else if (text[at] == mark && markAt < 0) {
                markAt = at;
            } else {
                break;
            }
        }
        int digits = at - start - (markAt < 0 ? 0 : 1);
        if (digits == 0) {
            return Double.NaN;
        }
        if (at < to || digits > EXACT_DIGITS) {
            return at == to || isExponent(text, at, to) ? parseLong(text, from, to, markAt) : Double.NaN;
        }
        return signed(text[from], mantissa, markAt < 0 ? 0 : to - markAt - 1);
    }

    /** Returns ±mantissa / 10^decimals. Both are exact as doubles, so the one division rounds correctly. */
    private static double signed(char first, long mantissa, int decimals) {
        double size = mantissa / POWERS_OF_TEN[decimals];
        return first == '-' ? -size : size;
    }

    private double parseLong(char[] text, int from, int to, int markAt) {
        if (to - from > LONGEST_NUMBER) {
            return Double.NaN;
        }
        if (mark == '.' || markAt < 0) {
            return NumberInput.parseDouble(text, from, to - from, true);
        }
        char[] withPoint = Arrays.copyOfRange(text, from, to);
        withPoint[markAt - from] = '.';
        return NumberInput.parseDouble(withPoint, true);
    }

    private static boolean isExponent(char[] text, int from, int to) {
        int at = from + 1 < to && (text[from + 1] == '-' || text[from + 1] == '+') ? from + 2 : from + 1;
        boolean valid = (text[from] == 'e' || text[from] == 'E') && at < to;
        for (; valid && at < to; at++) {
            valid = text[at] >= '0' && text[at] <= '9';
        }
        return valid;
    }

    /** Reads thousands separators, the typographic minus, and infinities. */
    private double parseDecorated(String cell) {
        if (cell.length() > LONGEST_NUMBER || "0123456789+-\u2212iI∞".indexOf(cell.charAt(0)) < 0) {
            return Double.NaN;
        }
        String text = cell.replace('\u2212', '-');
        if (INFINITE.matcher(text).matches()) {
            return text.startsWith("-") ? Double.NEGATIVE_INFINITY : Double.POSITIVE_INFINITY;
        }
        Matcher groups = grouped.matcher(text);
        char[] plain = (groups.matches() ? text.replace(groups.group(1), "") : text).toCharArray();
        return parsePlain(plain, 0, plain.length);
    }
}
