package dev.ansatz.spiking.internal;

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
    private final Incoming incoming;
    /** The largest weight in each slot of the incoming synapses. */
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

    StdpTraces(Stdp rule, ArrayNetwork network, Connectivity connectivity, SynapticWeights weights) {
        this.connectivity = connectivity;
        double[] scales =
                network.neurons().stream().mapToDouble(Levels::firingWeight).toArray();
        this.gains = Arrays.stream(scales).map(rule::gain).toArray();
        this.losses = Arrays.stream(scales).map(rule::loss).toArray();
        this.weights = weights;
        int bundles = connectivity.delays().length;
        int neurons = connectivity.neurons();
        this.arrivals = new Traces(rule.gainTau(), new double[bundles], new double[bundles]);
        this.spikes = new Traces(rule.lossTau(), new double[neurons], new double[neurons]);
        this.incoming = Incoming.of(connectivity, weights);
        this.maxima = Arrays.stream(incoming.synapses())
                .mapToDouble(
                        synapse -> rule.maxWeight(scales[connectivity.targets()[synapse]], weights.values()[synapse]))
                .toArray();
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
        for (int slot = incoming.firsts()[neuron]; slot < incoming.firsts()[neuron + 1]; slot++) {
            int synapse = incoming.synapses()[slot];
            values[synapse] = Math.min(
                    maxima[slot], values[synapse] + gains[neuron] * arrivals.at(incoming.bundles()[slot], now));
        }
        spikes.count(neuron, now);
    }

    void forget() {
        Arrays.fill(arrivals.sums(), 0);
        Arrays.fill(spikes.sums(), 0);
    }
}
