package dev.ansatz.spiking.internal;

import java.util.Arrays;

/** The few neurons that an instant concerns. Filling and clearing it costs nothing for the others. */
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

    void sort() {
        Arrays.sort(members, 0, size);
    }

    void clear() {
        while (size > 0) {
            present[members[--size]] = false;
        }
    }
}
