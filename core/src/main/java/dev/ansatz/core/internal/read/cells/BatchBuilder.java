package dev.ansatz.core.internal.read.cells;

import dev.ansatz.core.toolkit.Names;
import dev.ansatz.core.toolkit.format.Heading;
import dev.ansatz.core.toolkit.format.ReadOptions;
import dev.ansatz.core.toolkit.io.Source;
import java.util.Arrays;
import java.util.Set;
import java.util.function.DoubleSupplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Collects the rows of one batch, and refuses them in time if they will not fit the heap. */
public final class BatchBuilder {
    private static final int CELLS_BETWEEN_CHECKS = 1 << 18;

    private final Heading heading;
    private final String source;
    private final DoubleSupplier share;
    private final ColumnBuilder[] columns;
    private final DoubleList lines = new DoubleList();
    private long rows;
    private long uncheckedCells;

    public BatchBuilder(Heading heading, Source source, Set<Integer> textColumns) {
        this(heading, source.name(), textColumns, source::shareRead);
    }

    /** Creates a builder. The share of the file's rows added so far is asked for only to size a heap error. */
    public BatchBuilder(Heading heading, String source, Set<Integer> textColumns, DoubleSupplier share) {
        this.heading = heading;
        this.source = source;
        this.share = share;
        this.columns = new ColumnBuilder[heading.names().size()];
        Arrays.setAll(columns, column -> new ColumnBuilder(textColumns.contains(column)));
    }

    /** Finds the columns that the user wants read as text. */
    public static Set<Integer> textColumns(Heading heading, ReadOptions options) {
        return options.get(ReadOptions.TEXT_COLUMNS).stream()
                .map(name -> Names.find(name, heading.names()))
                .collect(Collectors.toSet());
    }

    public ColumnBuilder column(int index) {
        return columns[index];
    }

    public boolean hasRoom(long mostCells) {
        return rows == 0 || (rows + 1) * columns.length <= mostCells;
    }

    /** Ends a row, which came from this many characters or bytes of the file. */
    public void endRow(int line, int length) {
        lines.add(line);
        rows++;
        uncheckedCells += columns.length + length / Double.BYTES;
        if (uncheckedCells > CELLS_BETWEEN_CHECKS) {
            uncheckedCells = 0;
            long bytes = rows * Double.BYTES
                    + Arrays.stream(columns).mapToLong(ColumnBuilder::bytes).sum();
            if (!Limits.hasRoom((double) bytes)) {
                throw Limits.noRoom(source, (double) bytes, share.getAsDouble());
            }
        }
    }

    /** Returns the batch, or null if it has no rows. */
    @Nullable
    public RowBatch finish() {
        return rows == 0
                ? null
                : new RowBatch(
                        heading,
                        Arrays.stream(columns).map(ColumnBuilder::finish).toList(),
                        lines);
    }
}
