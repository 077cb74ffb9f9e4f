package dev.ansatz.spiking.internal;

import dev.ansatz.spiking.Neuron;
import dev.ansatz.spiking.Stdp;
import java.util.Arrays;

/**
 * Applies STDP by exponential traces: a presynaptic trace x for the arrivals over each bundle, which its synapses
 * share, and a postsynaptic trace y for each neuron's spikes.
 */
final class StdpTraces {
    // A₊ and A₋ by target.
    private final double[] gains;
    private final double[] losses;

    private final Connectivity connectivity;
    private final SynapticWeights weights;
    private final Traces arrivals;
    private final Traces spikes;
    // The learning synapses by target, each with its bundle and its largest weight.
    private final int[] firstIncoming;
    private final int[] incoming;
    private final int[] incomingBundles;
    private final double[] maxima;

    /** Sums of exp(−Δ/τ) over past events, each decayed only when it is read. */
    private record Traces(double tau, double[] sums, double[] updated) {
        double at(int index, double now) {
            return sums[index] == 0 ? 0 : sums[index] * Math.exp((updated[index] - now) / tau);
        }

        void count(int index, double now) {
            sums[index] = at(index, now) + 1;
            updated[index] = now;
        }
    }

    StdpTraces(Stdp rule, ArrayNetwork network, SynapticWeights weights) {
        this.connectivity = network.connectivity();
        double[] thresholds =
                network.neurons().stream().mapToDouble(Neuron::threshold).toArray();
        this.gains = Arrays.stream(thresholds).map(rule::gain).toArray();
        this.losses = Arrays.stream(thresholds).map(rule::loss).toArray();
        this.weights = weights;
        int bundles = connectivity.delays().length;
        int neurons = connectivity.neurons();
        this.arrivals = new Traces(rule.gainTau(), new double[bundles], new double[bundles]);
        this.spikes = new Traces(rule.lossTau(), new double[neurons], new double[neurons]);
        int[] counts = new int[neurons + 1];
        weights.learning().forEach(synapse -> counts[connectivity.targets()[synapse] + 1]++);
        Arrays.parallelPrefix(counts, Integer::sum);
        this.firstIncoming = counts;
        this.incoming = new int[counts[neurons]];
        this.incomingBundles = new int[incoming.length];
        this.maxima = new double[incoming.length];
        int[] next = counts.clone();
        for (int bundle = 0; bundle < bundles; bundle++) {
            for (int synapse = connectivity.bundleStarts()[bundle];
                    synapse < connectivity.bundleStarts()[bundle + 1];
                    synapse++) {
                if (weights.learns(synapse)) {
                    int slot = next[connectivity.targets()[synapse]]++;
                    incoming[slot] = synapse;
                    incomingBundles[slot] = bundle;
                    maxima[slot] =
                            rule.maxWeight(thresholds[connectivity.targets()[synapse]], weights.values()[synapse]);
                }
            }
        }
    }

    /** Depresses a bundle's weights w after it has delivered a spike: w ← max(0, w − A₋ y), and then x ← x + 1. */
    void arrive(int bundle, double now) {
        double[] values = weights.writable();
        for (int synapse = connectivity.bundleStarts()[bundle];
                synapse < connectivity.bundleStarts()[bundle + 1];
                synapse++) {
            if (weights.learns(synapse)) {
                int target = connectivity.targets()[synapse];
                values[synapse] = Math.max(0, values[synapse] - losses[target] * spikes.at(target, now));
            }
        }
        arrivals.count(bundle, now);
    }

    /** Potentiates the incoming weights w of a neuron that fires: w ← min(maximum, w + A₊ x), and then y ← y + 1. */
    void fire(int neuron, double now) {
        double[] values = weights.writable();
        for (int slot = firstIncoming[neuron]; slot < firstIncoming[neuron + 1]; slot++) {
            values[incoming[slot]] = Math.min(
                    maxima[slot], values[incoming[slot]] + gains[neuron] * arrivals.at(incomingBundles[slot], now));
        }
        spikes.count(neuron, now);
    }

    void forget() {
        Arrays.fill(arrivals.sums(), 0);
        Arrays.fill(spikes.sums(), 0);
    }
}
