package dev.ansatz.core.internal.read.sheet;

import dev.ansatz.core.internal.read.cells.CellRow;
import dev.ansatz.core.internal.read.cells.CellRows;
import dev.ansatz.core.internal.read.cells.Limits;
import dev.ansatz.core.internal.read.cells.NumberSyntax;
import java.util.Arrays;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import javax.xml.stream.XMLStreamException;
import org.jspecify.annotations.Nullable;

/**
 * Puts a sheet's cells together into rows. Each cell of a merged range gets its value, but for a text that has its row
 * to itself: that is a title or a note. Empty rows are passed over, unless the sheet has one column, where they are
 * missing values.
 */
final class SheetRows implements CellRows {
    /** A whole number with more digits than a double keeps, as programs write for ids. */
    private static final Pattern LONG_INTEGER = Pattern.compile("-?\\d{16,}");

    private static final int EXACT_DIGITS = 15;

    private final String name;
    private final SheetCells cells;
    private final SheetOutline outline;
    private final DateStyles dates;
    private final Consumer<String> notices;
    private final CellRow line;
    /** For each column, the cell that gave it its last value, and the last row in which that holds. */
    private SheetCells.@Nullable Cell[] values;

    private int[] holdsUntil;
    private SheetCells.@Nullable Cell ahead;
    private int row;
    private boolean saidEmptyRow;

    SheetRows(String name, SheetCells cells, SheetOutline outline, DateStyles dates, Consumer<String> notices)
            throws XMLStreamException {
        this.name = name;
        this.cells = cells;
        this.outline = outline;
        this.dates = dates;
        this.notices = notices;
        this.line = new CellRow(name + ", row");
        this.values = new SheetCells.Cell[outline.width()];
        this.holdsUntil = new int[outline.width()];
        this.ahead = cells.next();
    }

    @Override
    public @Nullable CellRow next() {
        return Limits.guardLibrary(name, Workbook.FORMAT, this::advance) ? line : null;
    }

    private boolean advance() throws XMLStreamException {
        boolean everyRow = outline.hasOneColumn() && row > 0;
        if (ahead == null) {
            if (!everyRow || holdsUntil[outline.width() - 1] <= row) {
                return false;
            }
        } else if (!everyRow) {
            noticeEmptyRows(ahead.row());
            row = ahead.row() - 1;
        }
        row++;
        int end = Math.max(outline.width(), takeCells());
        line.begin(row);
        for (int column = 0; column < end; column++) {
            add(holdsUntil[column] >= row ? values[column] : null);
        }
        return true;
    }

    private void noticeEmptyRows(int nextRow) {
        if (nextRow > row + 1 && line.filled().length > 1 && !outline.isAboveNumbers(row) && !saidEmptyRow) {
            saidEmptyRow = true;
            notices.accept(name + ", row " + (row + 1)
                    + " has no values and is passed over, as are any later such rows; write NA"
                    + " in a row that should count");
        }
    }

    /** Takes the cells of the present row, and returns where they end. */
    private int takeCells() throws XMLStreamException {
        int end = 0;
        int count = 0;
        for (; ahead != null && ahead.row() == row; ahead = cells.next()) {
            end = ahead.column() + 1;
            count++;
            if (end > values.length) {
                values = Arrays.copyOf(values, 2 * end);
                holdsUntil = Arrays.copyOf(holdsUntil, 2 * end);
            }
            // LibreOffice can keep the values that a merge hides.
            if (holdsUntil[end - 1] < row) {
                values[end - 1] = ahead;
                holdsUntil[end - 1] = row;
            }
        }
        for (Range range : outline.mergedFrom(row)) {
            spread(range, count == 1);
        }
        return end;
    }

    private void spread(Range range, boolean aloneInRow) {
        SheetCells.Cell first = range.left() < outline.width() ? values[range.left()] : null;
        if (first == null || first.row() != row) {
            return;
        }
        boolean isTitle = aloneInRow && first.kind() == SheetCells.Kind.TEXT;
        int right = isTitle ? range.left() : Math.min(range.right(), outline.width() - 1);
        Arrays.fill(values, range.left(), right + 1, first);
        Arrays.fill(holdsUntil, range.left(), right + 1, Math.min(range.bottom(), SheetCells.ROWS));
    }

    private void add(SheetCells.@Nullable Cell cell) {
        if (cell == null) {
            line.add("");
            return;
        }
        String value = cell.value();
        double number =
                cell.kind() == SheetCells.Kind.NUMBER ? NumberSyntax.parseMachineWritten(value.strip()) : Double.NaN;
        if (Double.isNaN(number)
                || (value.length() > EXACT_DIGITS && LONG_INTEGER.matcher(value).matches())) {
            line.add(cell.kind() == SheetCells.Kind.ISO_DATE ? DateStyles.respell(value) : value);
        } else {
            // A date is stored as a count of days, which must not pass for a measurement.
            dates.spell(number, cell.style()).ifPresentOrElse(line::add, () -> line.addNumber(number));
        }
    }
}
