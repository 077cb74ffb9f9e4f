package dev.ansatz.core.internal.read.cells;

import dev.ansatz.core.toolkit.math.SparseRows;
import java.io.Serializable;
import java.util.Arrays;
import java.util.Objects;
import java.util.function.IntToDoubleFunction;
import org.jspecify.annotations.Nullable;

/**
 * A growing list of doubles in short chunks. Nothing long is copied as it grows, and the collector can move chunks,
 * whereas it leaves long arrays where they lie: those would cut up the heap until the finished matrix finds no room.
 */
public final class DoubleList implements Serializable {
    private static final int CHUNK_BITS = 12;
    private static final int CHUNK = 1 << CHUNK_BITS;

    private double[][] chunks = {new double[2]};
    private int size;

    /** The matrix of which a sparse list is one row. Such a list has no chunks, and cannot grow. */
    private @Nullable SparseRows sparse;

    private int sparseRow;

    /** Views a row of a sparse matrix. */
    public static DoubleList ofRow(SparseRows matrix, int row) {
        DoubleList numbers = new DoubleList();
        numbers.sparse = matrix;
        numbers.sparseRow = row;
        numbers.size = matrix.columns();
        return numbers;
    }

    /** Tells whether the list stores only the values that are not 0. */
    public boolean omitsZeros() {
        return sparse != null;
    }

    /** Returns the number of stored values. */
    public int storedCount() {
        return sparse == null ? size : sparse.starts()[sparseRow + 1] - sparse.starts()[sparseRow];
    }

    /** Returns the index of the i-th stored value. */
    public int storedIndex(int i) {
        return sparse == null ? i : sparse.indices()[sparse.starts()[sparseRow] + i];
    }

    /** Returns the i-th stored value. */
    public double storedValue(int i) {
        return sparse == null ? get(i) : sparse.values()[sparse.starts()[sparseRow] + i];
    }

    /** Returns a copy of the stored values' indices. */
    public int[] storedIndices() {
        int[] indices = new int[storedCount()];
        Arrays.setAll(indices, this::storedIndex);
        return indices;
    }

    /** Returns a copy of the stored values. */
    public double[] storedValues() {
        double[] values = new double[storedCount()];
        Arrays.setAll(values, this::storedValue);
        return values;
    }

    /** Returns a list with a value for each index. */
    public static DoubleList of(int size, IntToDoubleFunction value) {
        DoubleList numbers = new DoubleList();
        for (int i = 0; i < size; i++) {
            numbers.add(value.applyAsDouble(i));
        }
        return numbers;
    }

    /** Returns the number of values. */
    public int size() {
        return size;
    }

    /** Returns one value. */
    public double get(int index) {
        if (sparse != null) {
            return sparse.get(sparseRow, Objects.checkIndex(index, size));
        }
        return chunks[Objects.checkIndex(index, size) >> CHUNK_BITS][index & (CHUNK - 1)];
    }

    /** Returns a copy of all values. */
    public double[] toArray() {
        if (sparse != null) {
            return sparse.row(sparseRow);
        }
        double[] all = new double[size];
        for (int from = 0; from < size; from += CHUNK) {
            System.arraycopy(chunks[from >> CHUNK_BITS], 0, all, from, Math.min(CHUNK, size - from));
        }
        return all;
    }

    public void add(double value) {
        int chunk = size >> CHUNK_BITS;
        int place = size & (CHUNK - 1);
        if (chunk == 0 && place == chunks[0].length) {
            // The first chunk starts small, since a wide table has very many short columns.
            chunks[0] = Arrays.copyOf(chunks[0], 2 * place);
        } else if (chunk > 0 && place == 0) {
            chunks = chunk < chunks.length ? chunks : Arrays.copyOf(chunks, 2 * chunk);
            chunks[chunk] = new double[CHUNK];
        }
        chunks[chunk][place] = value;
        size++;
    }
}
