package dev.ansatz.core.data;

import dev.ansatz.core.internal.read.Numbers;

/**
 * Where the rows of a table came from, so that a message can point at one.
 *
 * @param source the file's name, or "the table"
 * @param rowWord "line" or "row"
 * @param lines the number of each row there
 * @param named whether the columns' names came from the source
 * @param allLines the number of each row before any were selected
 */
record Origin(String source, String rowWord, Numbers lines, boolean named, Numbers allLines) {
    Origin(String source, String rowWord, Numbers lines, boolean named) {
        this(source, rowWord, lines, named, lines);
    }

    static Origin inMemory(int rows) {
        return new Origin("the table", "row", Numbers.of(rows, row -> row + 1), true);
    }

    int line(int row) {
        return (int) lines.get(row);
    }

    String where(int row) {
        return source + ", " + rowWord + " " + line(row);
    }

    Origin select(int[] rows) {
        return new Origin(source, rowWord, Numbers.of(rows.length, i -> line(rows[i])), named, allLines);
    }
}
