package dev.ansatz.spiking.internal;

import dev.ansatz.spiking.Neuron;
import java.util.Arrays;

/**
 * Neurons that share τ. They store u = v·E with E = exp((t − t₀)/τ), which does not decay. An arrival adds w·E and is
 * tested against θ·E, so an instant costs one exponential however many synapses it has. A held neuron has u = −∞.
 */
final class ScaledMembranes implements Membranes {
    /** After this many τ, t₀ moves up to the present, before E can overflow. */
    private static final double EPOCH = 100;

    private final double tau;
    private final double[] thresholds;
    private final double lowestThreshold;
    private final double[] resets;
    private final double[] scaled;
    private final PoissonStream drive;
    /** The neurons that passed the lowest threshold in this instant. Later inhibition may bring them back. */
    private final NeuronSet candidates;

    private double origin;
    private double growth = 1;

    ScaledMembranes(ArrayNetwork circuit, PoissonStream drive) {
        this.tau = circuit.neuron(0).tau();
        this.thresholds = Membranes.thresholds(circuit);
        this.lowestThreshold = Arrays.stream(thresholds).min().orElseThrow();
        this.resets = circuit.neurons().stream().mapToDouble(Neuron::reset).toArray();
        this.scaled = circuit.potentials().clone();
        this.drive = drive;
        this.candidates = new NeuronSet(scaled.length);
    }

    /** Where τ is short beside the time between events, moving t₀ would cost more than all else. */
    static boolean suits(ArrayNetwork circuit) {
        double tau = circuit.neuron(0).tau();
        return tau >= 1
                && circuit.neurons().stream().allMatch(neuron -> neuron.tau() == tau && neuron.orderFactor() == 1);
    }

    @Override
    public void begin(double now) {
        if (now >= origin + EPOCH * tau) {
            // Never 0, which would make NaN of a held neuron.
            double decay = Math.max(Double.MIN_VALUE, 1 / growthAt(now));
            for (int neuron = 0; neuron < scaled.length; neuron++) {
                scaled[neuron] *= decay;
            }
            origin = now;
        }
        growth = growthAt(now);
    }

    @Override
    public void receive(int neuron, double weight) {
        scaled[neuron] += weight * growth;
        candidates.add(neuron);
    }

    @Override
    public void receive(int[] targets, double[] weights, int from, int to) {
        double[] values = scaled;
        double factor = growth;
        double bar = lowestThreshold * factor;
        for (int synapse = from; synapse < to; synapse++) {
            int neuron = targets[synapse];
            double value = values[neuron] + weights[synapse] * factor;
            values[neuron] = value;
            if (value >= bar) {
                candidates.add(neuron);
            }
        }
    }

    @Override
    public void receive(int[] targets, double weight, int from, int to) {
        double[] values = scaled;
        double step = weight * growth;
        double bar = lowestThreshold * growth;
        for (int synapse = from; synapse < to; synapse++) {
            int neuron = targets[synapse];
            double value = values[neuron] + step;
            values[neuron] = value;
            if (value >= bar) {
                candidates.add(neuron);
            }
        }
    }

    @Override
    public void collectFiring(boolean[] muted, NeuronSet firing) {
        for (int i = 0; i < candidates.size(); i++) {
            int neuron = candidates.get(i);
            if (scaled[neuron] >= thresholds[neuron] * growth && !muted[neuron]) {
                firing.add(neuron);
            }
        }
        candidates.clear();
    }

    @Override
    public void hold(int neuron) {
        scaled[neuron] = Double.NEGATIVE_INFINITY;
    }

    @Override
    public void release(int neuron) {
        scaled[neuron] = resets[neuron] * growth;
    }

    @Override
    public void absorbDrive(double limit) {
        drive.absorbInto(scaled, lowestThreshold, origin, tau, Math.min(limit, origin + EPOCH * tau));
    }

    @Override
    public double potential(int neuron, double now) {
        return scaled[neuron] == Double.NEGATIVE_INFINITY ? resets[neuron] : scaled[neuron] / growthAt(now);
    }

    @Override
    public void rest(double now) {
        Arrays.fill(scaled, 0);
    }

    private double growthAt(double time) {
        return Math.exp((time - origin) / tau);
    }
}
