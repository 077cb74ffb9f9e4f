package dev.ansatz.revenue.money;

import dev.ansatz.core.toolkit.Names;
import java.util.List;

/**
 * The names of a file's columns, in lower case and with spaces between their words.
 *
 * @param names one for each column
 */
record Header(List<String> names) {
    /** The index of a column that the file lacks. */
    static final int ABSENT = -1;

    static Header of(List<String> given) {
        return new Header(given.stream()
                .map(name -> Names.fold(name.replaceAll("(?<=\\p{Ll})(?=\\p{Lu})|[-_.:()]", " ")))
                .toList());
    }

    /** Returns the column with the earliest of these names that the file has, or {@link #ABSENT}. */
    int find(List<String> wanted) {
        return wanted.stream()
                .mapToInt(names::indexOf)
                .filter(column -> column != ABSENT)
                .findFirst()
                .orElse(ABSENT);
    }
}
