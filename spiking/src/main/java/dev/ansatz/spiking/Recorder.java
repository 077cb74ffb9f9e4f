package dev.ansatz.spiking;

/**
 * A potential or a weight, sampled at even intervals as a simulation runs. Sampling changes no result. Only Ansatz
 * implements this interface, and it may gain methods.
 */
public interface Recorder {
    /** Returns the times of the samples so far. */
    double[] times();

    /** Returns the samples so far, each taken after the events of its instant. */
    double[] values();
}
