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
public record PoissonDrive(int first, int size, double rate, double weight) {
    /** Checks the values. */
    public PoissonDrive {
        Require.atLeast("first", 0, first);
        Require.atLeast("size", 1, size);
        Magnitudes.checked("rate", Require.positive("rate", rate));
        Magnitudes.checked("weight", weight);
    }

    double arrivalsPerMillisecond() {
        return size * rate / 1000;
    }
}
