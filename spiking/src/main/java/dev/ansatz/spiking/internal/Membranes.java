package dev.ansatz.spiking.internal;

/** The potentials of all neurons. An instant is {@link #begin}, its arrivals, {@link #collectFiring}, then resets. */
interface Membranes {
    /** Ten arrivals of 0.1 should reach 1 in any order, but their sum lacks a rounding error. */
    double NEARLY_ALL = 1 - 1e-10;

    /** Returns the potential from which each neuron fires. */
    static double[] thresholds(ArrayNetwork circuit) {
        return circuit.neurons().stream()
                .mapToDouble(neuron -> NEARLY_ALL * neuron.threshold())
                .toArray();
    }

    void begin(double now);

    void receive(int neuron, double weight);

    /** Takes the arrivals over a stretch of synapses. */
    void receive(int[] targets, double[] weights, int from, int to);

    /** The same for a stretch of synapses that all have one weight. */
    default void receive(int[] targets, double weight, int from, int to) {
        for (int synapse = from; synapse < to; synapse++) {
            receive(targets[synapse], weight);
        }
    }

    /** Ends the arrivals of the instant, and adds the neurons that have reached their thresholds and are not muted. */
    void collectFiring(boolean[] muted, NeuronSet firing);

    /** Keeps a neuron at its reset value, and deaf, until it is released. */
    void hold(int neuron);

    /** Lets a neuron go on from its reset value. */
    void release(int neuron);

    /** May take arrivals of the drive from before the limit, as long as they set nothing off. This only saves time. */
    default void absorbDrive(double limit) {}

    double potential(int neuron, double now);

    /** Releases every neuron at the potential 0. */
    void rest(double now);
}
