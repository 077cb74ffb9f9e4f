package dev.ansatz.core.toolkit.format;

import java.io.Serializable;
import java.util.List;
import java.util.Map;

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
 * @param uses the columns whose purpose the file itself states
 * @param channels how many channels of a series each row holds, one after the other
 * @param sparse whether the file leaves out zeros, so that a numbered column may be absent
 */
public record Heading(
        String source,
        String rowWord,
        List<String> names,
        boolean named,
        boolean hasIndex,
        List<String> notices,
        List<Integer> rowShape,
        Map<String, Use> uses,
        int channels,
        boolean sparse)
        implements Serializable {

    /** What a file says that a column is for. */
    public enum Use {
        /** What is to be predicted. */
        LABEL,
        /** The name of the row. */
        ID,
        /** An index, which is left out. */
        INDEX
    }

    /** Creates the heading of a file that is not sparse. */
    public Heading(
            String source,
            String rowWord,
            List<String> names,
            boolean named,
            boolean hasIndex,
            List<String> notices,
            List<Integer> rowShape,
            Map<String, Use> uses,
            int channels) {
        this(source, rowWord, names, named, hasIndex, notices, rowShape, uses, channels, false);
    }

    /** Creates the heading of a file that states no column's purpose. */
    public Heading(
            String source,
            String rowWord,
            List<String> names,
            boolean named,
            boolean hasIndex,
            List<String> notices,
            List<Integer> rowShape) {
        this(source, rowWord, names, named, hasIndex, notices, rowShape, Map.of(), 1);
    }

    /** Creates the heading of rows that were not flattened from several axes. */
    public Heading(
            String source, String rowWord, List<String> names, boolean named, boolean hasIndex, List<String> notices) {
        this(source, rowWord, names, named, hasIndex, notices, List.of());
    }

    /** Returns a copy with other names. */
    public Heading withNames(List<String> others) {
        return new Heading(source, rowWord, others, named, hasIndex, notices, rowShape, uses, channels, sparse);
    }

    /** Returns a copy with other notices. */
    public Heading withNotices(List<String> others) {
        return new Heading(source, rowWord, names, named, hasIndex, others, rowShape, uses, channels, sparse);
    }

    /** Tells whether a column is 0, and not missing, in the rows of a file that lacks it. */
    public boolean isZeroIfAbsent(String name) {
        return sparse && name.matches("x\\d+");
    }
}
