package dev.ansatz.spiking.internal;

/** Some synapses that can be listed again and again, the same each time, so that they need not be stored twice. */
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
