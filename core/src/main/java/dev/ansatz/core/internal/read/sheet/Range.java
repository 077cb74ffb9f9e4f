package dev.ansatz.core.internal.read.sheet;

/**
 * A rectangle of cells. Rows count from 1 and columns from 0, and both ends belong to it.
 *
 * @param top its first row
 * @param left its first column
 * @param bottom its last row
 * @param right its last column
 */
record Range(int top, int left, int bottom, int right) {
    private static final int LETTERS = 26;

    /** Reads a reference such as A2:B8. */
    static Range of(String reference) {
        String first = reference.substring(0, Math.max(0, reference.indexOf(':')));
        String last = reference.substring(reference.indexOf(':') + 1);
        return first.isEmpty() ? of(last + ":" + last) : new Range(row(first), column(first), row(last), column(last));
    }

    /** Returns the column of a reference such as B8. */
    static int column(String reference) {
        int column = 0;
        for (int at = 0; at < reference.length() && reference.charAt(at) >= 'A'; at++) {
            column = Math.addExact(
                    Math.multiplyExact(column, LETTERS), Character.toUpperCase(reference.charAt(at)) - 'A' + 1);
        }
        return column - 1;
    }

    /** Returns a reference such as B8. */
    static String reference(int row, int column) {
        StringBuilder letters = new StringBuilder();
        for (int rest = column; rest >= 0; rest = rest / LETTERS - 1) {
            letters.insert(0, (char) ('A' + rest % LETTERS));
        }
        return letters.toString() + row;
    }

    private static int row(String reference) {
        return Integer.parseInt(reference.replaceFirst("^[A-Za-z]+", ""));
    }
}
