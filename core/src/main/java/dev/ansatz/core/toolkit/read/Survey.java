package dev.ansatz.core.toolkit.read;

import dev.ansatz.core.DataException;
import dev.ansatz.core.internal.read.cells.Cells;
import dev.ansatz.core.internal.read.dialect.Notations;
import dev.ansatz.core.internal.read.dialect.Stretch;
import dev.ansatz.core.toolkit.format.Heading;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * One reading of a split.
 *
 * @param split the split, with the progress that was assumed
 * @param outcome what the next split must know, if this is delimited text and reading succeeded
 * @param heading the file's names and the notices, if they are known
 * @param selfDescribing whether the file stores a name with each value
 * @param cells what the cells show of their columns, if there were rows and they were looked at
 * @param signs the currency or percent sign of each column in the first rows, or ""
 * @param error why reading failed, or ""
 */
record Survey(
        FileSplit split,
        Stretch.@Nullable Outcome outcome,
        @Nullable Heading heading,
        boolean selfDescribing,
        List<ColumnEvidence> cells,
        List<String> signs,
        String error)
        implements Serializable {
    /** Reads a split of a table. */
    static Survey ofCells(FileSplit split) {
        try (SplitReader reader = split.reader()) {
            List<ColumnEvidence> cells = new ArrayList<>();
            List<String> signs = List.of();
            Heading heading = null;
            for (RowBlock block = reader.nextBlock(); block != null; block = reader.nextBlock()) {
                heading = block.batch().heading();
                List<Cells> columns = block.batch().columns();
                if (cells.isEmpty()) {
                    signs = Notations.signsOf(columns);
                    columns.forEach(column -> cells.add(new ColumnEvidence()));
                }
                IntStream.range(0, cells.size()).forEach(j -> cells.get(j).add(columns.get(j)));
            }
            return of(split, reader, heading == null ? reader.heading().orElse(null) : heading, cells, signs);
        } catch (DataException fault) {
            return failed(split, fault);
        }
    }

    /** Reads a split only to find where its rows end. */
    static Survey ofLines(FileSplit split) {
        try (SplitReader reader = split.reader()) {
            reader.passOver();
            return of(split, reader, reader.heading().orElse(null), List.of(), List.of());
        } catch (DataException fault) {
            return failed(split, fault);
        }
    }

    /** Tells whether the split would be read alike with another progress than the one that was assumed. */
    boolean holdsFor(Stretch.Progress assumed, Stretch.Progress actual) {
        return outcome == null ? assumed.same(actual) : outcome.holdsFor(assumed, actual);
    }

    List<String> notices() {
        return heading == null ? List.of() : heading.notices();
    }

    private static Survey of(
            FileSplit split,
            SplitReader reader,
            @Nullable Heading heading,
            List<ColumnEvidence> cells,
            List<String> signs) {
        return new Survey(split, reader.outcome().orElse(null), heading, reader.isSelfDescribing(), cells, signs, "");
    }

    private static Survey failed(FileSplit split, DataException fault) {
        return new Survey(split, null, null, false, List.of(), List.of(), String.valueOf(fault.getMessage()));
    }
}
