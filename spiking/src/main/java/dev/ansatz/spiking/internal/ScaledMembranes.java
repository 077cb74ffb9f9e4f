package dev.ansatz.spiking.internal;

import java.util.Arrays;

/**
 * Membrane potentials for neurons that share one τ, and fire only at arrivals. In place of the potential v it stores u
 * = v·E, with the scale factor E = exp((t − t₀)/τ), so that u does not decay. An arrival of the weight w adds w·E, and
 * u is tested against the threshold times E. An instant thus costs one exponential however many synapses it has. A
 * refractory neuron has u = −∞.
 */
final class ScaledMembranes implements Membranes {
    /** After this many τ, t₀ moves up to the present, before E can overflow. */
    private static final double EPOCH = 100;

    private final double tau;
    private final double[] thresholds;
    private final double lowestThreshold;
    private final double[] resets;
    private final Levels[] levels;
    private final double[] scaled;
    private final PoissonStream drive;
    /** The neurons that passed the lowest threshold in this instant. Later inhibition may bring them back. */
    private final NeuronSet candidates;

    private double origin;
    private double scaleFactor = 1;

    ScaledMembranes(ArrayNetwork network, Levels[] levels, PoissonStream drive) {
        this.tau = network.neuron(0).tau();
        this.thresholds = Arrays.stream(levels).mapToDouble(Levels::firing).toArray();
        this.lowestThreshold = Arrays.stream(thresholds).min().orElseThrow();
        this.resets = Arrays.stream(levels).mapToDouble(Levels::reset).toArray();
        this.levels = levels;
        this.scaled = new double[levels.length];
        Arrays.setAll(scaled, neuron -> network.potentials()[neuron] - levels[neuron].steady());
        this.drive = drive;
        this.candidates = new NeuronSet(scaled.length);
    }

    /**
     * Tells whether all neurons share one τ, and have no order factor. τ must be at least 1 ms, or moving t₀ would
     * dominate the cost.
     */
    static boolean suits(ArrayNetwork network) {
        double tau = network.neuron(0).tau();
        return tau >= 1
                && network.neurons().stream().allMatch(neuron -> neuron.tau() == tau && neuron.orderFactor() == 1);
    }

    @Override
    public void begin(double now) {
        if (now >= origin + EPOCH * tau) {
            // The decay must not be 0, which would turn the −∞ of a refractory neuron into NaN.
            double decay = Math.max(Double.MIN_VALUE, 1 / scaleFactorAt(now));
            for (int neuron = 0; neuron < scaled.length; neuron++) {
                scaled[neuron] *= decay;
            }
            origin = now;
        }
        scaleFactor = scaleFactorAt(now);
    }

    @Override
    public void receive(int neuron, double weight) {
        scaled[neuron] += weight * scaleFactor;
        candidates.add(neuron);
    }

    @Override
    public void receive(int[] targets, double[] weights, int from, int to) {
        double[] values = scaled;
        double factor = scaleFactor;
        double threshold = lowestThreshold * factor;
        for (int synapse = from; synapse < to; synapse++) {
            int neuron = targets[synapse];
            double value = values[neuron] + weights[synapse] * factor;
            values[neuron] = value;
            if (value >= threshold) {
                candidates.add(neuron);
            }
        }
    }

    @Override
    public void receive(int[] targets, double weight, int from, int to) {
        double[] values = scaled;
        double step = weight * scaleFactor;
        double threshold = lowestThreshold * scaleFactor;
        for (int synapse = from; synapse < to; synapse++) {
            int neuron = targets[synapse];
            double value = values[neuron] + step;
            values[neuron] = value;
            if (value >= threshold) {
                candidates.add(neuron);
            }
        }
    }

    @Override
    public void collectFiring(boolean[] muted, NeuronSet firing) {
        for (int i = 0; i < candidates.size(); i++) {
            int neuron = candidates.get(i);
            if (scaled[neuron] >= thresholds[neuron] * scaleFactor && !muted[neuron]) {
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
        scaled[neuron] = resets[neuron] * scaleFactor;
    }

    @Override
    public void absorbDrive(double limit) {
        drive.absorbInto(scaled, lowestThreshold, origin, tau, Math.min(limit, origin + EPOCH * tau));
    }

    @Override
    public double potential(int neuron, double now) {
        return scaled[neuron] == Double.NEGATIVE_INFINITY ? resets[neuron] : scaled[neuron] / scaleFactorAt(now);
    }

    @Override
    public void rest(double now) {
        origin = now;
        Arrays.setAll(scaled, neuron -> levels[neuron].start());
    }

    private double scaleFactorAt(double time) {
        return Math.exp((time - origin) / tau);
    }
}
