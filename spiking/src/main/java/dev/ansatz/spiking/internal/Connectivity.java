package dev.ansatz.spiking.internal;

import dev.ansatz.core.DataException;
import dev.ansatz.core.toolkit.Memory;
import java.util.Arrays;
import java.util.BitSet;
import java.util.stream.IntStream;

/**
 * The synapses of a network in compressed sparse row form. They are sorted by source, delay, target and weight, so the
 * order in which they were given does not matter. A bundle is the synapses of one source and one delay: a spike crosses
 * it as one event.
 *
 * @param firstBundles each neuron's first bundle, and the end of the last
 * @param bundleStarts each bundle's first synapse, and the end of the last
 * @param delays each bundle's delay
 * @param targets each synapse's target
 * @param weights each synapse's weight
 * @param fixed the synapses that were declared not to learn
 */
public record Connectivity(
        int[] firstBundles, int[] bundleStarts, double[] delays, int[] targets, double[] weights, BitSet fixed) {
    private static final int BYTES_PER_SYNAPSE = 28;
    private static final int BYTES_PER_BUNDLE = 16;

    /**
     * Refuses a number of synapses that could not be sorted in the heap. One with a delay of its own is also a bundle.
     */
    public static void requireRoom(double synapses, double bundles) {
        String what = "a network of " + Math.round(synapses) + " synapses";
        if (synapses > 0.99 * Memory.LONGEST_ARRAY) {
            throw new DataException(what + " is beyond the limit of 2 billion; connect fewer pairs");
        }
        Memory.require(what, BYTES_PER_SYNAPSE * synapses + BYTES_PER_BUNDLE * bundles);
    }

    /** Returns the wiring of these synapses among this many neurons. */
    public static Connectivity of(int neurons, Projection synapses) {
        return new ConnectivitySort(neurons, synapses).sorted();
    }

    int neurons() {
        return firstBundles.length - 1;
    }

    /** Returns the first synapse of a neuron, which is also the end of those of the neuron before. */
    int firstOf(int neuron) {
        return bundleStarts[firstBundles[neuron]];
    }

    IntStream between(int pre, int post) {
        NeuronNumbers.checked(post, neurons());
        return IntStream.range(firstOf(NeuronNumbers.checked(pre, neurons())), firstOf(pre + 1))
                .filter(synapse -> targets[synapse] == post);
    }

    int[] sources() {
        int[] sources = new int[targets.length];
        for (int neuron = 0; neuron < neurons(); neuron++) {
            Arrays.fill(sources, firstOf(neuron), firstOf(neuron + 1), neuron);
        }
        return sources;
    }

    double[] delaysBySynapse() {
        double[] each = new double[targets.length];
        for (int bundle = 0; bundle < delays.length; bundle++) {
            Arrays.fill(each, bundleStarts[bundle], bundleStarts[bundle + 1], delays[bundle]);
        }
        return each;
    }

    /** Returns the same synapses in the same order, each a bundle of its own, with a new array of delays. */
    Connectivity unbundled() {
        return new Connectivity(
                IntStream.rangeClosed(0, neurons()).map(this::firstOf).toArray(),
                IntStream.rangeClosed(0, targets.length).toArray(),
                delaysBySynapse(),
                targets,
                weights,
                fixed);
    }

    /** Returns the synapses sorted and bundled again, after their delays have changed. */
    Connectivity sorted() {
        int[] sources = sources();
        double[] each = delaysBySynapse();
        return of(neurons(), sink -> {
            for (int i = 0; i < targets.length; i++) {
                sink.add(sources[i], targets[i], weights[i], each[i], fixed.get(i));
            }
        });
    }

    Connectivity withWeights(double[] others) {
        return new Connectivity(firstBundles, bundleStarts, delays, targets, others, fixed);
    }
}
