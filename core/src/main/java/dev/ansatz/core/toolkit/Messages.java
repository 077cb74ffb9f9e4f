package dev.ansatz.core.toolkit;

import java.io.EOFException;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.util.Collection;
import java.util.Comparator;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import org.apache.commons.text.similarity.LevenshteinDistance;

/**
 * Builds the parts of error messages and notices. A message says what is wrong, where, and what to do.
 *
 * <p>The library never names a flag. It writes {@code option `rank`}, or with a value {@code option `header=no`}, and
 * the command line prints that as {@code --rank} or {@code --header no}.
 */
public final class Messages {
    private static final int MOST_LISTED = 8;
    private static final int LONGEST_QUOTE = 60;

    private Messages() {}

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
        String shown = names.stream().limit(MOST_LISTED).map(Messages::quote).collect(Collectors.joining(", "));
        return names.size() > MOST_LISTED ? shown + " and " + (names.size() - MOST_LISTED) + " more" : shown;
    }

    /** Returns "did you mean 'x'?" if one known name is close to the wrong one, and else the choices. */
    public static String suggest(String wrong, Collection<String> known) {
        String folded = Names.fold(wrong);
        LevenshteinDistance limited = new LevenshteinDistance(Math.max(2, folded.length() / 3));
        ToIntFunction<String> edits = name -> limited.apply(folded, Names.fold(name));
        return known.stream()
                .filter(name -> edits.applyAsInt(name) >= 0 && edits.applyAsInt(name) < name.length())
                .min(Comparator.comparingInt(edits))
                .map(name -> "did you mean " + quote(name) + "?")
                .orElseGet(() -> known.isEmpty() ? "there are none" : "choose from " + list(known));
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
}
