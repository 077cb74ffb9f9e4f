package dev.ansatz.core.data;

import dev.ansatz.core.internal.read.cells.DoubleList;
import dev.ansatz.core.internal.read.cells.RowBatch;
import dev.ansatz.core.toolkit.format.Heading;
import dev.ansatz.core.toolkit.io.DataFile;
import java.util.List;
import java.util.Optional;

/**
 * Where the rows of a table came from, so that a message can point at one.
 *
 * @param source the name of the file or folder, or "the table"
 * @param rowWord "line" or "row"
 * @param lines the number of each row there, counted on through all files
 * @param named whether the columns' names came from the source
 * @param allLines the number of each row before any were selected
 * @param rowShape the lengths of the axes that each row was flattened from, if there were any
 * @param channels how many channels of a series the source says that each row holds
 * @param starts the files, if there are several
 */
record Origin(
        String source,
        String rowWord,
        DoubleList lines,
        boolean named,
        DoubleList allLines,
        List<Integer> rowShape,
        int channels,
        FileStarts starts) {

    static Origin of(RowBatch batch, FileStarts starts) {
        Heading heading = batch.heading();
        return new Origin(
                heading.source(),
                heading.rowWord(),
                batch.lines(),
                heading.named(),
                batch.lines(),
                heading.rowShape(),
                heading.channels(),
                starts);
    }

    static Origin inMemory(int rows) {
        DoubleList lines = DoubleList.of(rows, row -> row + 1);
        return new Origin("the table", "row", lines, true, lines, List.of(), 1, FileStarts.NONE);
    }

    /** Returns the shape of each row, if it is that of a grey image. */
    Optional<ImageShape> image() {
        return rowShape.size() == 2 ? Optional.of(new ImageShape(rowShape.get(0), rowShape.get(1))) : Optional.empty();
    }

    /** Returns the shape of each row if it has several axes and just this many values, and else no axes. */
    List<Integer> shapeOf(int values) {
        return rowShape.size() > 1 && rowShape.stream().reduce(1, (a, b) -> a * b) == values
                ? List.copyOf(rowShape)
                : List.of();
    }

    int line(int row) {
        return starts.lineAt(lines.get(row));
    }

    /** Returns a row's file, if the source is a folder or several files. */
    Optional<DataFile> file(int row) {
        return starts.files().isEmpty() ? Optional.empty() : Optional.of(starts.fileAt(lines.get(row)));
    }

    /** Returns " of b.csv", or nothing if the source is one file. */
    String ofFile(int row) {
        return file(row).map(file -> " of " + file.name()).orElse("");
    }

    String where(int row) {
        return file(row).map(file -> file.path().toString()).orElse(source) + ", " + rowWord + " " + line(row);
    }

    Origin select(int[] rows) {
        return new Origin(
                source,
                rowWord,
                DoubleList.of(rows.length, i -> lines.get(rows[i])),
                named,
                allLines,
                rowShape,
                channels,
                starts);
    }
}
