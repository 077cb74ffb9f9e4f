package dev.ansatz.spiking.internal;

import dev.ansatz.core.data.Column;
import dev.ansatz.core.data.Table;
import dev.ansatz.core.learn.FitReport;
import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.core.toolkit.NumberText;
import dev.ansatz.spiking.Network;
import dev.ansatz.spiking.Neuron;
import dev.ansatz.spiking.Simulation;
import java.util.Arrays;
import java.util.List;

/**
 * The {@link Network} that is built or loaded, in flat arrays that are never changed.
 *
 * @param neurons the parameters of each neuron
 * @param potentials the initial potential of each neuron
 * @param connectivity the synapses
 * @param drives the Poisson drive
 */
public record ArrayNetwork(
        List<Neuron> neurons, double[] potentials, Connectivity connectivity, List<PoissonDrive> drives)
        implements Network {
    /** Checks that every neuron starts below its threshold. */
    public ArrayNetwork {
        for (int neuron = 0; neuron < potentials.length; neuron++) {
            if (potentials[neuron] >= neurons.get(neuron).threshold()) {
                throw new IllegalArgumentException((potentials.length == 1 ? "the neuron" : "neuron " + neuron)
                        + " starts at " + NumberText.shortest(potentials[neuron]) + "; start it below its threshold");
            }
        }
    }

    @Override
    public FitReport report() {
        return FitReport.notFitted();
    }

    @Override
    public int size() {
        return neurons.size();
    }

    @Override
    public Neuron neuron(int number) {
        return neurons.get(NeuronNumbers.checked(number, size()));
    }

    @Override
    public int synapseCount() {
        return connectivity.targets().length;
    }

    @Override
    public Table synapses() {
        return Table.of(
                Column.ofNumbers(
                        "pre",
                        Arrays.stream(connectivity.sources()).asDoubleStream().toArray()),
                Column.ofNumbers(
                        "post",
                        Arrays.stream(connectivity.targets()).asDoubleStream().toArray()),
                Column.ofNumbers("weight", connectivity.weights()),
                Column.ofNumbers("delay", connectivity.delaysBySynapse()));
    }

    @Override
    public double weight(int pre, int post) {
        return connectivity
                .between(pre, post)
                .mapToDouble(synapse -> connectivity.weights()[synapse])
                .sum();
    }

    @Override
    public Simulation simulate(long seed) {
        return new EventDrivenSimulation(this, seed);
    }

    ArrayNetwork with(Connectivity other) {
        return new ArrayNetwork(neurons, potentials, other, drives);
    }

    /** Returns each neuron's levels. Consecutive neurons of one kind share them. */
    Levels[] levels() {
        Levels[] levels = new Levels[size()];
        Arrays.setAll(
                levels,
                i -> i > 0 && neurons.get(i).equals(neurons.get(i - 1)) ? levels[i - 1] : Levels.of(neurons.get(i)));
        return levels;
    }

    @Override
    public String toString() {
        return Messages.count(size(), "neuron") + " and " + Messages.count(synapseCount(), "synapse");
    }
}
