package dev.ansatz.spiking.internal;

import dev.ansatz.core.toolkit.Require;

/**
 * Independent Poisson arrivals at each of some consecutive neurons.
 *
 * @param first the first neuron
 * @param size the number of neurons
 * @param rate the arrivals per second at each
 * @param weight what an arrival adds
 */
public record Drive(int first, int size, double rate, double weight) {
    /** Checks the values. */
    public Drive {
        Require.atLeast("first", 0, first);
        Require.atLeast("size", 1, size);
        Sizes.checked("rate", Require.positive("rate", rate));
        Sizes.checked("weight", weight);
    }

    double arrivalsPerMillisecond() {
        return size * rate / 1000;
    }
}
