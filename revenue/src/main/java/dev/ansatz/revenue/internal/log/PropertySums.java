package dev.ansatz.revenue.internal.log;

import java.io.Serializable;
import java.util.Arrays;
import java.util.BitSet;
import java.util.function.IntUnaryOperator;

/** One user's count, sum, minimum and maximum of each numeric property, for each day and channel. */
final class PropertySums implements Serializable {
    static final int COUNT = 0;
    static final int MINIMUM = 1;
    static final int MAXIMUM = 2;

    /** A sum is kept as whole units and billionths. Both add exactly, so the order of the rows does not matter. */
    private static final int UNITS = 3;

    private static final int BILLIONTHS = 4;
    private static final int WIDTH = 5;
    private static final double BILLION = 1e9;

    /** More than a file can have columns. */
    private static final long PROPERTIES = 1L << 28;

    private static final long KEYS_PER_DAY = Channels.SLOTS * PROPERTIES;

    private long[] keys = new long[0];
    private double[] cells = new double[0];
    private int size;

    void add(int day, int channel, int property, double value) {
        int at = WIDTH * cellOf(key(day, channel, property));
        double units = Math.rint(value);
        cells[at + COUNT]++;
        cells[at + MINIMUM] = Math.min(cells[at + MINIMUM], value);
        cells[at + MAXIMUM] = Math.max(cells[at + MAXIMUM], value);
        cells[at + UNITS] += units;
        cells[at + BILLIONTHS] += Math.rint((value - units) * BILLION);
    }

    /** Adds another's days before a given one, with each channel under the number that an operator gives it. */
    void addAll(PropertySums other, long endDay, IntUnaryOperator numbers) {
        for (int i = 0; i < other.size && other.day(i) < endDay; i++) {
            int to = WIDTH * cellOf(key(other.day(i), numbers.applyAsInt(other.channel(i)), other.property(i)));
            int from = WIDTH * i;
            cells[to + COUNT] += other.cells[from + COUNT];
            cells[to + MINIMUM] = Math.min(cells[to + MINIMUM], other.cells[from + MINIMUM]);
            cells[to + MAXIMUM] = Math.max(cells[to + MAXIMUM], other.cells[from + MAXIMUM]);
            cells[to + UNITS] += other.cells[from + UNITS];
            cells[to + BILLIONTHS] += other.cells[from + BILLIONTHS];
        }
    }

    /** Removes this day and all later ones. */
    void dropFrom(long day) {
        while (size > 0 && day(size - 1) >= day) {
            size--;
        }
    }

    /** Sets the bit property · {@link Channels#SLOTS} + channel of each pair that has a value from a day on. */
    void markUsed(int firstDay, BitSet used) {
        for (int i = 0; i < size; i++) {
            if (day(i) >= firstDay) {
                used.set(property(i) * Channels.SLOTS + channel(i));
            }
        }
    }

    /** Returns the index of a cell, which is negative if there is no value for it. */
    int find(int day, int channel, int property) {
        return Arrays.binarySearch(keys, 0, size, key(day, channel, property));
    }

    /** Returns a cell's {@link #COUNT}, {@link #MINIMUM} or {@link #MAXIMUM}. */
    double get(int cell, int part) {
        return cells[WIDTH * cell + part];
    }

    double sum(int cell) {
        return get(cell, UNITS) + get(cell, BILLIONTHS) / BILLION;
    }

    private int day(int cell) {
        return (int) Math.floorDiv(keys[cell], KEYS_PER_DAY);
    }

    private int channel(int cell) {
        return (int) (Math.floorMod(keys[cell], KEYS_PER_DAY) / PROPERTIES);
    }

    private int property(int cell) {
        return (int) Math.floorMod(keys[cell], PROPERTIES);
    }

    private static long key(int day, int channel, int property) {
        return day * KEYS_PER_DAY + channel * PROPERTIES + property;
    }

    /** Returns the index of a key's cell, and inserts an empty one if there is none. */
    private int cellOf(long key) {
        int found = Arrays.binarySearch(keys, 0, size, key);
        if (found >= 0) {
            return found;
        }
        if (size == keys.length) {
            keys = Arrays.copyOf(keys, size + Math.max(2, size / 2));
            cells = Arrays.copyOf(cells, WIDTH * keys.length);
        }
        int at = ~found;
        System.arraycopy(keys, at, keys, at + 1, size - at);
        System.arraycopy(cells, WIDTH * at, cells, WIDTH * (at + 1), WIDTH * (size - at));
        size++;
        keys[at] = key;
        Arrays.fill(cells, WIDTH * at, WIDTH * (at + 1), 0);
        cells[WIDTH * at + MINIMUM] = Double.POSITIVE_INFINITY;
        cells[WIDTH * at + MAXIMUM] = Double.NEGATIVE_INFINITY;
        return at;
    }
}
