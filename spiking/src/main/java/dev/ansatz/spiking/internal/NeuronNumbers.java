package dev.ansatz.spiking.internal;

import dev.ansatz.core.DataException;
import dev.ansatz.core.toolkit.Messages;

/** Checks that a neuron's number is within its network. */
public final class NeuronNumbers {
    private NeuronNumbers() {}

    /** Returns the number if a network of this size has such a neuron. */
    public static int checked(int neuron, int size) {
        if (neuron < 0 || neuron >= size) {
            throw new DataException("there is no neuron " + neuron + ": the network has "
                    + Messages.count(size, "neuron") + ", numbered from 0");
        }
        return neuron;
    }
}
