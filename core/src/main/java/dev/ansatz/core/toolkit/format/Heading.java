package dev.ansatz.core.toolkit.format;

import java.util.List;

/**
 * What all rows of a file have in common.
 *
 * @param source the file's name, for messages
 * @param rowWord "line" or "row", whichever the user would look for
 * @param names a different name for each column
 * @param named whether the names come from the file
 * @param hasIndex whether the first column only numbers or names the rows
 * @param notices what was guessed or passed over
 * @param rowShape the lengths of the axes that each row was flattened from, if there were any
 */
public record Heading(
        String source,
        String rowWord,
        List<String> names,
        boolean named,
        boolean hasIndex,
        List<String> notices,
        List<Integer> rowShape) {
    /** Creates the heading of rows that were not flattened from several axes. */
    public Heading(
            String source, String rowWord, List<String> names, boolean named, boolean hasIndex, List<String> notices) {
        this(source, rowWord, names, named, hasIndex, notices, List.of());
    }
}
