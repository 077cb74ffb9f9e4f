package dev.ansatz.core.internal.read.cells;

import java.io.Serializable;
import java.util.Arrays;
import java.util.Objects;
import java.util.function.IntToDoubleFunction;

/**
 * A growing list of doubles in short chunks. Nothing long is copied as it grows, and the collector can move chunks,
 * whereas it leaves long arrays where they lie: those would cut up the heap until the finished matrix finds no room.
 */
public final class DoubleList implements Serializable {
    private static final int CHUNK_BITS = 12;
    private static final int CHUNK = 1 << CHUNK_BITS;

    private double[][] chunks = {new double[2]};
    private int size;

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
        return chunks[Objects.checkIndex(index, size) >> CHUNK_BITS][index & (CHUNK - 1)];
    }

    /** Returns a copy of all values. */
    public double[] toArray() {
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
