package dev.ansatz.spiking;

import dev.ansatz.core.toolkit.Require;
import java.util.Objects;
import java.util.stream.IntStream;

/**
 * Consecutive neurons of a network.
 *
 * @param first the number of the first
 * @param size how many there are
 */
public record Population(int first, int size) {
    /** Checks that there is a neuron, and none below 0. */
    public Population {
        Require.atLeast("first", 0, first);
        Require.atLeast("size", 1, size);
    }

    /** Returns the number in the network of a member, counted from 0. */
    public int neuron(int member) {
        return first + Objects.checkIndex(member, size);
    }

    /** Returns {@code count} members from one on. */
    public Population part(int from, int count) {
        return new Population(first + Objects.checkFromIndexSize(from, count, size), count);
    }

    /** Returns the members' numbers in the network. */
    public IntStream neurons() {
        return IntStream.range(first, first + size);
    }
}
