package dev.ansatz.core.internal.read.sheet;

import dev.ansatz.core.DataException;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import javax.xml.stream.XMLStreamException;
import org.jspecify.annotations.Nullable;

/**
 * What must be known of a sheet before its rows are read. It takes a pass of its own, since merged ranges come last.
 */
final class SheetOutline {
    private static final int ROWS_FOR_WIDTH = 100;

    private final Map<Integer, List<Range>> mergedByTop;
    private final BitSet columns = new BitSet();
    private int width;
    private int lastRow;
    private int firstRowWithNumber;
    private SheetCells.@Nullable Cell firstUncalculated;
    private SheetCells.@Nullable Cell firstFormula;
    private boolean formulasAreZero = true;

    /** Goes through the cells below the rows that are to be skipped. */
    SheetOutline(SheetCells cells, int skippedRows) throws XMLStreamException {
        int rows = 0;
        for (SheetCells.Cell cell = cells.next(); cell != null; cell = cells.next()) {
            if (cell.row() > skippedRows) {
                rows += cell.row() > lastRow ? 1 : 0;
                width = rows <= ROWS_FOR_WIDTH ? Math.max(width, cell.column() + 1) : width;
                note(cell);
            }
        }
        this.mergedByTop = cells.merged().stream().collect(Collectors.groupingBy(Range::top));
    }

    private void note(SheetCells.Cell cell) {
        lastRow = cell.row();
        columns.set(cell.column());
        if (firstRowWithNumber == 0 && cell.kind() != SheetCells.Kind.TEXT) {
            firstRowWithNumber = cell.row();
        }
        if (firstUncalculated == null && cell.kind() == SheetCells.Kind.UNCALCULATED) {
            firstUncalculated = cell;
        }
        if (cell.formula()) {
            firstFormula = firstFormula == null ? cell : firstFormula;
            formulasAreZero &= cell.value().equals("0");
        }
    }

    /**
     * Refuses formulas whose results are not in the file. Programs that write formulas cannot calculate them: they
     * store nothing, or 0 for each, and mark the workbook as awaiting calculation.
     */
    void requireCalculated(String name, boolean awaitsCalculation) {
        SheetCells.Cell cell = awaitsCalculation && formulasAreZero ? firstFormula : firstUncalculated;
        if (cell != null) {
            throw new DataException(name + ", cell " + Range.reference(cell.row(), cell.column())
                    + " holds a formula that has never been calculated; open the file in a"
                    + " spreadsheet program, recalculate and save it, or write values in place of formulas");
        }
    }

    /** Returns the cells that a row has at least. A sheet does not store the empty ones at the end of a row. */
    int width() {
        return width;
    }

    boolean hasOneColumn() {
        return columns.cardinality() == 1;
    }

    /** Tells whether the sheet has numbers or dates, and all of them below this row. */
    boolean isAboveNumbers(int row) {
        return row < firstRowWithNumber;
    }

    /** Returns the merged ranges that begin in a row. */
    List<Range> mergedFrom(int row) {
        return mergedByTop.getOrDefault(row, List.of());
    }
}
