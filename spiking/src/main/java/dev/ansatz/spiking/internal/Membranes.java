package dev.ansatz.spiking.internal;

/**
 * Stores the membrane potentials of all neurons. For each instant the event loop calls {@link #begin}, delivers the
 * arrivals, calls {@link #collectFiring}, and resets the neurons that fire.
 */
interface Membranes {
    /** Lowers each threshold by a rounding tolerance, so that ten arrivals of 0.1 reach 1 in any order. */
    double THRESHOLD_FACTOR = 1 - 1e-10;

    /** Returns the potential from which each neuron fires. */
    static double[] thresholds(ArrayNetwork network) {
        return network.neurons().stream()
                .mapToDouble(neuron -> THRESHOLD_FACTOR * neuron.threshold())
                .toArray();
    }

    /** Advances to an instant. */
    void begin(double now);

    /** Delivers one arrival. */
    void receive(int neuron, double weight);

    /** Delivers a spike over a range of synapses. */
    void receive(int[] targets, double[] weights, int from, int to);

    /** Delivers a spike over a range of synapses that all have one weight. */
    default void receive(int[] targets, double weight, int from, int to) {
        for (int synapse = from; synapse < to; synapse++) {
            receive(targets[synapse], weight);
        }
    }

    /** Ends the arrivals of the instant, and adds the neurons that have reached their thresholds and are not muted. */
    void collectFiring(boolean[] muted, NeuronSet firing);

    /** Starts a refractory period: the neuron stays at its reset value, and ignores arrivals, until it is released. */
    void hold(int neuron);

    /** Ends any refractory period, and leaves the neuron at its reset value. */
    void release(int neuron);

    /**
     * Delivers Poisson arrivals from before the limit in bulk, as long as none fires a neuron. It only saves time, so
     * it may do nothing.
     */
    default void absorbDrive(double limit) {}

    double potential(int neuron, double now);

    /** Releases every neuron at the potential 0. */
    void rest(double now);
}
