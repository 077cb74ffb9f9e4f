package dev.ansatz.spark.internal;

import dev.ansatz.core.data.Table;
import dev.ansatz.core.toolkit.partition.Partitions;
import dev.ansatz.core.toolkit.read.RowBlock;
import java.io.Serializable;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.storage.StorageLevel;

/**
 * A table on the executors.
 *
 * @param parts its rows, in any order
 * @param view makes a table of some rows, with each column in its role
 */
public record SpreadTable(JavaRDD<Part> parts, Partitions.Mapper<RowBlock, Table> view) {
    /** A part has about so many values: enough for block arithmetic, and few beside an executor's heap. */
    private static final int VALUES = 1 << 18;

    /**
     * Consecutive rows.
     *
     * @param rows the rows
     * @param position a number for the first row; later rows of the table have larger ones
     */
    public record Part(RowBlock rows, long position) implements Serializable {
        /** Returns the position of a row, given the number of its split or partition and its place there. */
        static long position(int source, long row) {
            return ((long) source << 36) + row;
        }
    }

    /** Returns the number of rows for a part of this width. */
    static int rowsFor(int width) {
        return Math.max(256, VALUES / width);
    }

    /** Returns the same rows, which are kept once they have been read. */
    SpreadTable heldIn(Cache cache) {
        return new SpreadTable(cache.hold(parts, StorageLevel.MEMORY_AND_DISK()), view);
    }

    /** Returns the table with just the rows that pass a test, which is made for each part. */
    SpreadTable where(Partitions.Mapper<Table, IntPredicate> test) {
        Partitions.Mapper<RowBlock, Table> table = view;
        return new SpreadTable(
                parts.map(part -> new Part(
                                part.rows()
                                        .select(IntStream.range(0, part.rows().size())
                                                .filter(test.apply(table.apply(part.rows())))
                                                .toArray()),
                                part.position()))
                        .filter(part -> part.rows().size() > 0),
                view);
    }
}
