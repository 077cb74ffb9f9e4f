package dev.ansatz.spiking.internal;

/**
 * Stores the membrane potentials of all neurons, measured like their {@link Levels}. For each instant the event loop
 * calls {@link #begin}, delivers the arrivals, calls {@link #collectFiring}, and resets the neurons that fire.
 */
interface Membranes {
    /** Returns the fastest kind that can hold a network's neurons. */
    static Membranes of(ArrayNetwork network, Levels[] levels, PoissonStream drive) {
        if (network.neurons().stream().anyMatch(Levels::firesBetweenArrivals)) {
            return new CurrentMembranes(network, levels, drive);
        }
        return ScaledMembranes.suits(network)
                ? new ScaledMembranes(network, levels, drive)
                : new PlainMembranes(network, levels);
    }

    /** Advances to an instant. */
    void begin(double now);

    /** Delivers one arrival. */
    void receive(int neuron, double weight);

    /** Delivers a spike over a range of synapses. */
    default void receive(int[] targets, double[] weights, int from, int to) {
        for (int synapse = from; synapse < to; synapse++) {
            receive(targets[synapse], weights[synapse]);
        }
    }

    /** Delivers a spike over a range of synapses that all have one weight. */
    default void receive(int[] targets, double weight, int from, int to) {
        for (int synapse = from; synapse < to; synapse++) {
            receive(targets[synapse], weight);
        }
    }

    /** Ends the arrivals of the instant, and adds the neurons that have reached their thresholds and are not muted. */
    void collectFiring(boolean[] muted, NeuronSet firing);

    /** Starts a refractory period: the neuron stays at its reset value until it is released. */
    void hold(int neuron);

    /** Ends any refractory period, and leaves the neuron at its reset value. */
    void release(int neuron);

    /**
     * Delivers Poisson arrivals from before the limit in bulk, as long as none fires a neuron. It only saves time, so
     * it may do nothing.
     */
    default void absorbDrive(double limit) {}

    /** Returns when a potential next reaches its threshold between arrivals, as far as is known up to the expiry. */
    default double nextCrossing() {
        return Double.POSITIVE_INFINITY;
    }

    /** Returns the time beyond which the loop must not go without calling {@link #renewBounds}. */
    default double expiry() {
        return Double.POSITIVE_INFINITY;
    }

    /** Moves to the expiry, and looks for crossings further ahead. */
    default void renewBounds() {}

    /** Notes that a neuron may fire again. */
    default void unmute(int neuron, double now) {}

    double potential(int neuron, double now);

    /** Releases every neuron at its default initial potential, without synaptic currents. */
    void rest(double now);
}
