package dev.ansatz.core.data;

import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * Where the rows of a table came from, so that a message can point at one.
 *
 * @param source the file's name, or "the table"
 * @param rowWord "line" or "row"
 * @param lines the number of each row there
 * @param named whether the columns' names came from the source
 */
record Origin(String source, String rowWord, int[] lines, boolean named) {
    static Origin inMemory(int rows) {
        return new Origin("the table", "row", IntStream.rangeClosed(1, rows).toArray(), true);
    }

    String where(int row) {
        return source + ", " + rowWord + " " + lines[row];
    }

    Origin select(int[] rows) {
        return new Origin(
                source, rowWord, Arrays.stream(rows).map(row -> lines[row]).toArray(), named);
    }
}
