package dev.ansatz.core.data;

import dev.ansatz.core.internal.read.cells.DoubleList;
import dev.ansatz.core.internal.read.cells.RowBatch;
import dev.ansatz.core.toolkit.format.Heading;
import java.util.List;
import java.util.Optional;

/**
 * Where the rows of a table came from, so that a message can point at one.
 *
 * @param source the file's name, or "the table"
 * @param rowWord "line" or "row"
 * @param lines the number of each row there
 * @param named whether the columns' names came from the source
 * @param allLines the number of each row before any were selected
 * @param image the shape of the image that the source gave each row, if it did
 */
record Origin(
        String source,
        String rowWord,
        DoubleList lines,
        boolean named,
        DoubleList allLines,
        Optional<ImageShape> image) {
    static Origin of(RowBatch batch) {
        Heading heading = batch.heading();
        List<Integer> sides = heading.rowShape();
        Optional<ImageShape> image =
                sides.size() == 2 ? Optional.of(new ImageShape(sides.get(0), sides.get(1))) : Optional.empty();
        return new Origin(heading.source(), heading.rowWord(), batch.lines(), heading.named(), batch.lines(), image);
    }

    static Origin inMemory(int rows) {
        DoubleList lines = DoubleList.of(rows, row -> row + 1);
        return new Origin("the table", "row", lines, true, lines, Optional.empty());
    }

    int line(int row) {
        return (int) lines.get(row);
    }

    String where(int row) {
        return source + ", " + rowWord + " " + line(row);
    }

    Origin select(int[] rows) {
        return new Origin(source, rowWord, DoubleList.of(rows.length, i -> line(rows[i])), named, allLines, image);
    }
}
