package dev.ansatz.core.internal.read.binary;

import dev.ansatz.core.DataException;
import dev.ansatz.core.internal.read.cells.BatchBuilder;
import dev.ansatz.core.internal.read.cells.Limits;
import dev.ansatz.core.internal.read.cells.RowBatch;
import dev.ansatz.core.internal.read.cells.RowBatches;
import dev.ansatz.core.toolkit.Memory;
import dev.ansatz.core.toolkit.Names;
import dev.ansatz.core.toolkit.format.Heading;
import dev.ansatz.core.toolkit.format.ReadOptions;
import dev.ansatz.core.toolkit.io.Source;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/**
 * Reads the values after the header of an .npy or IDX file. The first axis gives the rows; the others are flattened,
 * the last fastest. Rows are streamed if the file holds them one after another.
 */
final class BinaryArray implements RowBatches {
    private final Source source;
    private final ElementType type;
    private final StoredValues values;
    private final String shapeInWords;
    private final double totalBytes;
    private final long rows;
    private final Heading heading;

    /** Where each column's value is, in elements from the start of its row. */
    private final long[] columnOffsets;

    /** The whole array, if its rows are not stored one after another; row r then starts at element r. */
    private final @Nullable ByteBuffer whole;

    private long nextRow;

    BinaryArray(Source source, ElementType type, long[] shape, boolean firstAxisFastest, ReadOptions options)
            throws IOException {
        boolean transpose = options.get(ReadOptions.TRANSPOSE);
        this.values = new StoredValues(options);
        this.source = source;
        this.type = type;
        this.shapeInWords = Arrays.stream(shape).mapToObj(Long::toString).collect(Collectors.joining(" x "));
        this.totalBytes = Arrays.stream(shape).asDoubleStream().reduce(type.bytes(), (product, size) -> product * size);
        if (shape.length == 0 || totalBytes == 0) {
            throw new DataException(source.name() + " holds no rows: its shape is (" + shapeInWords + ")");
        }
        // Transposing reverses the axes, which turns one storage order into the other.
        long[] axes = transpose ? reversed(shape.length == 1 ? new long[] {shape[0], 1} : shape) : shape;
        boolean scattered = firstAxisFastest != transpose && axes.length > 1;
        this.rows = axes[0];
        double columns = totalBytes / type.bytes() / rows;
        Limits.requireColumns(source.name() + ", with the shape " + shapeInWords + ",", (long) columns);
        if (columns * type.bytes() > Limits.LINE_CHARACTERS) {
            throw Limits.lineTooLong("a row of " + source.name());
        }
        this.columnOffsets = LongStream.range(0, (long) columns)
                .map(column -> scattered ? scatteredOffset(column, axes) : column)
                .toArray();
        this.heading = new Heading(
                source.name(),
                "row",
                Names.numbered(columnOffsets.length),
                false,
                false,
                List.of(),
                transpose
                        ? List.of()
                        : Arrays.stream(shape)
                                .skip(1)
                                .mapToObj(length -> (int) length)
                                .toList());
        if (scattered) {
            Limits.requireRoomBeside(
                    source.name() + ", whose header gives the shape " + shapeInWords + ",",
                    totalBytes,
                    Double.BYTES * columns * rows);
            if (totalBytes > Memory.LONGEST_ARRAY) {
                throw new DataException(source.name() + " is stored column by column, and its "
                        + Memory.size(totalBytes) + " are beyond the limit of 2 GB for that; save it row by row");
            }
        }
        this.whole = scattered ? read((int) totalBytes) : null;
    }

    @Override
    public @Nullable RowBatch next(long mostCells) throws IOException {
        BatchBuilder batch = new BatchBuilder(heading, source.name(), Set.of(), () -> (nextRow + 1.0) / rows);
        int rowBytes = columnOffsets.length * type.bytes();
        for (; nextRow < rows && batch.hasRoom(mostCells); nextRow++) {
            ByteBuffer data = whole != null ? whole : read(rowBytes);
            long start = whole != null ? nextRow : 0;
            for (int column = 0; column < columnOffsets.length; column++) {
                type.read(data, (int) (start + columnOffsets[column]) * type.bytes(), values, batch.column(column));
            }
            batch.endRow((int) Math.min(Integer.MAX_VALUE, nextRow + 1), rowBytes);
        }
        // Reading on to the end also makes gzip compare its checksum.
        if (nextRow == rows && source.peek(1).length > 0) {
            throw new DataException(source.name() + " holds more than the " + shapeInWords + " values that"
                    + " its header gives; save one array to a file");
        }
        return batch.finish();
    }

    private ByteBuffer read(int count) throws IOException {
        byte[] bytes = source.bytes().readNBytes(count);
        if (bytes.length < count) {
            throw new DataException(source.name() + " is cut short: its header gives " + shapeInWords
                    + " values, which would need " + Memory.size(totalBytes) + "; get the whole file");
        }
        return ByteBuffer.wrap(bytes).order(type.order());
    }

    /** Splits a column's number into its indices, the last fastest, and finds it in a file with the first fastest. */
    private static long scatteredOffset(long column, long[] axes) {
        long offset = 0;
        long rest = column;
        for (int axis = axes.length - 1; axis > 0; axis--) {
            offset = offset * axes[axis] + rest % axes[axis];
            rest /= axes[axis];
        }
        return offset * axes[0];
    }

    private static long[] reversed(long[] shape) {
        return IntStream.range(0, shape.length)
                .mapToLong(axis -> shape[shape.length - 1 - axis])
                .toArray();
    }
}
