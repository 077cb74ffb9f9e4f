package dev.ansatz.spiking.internal;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Sorts synapses into a {@link Connectivity}: a counting sort by source, and then a comparison sort within each source.
 */
final class ConnectivitySort {
    private final int[] firsts;
    private final int[] targets;
    private final double[] weights;
    private final double[] delays;
    private final BitSet fixed = new BitSet();

    ConnectivitySort(int neurons, Projection synapses) {
        int[] counts = new int[neurons + 1];
        synapses.list((pre, post, weight, delay, isFixed) -> counts[pre + 1]++);
        Arrays.parallelPrefix(counts, Integer::sum);
        this.firsts = counts;
        this.targets = new int[firsts[neurons]];
        this.weights = new double[targets.length];
        this.delays = new double[targets.length];
        int[] next = firsts.clone();
        synapses.list((pre, post, weight, delay, isFixed) -> put(next[pre]++, post, weight, delay, isFixed));
    }

    Connectivity sorted() {
        int neurons = firsts.length - 1;
        int[] firstBundles = new int[neurons + 1];
        IntStream.Builder bundleStarts = IntStream.builder();
        int bundles = 0;
        for (int neuron = 0; neuron < neurons; neuron++) {
            sort(firsts[neuron], firsts[neuron + 1]);
            for (int synapse = firsts[neuron]; synapse < firsts[neuron + 1]; synapse++) {
                if (synapse == firsts[neuron] || delays[synapse] != delays[synapse - 1]) {
                    bundleStarts.add(synapse);
                    bundles++;
                }
            }
            firstBundles[neuron + 1] = bundles;
        }
        int[] starts = bundleStarts.add(targets.length).build().toArray();
        return new Connectivity(
                firstBundles,
                starts,
                Arrays.stream(starts, 0, bundles)
                        .mapToDouble(start -> delays[start])
                        .toArray(),
                targets,
                weights,
                fixed);
    }

    private void sort(int from, int to) {
        int ordered = from + 1;
        while (ordered < to && compare(ordered - 1, ordered) <= 0) {
            ordered++;
        }
        if (ordered >= to) {
            return;
        }
        record Entry(int post, double weight, double delay, boolean isFixed) {}
        List<Entry> entries = IntStream.range(from, to)
                .boxed()
                .sorted(this::compare)
                .map(synapse -> new Entry(targets[synapse], weights[synapse], delays[synapse], fixed.get(synapse)))
                .toList();
        int synapse = from;
        for (Entry entry : entries) {
            put(synapse++, entry.post(), entry.weight(), entry.delay(), entry.isFixed());
        }
    }

    private int compare(int one, int other) {
        if (delays[one] != delays[other]) {
            return Double.compare(delays[one], delays[other]);
        }
        return targets[one] != targets[other]
                ? Integer.compare(targets[one], targets[other])
                : Double.compare(weights[one], weights[other]);
    }

    private void put(int synapse, int post, double weight, double delay, boolean isFixed) {
        targets[synapse] = post;
        weights[synapse] = weight;
        delays[synapse] = delay;
        fixed.set(synapse, isFixed);
    }
}
