package dev.ansatz.core.internal;

import com.fasterxml.jackson.core.io.NumberOutput;
import java.io.EOFException;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.MathContext;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.text.Normalizer;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Turns numbers and names into text for people, the same in every locale. */
public final class Words {
    private static final int MOST_LISTED = 8;
    private static final int LONGEST_QUOTE = 60;

    private Words() {}

    /** Returns the shortest text that reads back as the value, without ".0" after a whole number. */
    public static String number(double value) {
        if (value == Math.rint(value) && Math.abs(value) < 1e15) {
            return Long.toString((long) value);
        }
        return NumberOutput.toString(value, true);
    }

    /** Returns the value to a number of significant digits, keeping all digits before the point. */
    public static String rounded(double value, int digits) {
        double size = Math.abs(value);
        if (!Double.isFinite(value) || value == 0) {
            return number(value);
        }
        if (size < 1e-4 || size >= 1e12) {
            return String.format(Locale.ROOT, "%." + (digits - 1) + "e", value).replaceFirst("\\.?0*e", "e");
        }
        int wholeDigits = (int) Math.log10(size) + 1;
        MathContext precision = new MathContext(Math.max(digits, wholeDigits));
        return BigDecimal.valueOf(value).round(precision).stripTrailingZeros().toPlainString();
    }

    /** Returns "1 row" or "3 rows". */
    public static String count(long count, String noun) {
        String plural = noun.endsWith("s") ? "es" : "s";
        return count + " " + noun + (count == 1 ? "" : plural);
    }

    /** Quotes a user's text for a message, shortened and without control characters. */
    public static String quote(String text) {
        String shown = text.length() > LONGEST_QUOTE ? text.substring(0, LONGEST_QUOTE) + "..." : text;
        return "'" + printable(shown) + "'";
    }

    /** Replaces line breaks and terminal escapes by spaces. */
    public static String printable(String text) {
        return text.replaceAll("\\p{Cc}", " ");
    }

    /** Quotes the first few names. */
    public static String list(Collection<String> names) {
        String shown = names.stream().limit(MOST_LISTED).map(Words::quote).collect(Collectors.joining(", "));
        return names.size() > MOST_LISTED ? shown + " and " + (names.size() - MOST_LISTED) + " more" : shown;
    }

    /** Returns the form in which two names are equal if they differ only in case, spacing or Unicode composition. */
    public static String fold(String name) {
        String composed = Normalizer.normalize(name, Normalizer.Form.NFKC);
        return composed.strip().replaceAll("\\s+", " ").toLowerCase(Locale.ROOT);
    }

    /** Returns "did you mean 'x'?" if one known name is close to the wrong one, and else the choices. */
    public static String suggest(String wrong, Collection<String> known) {
        String folded = fold(wrong);
        int allowedEdits = Math.max(2, folded.length() / 3);
        return known.stream()
                .filter(name -> Math.abs(name.length() - folded.length()) <= allowedEdits)
                .min(Comparator.comparingInt(name -> editDistance(folded, fold(name))))
                .filter(name -> editDistance(folded, fold(name)) <= Math.min(allowedEdits, name.length() - 1))
                .map(name -> "did you mean " + quote(name) + "?")
                .orElseGet(() -> known.isEmpty() ? "there are none" : "choose from " + list(known));
    }

    /** Returns an enum constant as flags and files spell it: in lower case, with hyphens. */
    public static String constant(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** Returns the spelling of each constant of an enum. */
    public static <E extends Enum<E>> List<String> constants(Class<E> type) {
        return Arrays.stream(type.getEnumConstants()).map(Words::constant).toList();
    }

    /** Returns the constant of this spelling, or throws with the nearest one. */
    public static <E extends Enum<E>> E parseConstant(Class<E> type, String text) {
        int index = constants(type).indexOf(fold(text));
        if (index < 0) {
            throw new IllegalArgumentException(quote(text) + " is not known; " + suggest(text, constants(type)));
        }
        return type.getEnumConstants()[index];
    }

    /** Returns why an operation on a file failed, without the path and class name that Java puts in. */
    public static String reason(IOException failure) {
        if (failure instanceof NoSuchFileException) {
            return "no such file or folder";
        }
        if (failure instanceof AccessDeniedException) {
            return "permission denied";
        }
        if (failure instanceof EOFException) {
            return "the file ends too early";
        }
        String reason = failure instanceof FileSystemException system ? system.getReason() : failure.getMessage();
        return reason == null ? failure.getClass().getSimpleName() : printable(reason);
    }

    private static int editDistance(String from, String to) {
        int[] previous = IntStream.rangeClosed(0, to.length()).toArray();
        for (int i = 1; i <= from.length(); i++) {
            int[] current = new int[to.length() + 1];
            current[0] = i;
            for (int j = 1; j <= to.length(); j++) {
                int replace = previous[j - 1] + (from.charAt(i - 1) == to.charAt(j - 1) ? 0 : 1);
                current[j] = Math.min(replace, 1 + Math.min(previous[j], current[j - 1]));
            }
            previous = current;
        }
        return previous[to.length()];
    }
}
