package dev.ansatz.spiking.internal;

import java.util.BitSet;
import java.util.stream.IntStream;

/**
 * The weights of a simulation, and the learning rules that act on all at once. The network's array is copied on the
 * first write.
 */
final class SynapticWeights {
    private final Connectivity connectivity;
    private double[] values;
    private boolean shared = true;
    /** The bundles known to have one weight. Delivering one skips the array of weights. */
    private final BitSet equalBundles = new BitSet();

    SynapticWeights(Connectivity connectivity) {
        this.connectivity = connectivity;
        this.values = connectivity.weights();
        int[] starts = connectivity.bundleStarts();
        for (int bundle = 0; bundle + 1 < starts.length; bundle++) {
            int equal = starts[bundle];
            while (equal < starts[bundle + 1] && values[equal] == values[starts[bundle]]) {
                equal++;
            }
            equalBundles.set(bundle, equal == starts[bundle + 1]);
        }
    }

    boolean areEqualIn(int bundle) {
        return equalBundles.get(bundle);
    }

    double[] values() {
        return values;
    }

    /** Returns the weights for changing, after copying them if they are shared. */
    double[] writable() {
        if (shared) {
            values = values.clone();
            shared = false;
            equalBundles.clear();
        }
        return values;
    }

    /** Returns an array that will not change any more. */
    double[] snapshot() {
        shared = true;
        return values;
    }

    /** Tells whether a synapse is plastic: neither inhibitory nor fixed. */
    boolean learns(int synapse) {
        return values[synapse] >= 0 && !connectivity.fixed().get(synapse);
    }

    void applyHebb(double[] spikeCounts, double rate) {
        double[] weights = writable();
        for (int pre = 0; pre < spikeCounts.length; pre++) {
            for (int synapse = connectivity.firstOf(pre); synapse < connectivity.firstOf(pre + 1); synapse++) {
                if (learns(synapse)) {
                    weights[synapse] +=
                            rate * spikeCounts[pre] * spikeCounts[connectivity.targets()[synapse]];
                }
            }
        }
    }

    void clip(double maximum) {
        double[] weights = writable();
        learning().forEach(synapse -> weights[synapse] = Math.min(weights[synapse], maximum));
    }

    void rescale(double wanted) {
        double[] weights = writable();
        int[] targets = connectivity.targets();
        double[] sums = new double[connectivity.neurons()];
        learning().forEach(synapse -> sums[targets[synapse]] += weights[synapse]);
        learning()
                .filter(synapse -> sums[targets[synapse]] > 0)
                .forEach(synapse -> weights[synapse] = weights[synapse] / sums[targets[synapse]] * wanted);
    }

    IntStream learning() {
        return IntStream.range(0, values.length).filter(this::learns);
    }
}
