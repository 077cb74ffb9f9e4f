package dev.ansatz.spiking.internal;

import dev.ansatz.core.toolkit.Memory;
import java.util.Arrays;

/** A binary heap of events in flat arrays, ordered by time and then by key. Each also carries its time of origin. */
final class EventQueue {
    private double[] times = new double[64];
    private int[] keys = new int[times.length];
    private double[] origins = new double[times.length];
    private int size;

    /** Returns infinity if the queue is empty. */
    double nextTime() {
        return size == 0 ? Double.POSITIVE_INFINITY : times[0];
    }

    int nextKey() {
        return keys[0];
    }

    double nextOrigin() {
        return origins[0];
    }

    void add(double time, int key, double origin) {
        if (size == times.length) {
            times = Arrays.copyOf(times, Memory.requireMatrix(size, 2));
            keys = Arrays.copyOf(keys, times.length);
            origins = Arrays.copyOf(origins, times.length);
        }
        int hole = size++;
        while (hole > 0 && !isBefore((hole - 1) / 2, time, key)) {
            hole = fill(hole, (hole - 1) / 2);
        }
        put(hole, time, key, origin);
    }

    void removeNext() {
        size--;
        replaceNext(times[size], keys[size], origins[size]);
    }

    void replaceNext(double time, int key, double origin) {
        int hole = 0;
        for (int child = 1; child < size; child = 2 * hole + 1) {
            int earlier = child + 1 < size && isBefore(child + 1, times[child], keys[child]) ? child + 1 : child;
            if (!isBefore(earlier, time, key)) {
                break;
            }
            hole = fill(hole, earlier);
        }
        put(hole, time, key, origin);
    }

    void clear() {
        size = 0;
    }

    private boolean isBefore(int slot, double time, int key) {
        return times[slot] < time || (times[slot] == time && keys[slot] <= key);
    }

    /** Moves an event into the hole, and returns the hole that this leaves. */
    private int fill(int hole, int slot) {
        put(hole, times[slot], keys[slot], origins[slot]);
        return slot;
    }

    private void put(int slot, double time, int key, double origin) {
        times[slot] = time;
        keys[slot] = key;
        origins[slot] = origin;
    }
}
