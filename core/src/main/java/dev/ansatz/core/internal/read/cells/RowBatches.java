package dev.ansatz.core.internal.read.cells;

import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** A file that is read a number of rows at a time. */
public interface RowBatches {
    /** Returns the next rows, at least one and otherwise at most this many cells, or null at the end. */
    @Nullable
    RowBatch next(long mostCells) throws IOException;
}
