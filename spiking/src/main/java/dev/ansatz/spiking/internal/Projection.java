package dev.ansatz.spiking.internal;

/**
 * A set of synapses that is generated on demand, the same each time, so that it need not be stored before it is sorted.
 */
@FunctionalInterface
public interface Projection {
    /** Takes synapses one by one. */
    @FunctionalInterface
    interface Sink {
        /** Takes a synapse. */
        void add(int pre, int post, double weight, double delay, boolean fixed);
    }

    /** Lists the synapses. */
    void list(Sink sink);
}
