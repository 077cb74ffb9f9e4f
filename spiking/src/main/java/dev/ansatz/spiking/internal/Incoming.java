package dev.ansatz.spiking.internal;

import java.util.Arrays;

/**
 * The synapses that learn, sorted by target.
 *
 * @param firsts each neuron's first slot, and the end of the last
 * @param synapses the synapse in each slot
 * @param bundles the bundle of that synapse
 */
record Incoming(int[] firsts, int[] synapses, int[] bundles) {
    static Incoming of(Connectivity connectivity, SynapticWeights weights) {
        int[] firsts = new int[connectivity.neurons() + 1];
        weights.learning().forEach(synapse -> firsts[connectivity.targets()[synapse] + 1]++);
        Arrays.parallelPrefix(firsts, Integer::sum);
        int[] synapses = new int[firsts[connectivity.neurons()]];
        int[] bundles = new int[synapses.length];
        int[] next = firsts.clone();
        int[] starts = connectivity.bundleStarts();
        for (int bundle = 0; bundle + 1 < starts.length; bundle++) {
            for (int synapse = starts[bundle]; synapse < starts[bundle + 1]; synapse++) {
                if (weights.learns(synapse)) {
                    int slot = next[connectivity.targets()[synapse]]++;
                    synapses[slot] = synapse;
                    bundles[slot] = bundle;
                }
            }
        }
        return new Incoming(firsts, synapses, bundles);
    }
}
