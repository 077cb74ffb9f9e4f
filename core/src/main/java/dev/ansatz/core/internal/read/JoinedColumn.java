package dev.ansatz.core.internal.read;

import dev.ansatz.core.internal.read.cells.CellRow;
import dev.ansatz.core.internal.read.cells.Cells;
import dev.ansatz.core.internal.read.cells.ColumnBuilder;
import dev.ansatz.core.internal.read.cells.NumberSyntax;
import java.util.BitSet;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Collects one column from several files, as if its cells had stood in one. */
public final class JoinedColumn {
    private final ColumnBuilder all = new ColumnBuilder(false);
    private final CellRow cell = new CellRow("");
    private final double absent;

    /** Starts with the rows before the column appeared. Where it is absent, it is 0 or else missing. */
    JoinedColumn(int earlierRows, boolean zeroIfAbsent) {
        this.absent = zeroIfAbsent ? 0 : Double.NaN;
        add(null, earlierRows);
    }

    /** Returns the cells of a column that has one value throughout a file. */
    public static Cells repeated(String text, int rows) {
        ColumnBuilder column = new ColumnBuilder(false);
        CellRow cell = new CellRow("").holding(text);
        double value = NumberSyntax.parseMachineWritten(text);
        for (int row = 0; row < rows; row++) {
            column.add(cell, 0, value);
        }
        return column.finish();
    }

    /** Adds the cells of a file, or what stands for them if it lacks the column. */
    void add(@Nullable Cells cells, int rows) {
        for (int row = 0; row < rows; row++) {
            if (cells == null) {
                all.add(absent);
            } else {
                addCell(cells, row);
            }
        }
    }

    long bytes() {
        return all.bytes();
    }

    Cells finish(boolean asText) {
        Cells cells = all.finish();
        if (!asText || cells.kind() == Cells.Kind.TEXT) {
            return cells;
        }
        return Cells.ofTexts(
                IntStream.range(0, cells.numbers().size()).mapToObj(cells::text).toArray(String[]::new));
    }

    private void addCell(Cells cells, int row) {
        double value = cells.numbers().get(row);
        if (Double.isNaN(value)) {
            for (Map.Entry<String, BitSet> marker : cells.markerWords().rows().entrySet()) {
                if (marker.getValue().get(row)) {
                    addSpelt(marker.getKey(), value);
                    return;
                }
            }
        }
        if (cells.texts().length > 0) {
            all.add(cells.text(row), cells.kind() == Cells.Kind.TEXT ? Double.NaN : value);
        } else if (cells.trailingZeros().get(row) > 0) {
            addSpelt(cells.text(row), value);
        } else {
            all.add(value);
        }
    }

    private void addSpelt(String text, double value) {
        cell.begin(0);
        cell.add(text);
        all.add(cell, 0, value);
    }
}
