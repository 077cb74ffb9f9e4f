package dev.ansatz.oscillators.internal;

import java.util.Arrays;

/** Sums values by key, for a few of many possible keys. Clearing takes time only for the keys that were used. */
final class SparseAccumulator {
    private final double[] sums;
    private final boolean[] used;
    private final int[] keys;
    private int count;

    SparseAccumulator(int possibleKeys) {
        this.sums = new double[possibleKeys];
        this.used = new boolean[possibleKeys];
        this.keys = new int[possibleKeys];
    }

    void add(int key, double value) {
        if (!used[key]) {
            used[key] = true;
            keys[count++] = key;
        }
        sums[key] += value;
    }

    void clear() {
        for (int i = 0; i < count; i++) {
            used[keys[i]] = false;
            sums[keys[i]] = 0;
        }
        count = 0;
    }

    void sortKeys() {
        Arrays.sort(keys, 0, count);
    }

    int count() {
        return count;
    }

    int key(int index) {
        return keys[index];
    }

    double sum(int key) {
        return sums[key];
    }
}
