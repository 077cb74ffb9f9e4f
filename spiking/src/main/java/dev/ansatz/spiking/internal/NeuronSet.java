package dev.ansatz.spiking.internal;

import java.util.Arrays;
import java.util.function.IntPredicate;

/** A sparse set of neurons. Filling and clearing it takes time only for its members. */
final class NeuronSet {
    private final boolean[] present;
    private final int[] members;
    private int size;

    NeuronSet(int neurons) {
        this.present = new boolean[neurons];
        this.members = new int[neurons];
    }

    void add(int neuron) {
        if (!present[neuron]) {
            present[neuron] = true;
            members[size++] = neuron;
        }
    }

    int size() {
        return size;
    }

    int get(int index) {
        return members[index];
    }

    /** Keeps the members that pass a test. */
    void retain(IntPredicate test) {
        int kept = 0;
        for (int i = 0; i < size; i++) {
            int neuron = members[i];
            if (test.test(neuron)) {
                members[kept++] = neuron;
            } else {
                present[neuron] = false;
            }
        }
        size = kept;
    }

    void sort() {
        Arrays.sort(members, 0, size);
    }

    void clear() {
        while (size > 0) {
            present[members[--size]] = false;
        }
    }
}
