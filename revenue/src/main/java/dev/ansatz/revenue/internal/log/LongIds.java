package dev.ansatz.revenue.internal.log;

import dev.ansatz.core.DataException;
import dev.ansatz.core.toolkit.Messages;
import java.io.Serializable;
import java.util.TreeSet;

/** Detects long numeric ids that went through a spreadsheet, which keeps 15 digits and writes zeros for the rest. */
final class LongIds implements Serializable {
    private static final int KEPT_DIGITS = 15;

    /** So many zeros in a row are no chance. */
    private static final int TELLING_ZEROS = 6;

    private final TreeSet<String> rounded = new TreeSet<>();
    private boolean someAreExact;

    void add(String id) {
        if (id.length() > KEPT_DIGITS && !someAreExact && id.charAt(0) != '0' && isNumber(id)) {
            someAreExact = id.chars().skip(KEPT_DIGITS).anyMatch(digit -> digit != '0');
            keep(id);
        }
    }

    void addAll(LongIds other) {
        someAreExact |= other.someAreExact;
        other.rounded.forEach(this::keep);
    }

    void requireExact() {
        if (!someAreExact
                && rounded.stream().mapToInt(id -> id.length() - KEPT_DIGITS).sum() >= TELLING_ZEROS) {
            throw new DataException("all long ids, such as " + Messages.quote(rounded.first())
                    + ", have zeros after their 15th digit, as a spreadsheet leaves them, so users"
                    + " cannot be told apart;"
                    + " use the file as it was exported, or import the column as text");
        }
    }

    private void keep(String id) {
        if (rounded.add(id) && rounded.size() > TELLING_ZEROS) {
            rounded.pollLast();
        }
    }

    private static boolean isNumber(String id) {
        for (int at = 0; at < id.length(); at++) {
            if (id.charAt(at) < '0' || id.charAt(at) > '9') {
                return false;
            }
        }
        return true;
    }
}
