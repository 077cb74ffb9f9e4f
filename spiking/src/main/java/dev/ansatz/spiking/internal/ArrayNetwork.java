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
 * The one implementation of a network. Nobody writes to its arrays.
 *
 * @param neurons the parameters of each neuron
 * @param potentials where each starts
 * @param wiring the synapses
 * @param drives the Poisson drive
 */
public record ArrayNetwork(List<Neuron> neurons, double[] potentials, Connectivity wiring, List<PoissonDrive> drives) implements Network {
    /** Checks that no neuron could fire without an arrival. */
    public ArrayNetwork {
        for (int neuron = 0; neuron < potentials.length; neuron++) {
            if (potentials[neuron] >= neurons.get(neuron).threshold()) {
                throw new IllegalArgumentException("neuron " + neuron + " starts at "
                        + NumberText.shortest(potentials[neuron]) + "; start it below its threshold");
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
        return wiring.targets().length;
    }

    @Override
    public Table synapses() {
        return Table.of(
                Column.ofNumbers(
                        "pre", Arrays.stream(wiring.sources()).asDoubleStream().toArray()),
                Column.ofNumbers(
                        "post", Arrays.stream(wiring.targets()).asDoubleStream().toArray()),
                Column.ofNumbers("weight", wiring.weights()),
                Column.ofNumbers("delay", wiring.delaysBySynapse()));
    }

    @Override
    public double weight(int pre, int post) {
        return wiring.between(pre, post)
                .mapToDouble(synapse -> wiring.weights()[synapse])
                .sum();
    }

    @Override
    public Simulation simulate(long seed) {
        return new EventDrivenSimulation(this, seed);
    }

    ArrayNetwork withWeights(double[] weights) {
        return new ArrayNetwork(neurons, potentials, wiring.withWeights(weights), drives);
    }

    @Override
    public String toString() {
        return Messages.count(size(), "neuron") + " and " + Messages.count(synapseCount(), "synapse");
    }
}
