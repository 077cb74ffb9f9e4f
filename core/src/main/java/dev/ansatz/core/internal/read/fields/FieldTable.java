package dev.ansatz.core.internal.read.fields;

import dev.ansatz.core.DataException;
import dev.ansatz.core.internal.read.cells.BatchBuilder;
import dev.ansatz.core.internal.read.cells.CellRow;
import dev.ansatz.core.internal.read.cells.ColumnBuilder;
import dev.ansatz.core.internal.read.cells.DoubleList;
import dev.ansatz.core.internal.read.cells.Limits;
import dev.ansatz.core.internal.read.cells.NumberSyntax;
import dev.ansatz.core.internal.read.cells.RowBatch;
import dev.ansatz.core.internal.read.cells.RowBatches;
import dev.ansatz.core.toolkit.NumberText;
import dev.ansatz.core.toolkit.format.Heading;
import dev.ansatz.core.toolkit.format.ReadOptions;
import java.io.IOException;
import java.util.Arrays;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Delivers {@link FieldRows} in batches, or one at a time. */
public final class FieldTable implements RowBatches {
    private static final int CELLS_BETWEEN_CHECKS = 1 << 18;

    private final FieldRows rows;
    private final Heading heading;
    private final Set<Integer> textColumns;
    private final @Nullable Set<String> markers;
    private final FieldRow row;
    private final CellRow cells;

    public FieldTable(FieldRows rows, ReadOptions options) {
        this.rows = rows;
        this.heading = rows.heading();
        if (options.get(ReadOptions.TRANSPOSE)) {
            throw new DataException(heading.source() + " says itself what its rows are; leave out option `transpose`");
        }
        this.textColumns = BatchBuilder.textColumns(heading, options);
        this.markers =
                options.find(ReadOptions.MISSING_MARKERS).map(Set::copyOf).orElse(null);
        this.row = new FieldRow(heading.names().size());
        this.cells = new CellRow(heading.source() + ", " + heading.rowWord());
        if (markers != null) {
            cells.setMarkers(markers);
        }
    }

    public Heading heading() {
        return heading;
    }

    public FieldRows rows() {
        return rows;
    }

    public double shareRead() {
        return rows.shareRead();
    }

    @Override
    public @Nullable RowBatch next(long mostCells) throws IOException {
        ColumnBuilder[] columns = new ColumnBuilder[heading.names().size()];
        Arrays.setAll(columns, column -> new ColumnBuilder(rows.isText(column) || textColumns.contains(column)));
        DoubleList lines = new DoubleList();
        long unchecked = 0;
        while ((lines.size() == 0 || (lines.size() + 1L) * columns.length <= mostCells) && advance()) {
            lines.add(cells.number());
            for (int column = 0; column < columns.length; column++) {
                if (markers == null && row.text(column) == null) {
                    columns[column].add(row.number(column));
                } else {
                    unchecked += add(column, columns[column]) / Double.BYTES;
                }
            }
            unchecked += columns.length;
            if (unchecked > CELLS_BETWEEN_CHECKS) {
                unchecked = 0;
                double bytes = 8.0 * lines.size()
                        + Arrays.stream(columns)
                                .mapToDouble(ColumnBuilder::bytes)
                                .sum();
                Limits.requireRoom(heading.source(), bytes, rows.shareRead());
            }
        }
        return lines.size() == 0
                ? null
                : new RowBatch(
                        heading,
                        Arrays.stream(columns).map(ColumnBuilder::finish).toList(),
                        lines);
    }

    /** Returns the next row, which is valid until the next call, or null at the end. */
    public @Nullable CellRow nextLine() throws IOException {
        if (!advance()) {
            return null;
        }
        for (int column = 0; column < heading.names().size(); column++) {
            String text = row.text(column);
            if (text != null) {
                cells.add(text);
            } else {
                cells.addNumber(row.number(column));
            }
        }
        return cells;
    }

    private boolean advance() throws IOException {
        row.clear();
        cells.begin(rows.next(row));
        return cells.number() > 0;
    }

    /** Adds a value of the current row to its column, and returns the length of its text. */
    private int add(int column, ColumnBuilder target) {
        String text = row.text(column);
        double number = row.number(column);
        if (markers != null && markers.contains(text != null ? text.strip() : NumberText.shortest(number))) {
            target.add(Double.NaN);
        } else if (text == null) {
            target.add(number);
        } else if (!Double.isNaN(number) || rows.isText(column)) {
            target.add(text.strip(), number);
        } else {
            cells.begin(cells.number());
            cells.add(text);
            target.add(
                    cells,
                    0,
                    textColumns.contains(column) ? Double.NaN : NumberSyntax.parseMachineWritten(cells.text(0)));
        }
        return text == null ? 0 : text.length();
    }
}
