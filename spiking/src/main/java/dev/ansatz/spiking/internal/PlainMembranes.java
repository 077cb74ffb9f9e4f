package dev.ansatz.spiking.internal;

import dev.ansatz.spiking.Neuron;
import java.util.stream.DoubleStream;

/**
 * Membrane potentials for neurons of any parameters. Each decays from its own last update, which costs an exponential
 * for each neuron that an instant reaches.
 */
final class PlainMembranes implements Membranes {
    private final Neuron[] neurons;
    private final double[] thresholds;
    private final double[] potentials;
    private final double[] updated;
    private final boolean[] held;
    /** The factor on each neuron's arrivals that its order factor has left, before this instant and after it. */
    private final double[] sensitivities;

    private final double[] nextSensitivities;
    private final NeuronSet reached;
    private double now;

    PlainMembranes(ArrayNetwork network) {
        this.neurons = network.neurons().toArray(Neuron[]::new);
        this.thresholds = Membranes.thresholds(network);
        this.potentials = network.potentials().clone();
        this.updated = new double[neurons.length];
        this.held = new boolean[neurons.length];
        this.sensitivities =
                DoubleStream.generate(() -> 1).limit(neurons.length).toArray();
        this.nextSensitivities = sensitivities.clone();
        this.reached = new NeuronSet(neurons.length);
    }

    @Override
    public void begin(double instant) {
        now = instant;
    }

    @Override
    public void receive(int neuron, double weight) {
        if (!held[neuron]) {
            potentials[neuron] = potential(neuron, now) + sensitivities[neuron] * weight;
            updated[neuron] = now;
            nextSensitivities[neuron] *= neurons[neuron].orderFactor();
            reached.add(neuron);
        }
    }

    @Override
    public void receive(int[] targets, double[] weights, int from, int to) {
        for (int synapse = from; synapse < to; synapse++) {
            receive(targets[synapse], weights[synapse]);
        }
    }

    @Override
    public void collectFiring(boolean[] muted, NeuronSet firing) {
        for (int i = 0; i < reached.size(); i++) {
            int neuron = reached.get(i);
            sensitivities[neuron] = nextSensitivities[neuron];
            if (potentials[neuron] >= thresholds[neuron] && !muted[neuron]) {
                firing.add(neuron);
            }
        }
        reached.clear();
    }

    @Override
    public void hold(int neuron) {
        release(neuron);
        held[neuron] = true;
    }

    @Override
    public void release(int neuron) {
        restart(neuron, neurons[neuron].reset());
    }

    @Override
    public double potential(int neuron, double time) {
        boolean unchanged = held[neuron] || time == updated[neuron];
        return unchanged
                ? potentials[neuron]
                : potentials[neuron] * Math.exp((updated[neuron] - time) / neurons[neuron].tau());
    }

    @Override
    public void rest(double time) {
        now = time;
        for (int neuron = 0; neuron < neurons.length; neuron++) {
            restart(neuron, 0);
        }
    }

    private void restart(int neuron, double potential) {
        potentials[neuron] = potential;
        updated[neuron] = now;
        held[neuron] = false;
        sensitivities[neuron] = 1;
        nextSensitivities[neuron] = 1;
    }
}
