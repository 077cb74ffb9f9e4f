package dev.ansatz.spiking.internal;

import dev.ansatz.spiking.Neuron;
import java.util.Arrays;

/**
 * Membrane potentials for neurons that fire only at arrivals, of any time constants. Each decays from its own last
 * update, which costs an exponential for each neuron that an instant reaches.
 */
final class PlainMembranes implements Membranes {
    private final Neuron[] neurons;
    private final Levels[] levels;
    private final double[] potentials;
    private final double[] updated;
    private final boolean[] held;
    private final Sensitivities sensitivities;
    private final NeuronSet reached;
    private double now;

    PlainMembranes(ArrayNetwork network, Levels[] levels) {
        this.neurons = network.neurons().toArray(Neuron[]::new);
        this.levels = levels;
        this.potentials = new double[neurons.length];
        Arrays.setAll(potentials, neuron -> network.potentials()[neuron] - levels[neuron].steady());
        this.updated = new double[neurons.length];
        this.held = new boolean[neurons.length];
        this.sensitivities = new Sensitivities(network);
        this.reached = new NeuronSet(neurons.length);
    }

    @Override
    public void begin(double instant) {
        now = instant;
    }

    @Override
    public void receive(int neuron, double weight) {
        if (!held[neuron]) {
            potentials[neuron] = potential(neuron, now) + sensitivities.weigh(neuron, weight);
            updated[neuron] = now;
            reached.add(neuron);
        }
    }

    @Override
    public void collectFiring(boolean[] muted, NeuronSet firing) {
        for (int i = 0; i < reached.size(); i++) {
            int neuron = reached.get(i);
            sensitivities.endInstant(neuron);
            if (potentials[neuron] >= levels[neuron].firing() && !muted[neuron]) {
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
        restart(neuron, levels[neuron].reset());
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
            restart(neuron, levels[neuron].start());
        }
    }

    private void restart(int neuron, double potential) {
        potentials[neuron] = potential;
        updated[neuron] = now;
        held[neuron] = false;
        sensitivities.restore(neuron);
    }
}
