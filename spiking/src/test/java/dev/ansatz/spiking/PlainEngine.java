package dev.ansatz.spiking;

import dev.ansatz.core.data.Table;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.IntStream;

/** The rules written out as they are stated, with an event for each synapse and STDP as a sum over pairs. */
final class PlainEngine {
    private final Network network;
    private final Stdp rule;
    private final int[] sources;
    private final int[] targets;
    private final double[] delays;
    private final double[] weights;
    private final double[] potentials;
    private final double[] decayingSince;
    private final Map<Integer, List<Double>> spikes = new HashMap<>();
    private final Map<Integer, List<Double>> pastArrivals = new HashMap<>();
    /** For each time its arriving synapses, and a forced neuron n as ~n. */
    private final TreeMap<Double, List<Integer>> pending = new TreeMap<>();

    /** The rule may be null. */
    PlainEngine(Network network, Stdp rule) {
        Table synapses = network.synapses();
        this.network = network;
        this.rule = rule;
        this.sources = Arrays.stream(synapses.column("pre").numbers())
                .mapToInt(value -> (int) value)
                .toArray();
        this.targets = Arrays.stream(synapses.column("post").numbers())
                .mapToInt(value -> (int) value)
                .toArray();
        this.delays = synapses.column("delay").numbers();
        this.weights = synapses.column("weight").numbers();
        this.potentials = new double[network.size()];
        this.decayingSince = new double[network.size()];
    }

    double[] weights() {
        return weights;
    }

    Spikes run(Spikes inputs, double duration) {
        IntStream.range(0, inputs.size())
                .forEach(i -> listAt(pending, inputs.time(i)).add(~inputs.neuron(i)));
        while (!pending.isEmpty() && pending.firstKey() < duration) {
            double now = pending.firstKey();
            firing(pending.remove(now), now).forEach(neuron -> fire(neuron, now));
        }
        return Spikes.merged(spikes.entrySet().stream()
                .map(own -> Spikes.at(
                        own.getKey(),
                        own.getValue().stream().mapToDouble(time -> time).toArray()))
                .toList());
    }

    private Set<Integer> firing(List<Integer> events, double now) {
        Set<Integer> firing = new TreeSet<>();
        Map<Integer, Double> sums = new TreeMap<>();
        for (int event : events) {
            if (event < 0) {
                firing.add(~event);
                continue;
            }
            sums.merge(targets[event], weights[event], Double::sum);
            listAt(pastArrivals, event).add(now);
            if (rule != null && weights[event] >= 0) {
                weights[event] = Math.max(
                        0, weights[event] - rule.loss(1) * pairs(listAt(spikes, targets[event]), now, rule.lossTau()));
            }
        }
        sums.forEach((neuron, sum) -> {
            if (now >= decayingSince[neuron]) {
                potentials[neuron] = potentials[neuron]
                                * Math.exp((decayingSince[neuron] - now)
                                        / network.neuron(neuron).tau())
                        + sum;
                decayingSince[neuron] = now;
                if (potentials[neuron] >= network.neuron(neuron).threshold()) {
                    firing.add(neuron);
                }
            }
        });
        return firing;
    }

    private void fire(int neuron, double now) {
        listAt(spikes, neuron).add(now);
        potentials[neuron] = network.neuron(neuron).reset();
        decayingSince[neuron] = now + network.neuron(neuron).refractory();
        for (int synapse = 0; synapse < sources.length; synapse++) {
            if (sources[synapse] == neuron) {
                listAt(pending, now + delays[synapse]).add(synapse);
            }
            if (rule != null && targets[synapse] == neuron && weights[synapse] >= 0) {
                weights[synapse] = Math.min(
                        rule.maxWeight(1, 0),
                        weights[synapse] + rule.gain(1) * pairs(listAt(pastArrivals, synapse), now, rule.gainTau()));
            }
        }
    }

    private static double pairs(List<Double> earlier, double now, double tau) {
        return earlier.stream()
                .mapToDouble(time -> Math.exp((time - now) / tau))
                .sum();
    }

    private static <K, V> List<V> listAt(Map<K, List<V>> lists, K key) {
        return lists.computeIfAbsent(key, absent -> new ArrayList<>());
    }
}
