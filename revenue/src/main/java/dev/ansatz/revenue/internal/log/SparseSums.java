package dev.ansatz.revenue.internal.log;

import java.io.Serializable;
import java.util.Arrays;

/** A sparse vector of sums under integer keys, kept in ascending order of the keys. */
final class SparseSums implements Serializable {
    private static final int[] NO_KEYS = {};
    private static final double[] NO_SUMS = {};
    private static final int NEAR_END = 8;

    private int[] keys = NO_KEYS;
    private double[] sums = NO_SUMS;
    private int size;

    void add(int key, double value) {
        int at = find(key);
        if (at < 0) {
            at = ~at;
            makeRoomAt(at);
            keys[at] = key;
            sums[at] = 0;
        }
        sums[at] += value;
    }

    /** Removes the sums under this key and all larger ones. */
    void dropFrom(long key) {
        while (size > 0 && keys[size - 1] >= key) {
            size--;
        }
    }

    /** Adds, under each key of some sums, what they have beyond others. That is 0 where those are as large. */
    void addExcess(SparseSums some, SparseSums others) {
        for (int i = 0; i < some.size; i++) {
            int at = Arrays.binarySearch(others.keys, 0, others.size, some.keys[i]);
            double other = at < 0 ? 0 : others.sums[at];
            add(some.keys[i], Math.abs(some.sums[i]) > Math.abs(other) ? some.sums[i] - other : 0);
        }
    }

    int size() {
        return size;
    }

    int key(int index) {
        return keys[index];
    }

    double sum(int index) {
        return sums[index];
    }

    /** Returns what a binary search would. In a log in the order of time, the key is among the last few. */
    private int find(int key) {
        int end = Math.max(0, size - NEAR_END);
        for (int at = size - 1; at >= end; at--) {
            if (keys[at] <= key) {
                return keys[at] == key ? at : ~(at + 1);
            }
        }
        return Arrays.binarySearch(keys, 0, end, key);
    }

    private void makeRoomAt(int at) {
        if (size == keys.length) {
            keys = Arrays.copyOf(keys, size + Math.max(4, size / 2));
            sums = Arrays.copyOf(sums, keys.length);
        }
        System.arraycopy(keys, at, keys, at + 1, size - at);
        System.arraycopy(sums, at, sums, at + 1, size - at);
        size++;
    }
}
