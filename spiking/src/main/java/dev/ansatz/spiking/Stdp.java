package dev.ansatz.spiking;

import dev.ansatz.core.toolkit.Require;
import dev.ansatz.spiking.internal.Magnitudes;

/**
 * Spike-timing-dependent plasticity: additive, over all pairs, and timed by arrival. An arrival Δ before a spike of its
 * target adds A₊ exp(−Δ/τ₊) to the weight, also for Δ = 0; one Δ after it takes away A₋ exp(−Δ/τ₋). An arrival delivers
 * the weight as it was before. Weights stay from 0 to the maximum. Instances are immutable.
 *
 * <p>The default amplitudes and maximum are multiples of the target's threshold, so that they suit any unit of the
 * potential, and a weight that starts higher is its own maximum. Those that you set are in the unit of the weights.
 *
 * <p>Song, Miller and Abbott (2000), <cite>Competitive Hebbian learning through spike-timing-dependent synaptic
 * plasticity</cite>.
 */
public final class Stdp {
    private static final Stdp DEFAULTS =
            new Stdp(new Amount(0.01, true), 10, new Amount(0.005, true), 10, new Amount(1, true));

    private final Amount gain;
    private final double gainTau;
    private final Amount loss;
    private final double lossTau;
    private final Amount maxWeight;

    /** A weight, or a multiple of the target's threshold. */
    private record Amount(double value, boolean relative) {
        static Amount of(String name, double value) {
            return new Amount(Magnitudes.checked(name, value), false);
        }

        double at(double threshold) {
            return relative ? value * threshold : value;
        }
    }

    private Stdp(Amount gain, double gainTau, Amount loss, double lossTau, Amount maxWeight) {
        this.gain = gain;
        this.gainTau = Require.positive("tau+", gainTau);
        this.loss = loss;
        this.lossTau = Require.positive("tau-", lossTau);
        this.maxWeight = maxWeight;
    }

    /** Returns τ₊ = τ₋ = 10 ms and, for a target with the threshold θ, A₊ = 0.01 θ, A₋ = 0.005 θ and a maximum of θ. */
    public static Stdp defaults() {
        return DEFAULTS;
    }

    /** Sets A₊ and τ₊. */
    public Stdp withGain(double amplitude, double tau) {
        return new Stdp(Amount.of("A+", Require.nonNegative("A+", amplitude)), tau, loss, lossTau, maxWeight);
    }

    /** Sets A₋ and τ₋. */
    public Stdp withLoss(double amplitude, double tau) {
        return new Stdp(gain, gainTau, Amount.of("A-", Require.nonNegative("A-", amplitude)), tau, maxWeight);
    }

    /** Sets the largest weight. */
    public Stdp withMaxWeight(double weight) {
        return new Stdp(gain, gainTau, loss, lossTau, Amount.of("maxWeight", Require.positive("maxWeight", weight)));
    }

    /** Returns A₊ for a target with the threshold 1. */
    public double gain() {
        return gain.value();
    }

    /** Returns A₊ for a target with this threshold. */
    public double gain(double threshold) {
        return gain.at(threshold);
    }

    /** Returns τ₊. */
    public double gainTau() {
        return gainTau;
    }

    /** Returns A₋ for a target with the threshold 1. */
    public double loss() {
        return loss.value();
    }

    /** Returns A₋ for a target with this threshold. */
    public double loss(double threshold) {
        return loss.at(threshold);
    }

    /** Returns τ₋. */
    public double lossTau() {
        return lossTau;
    }

    /** Returns the largest weight for a target with the threshold 1. */
    public double maxWeight() {
        return maxWeight.value();
    }

    /** Returns the largest weight of a synapse, from its target's threshold and its weight when learning starts. */
    public double maxWeight(double threshold, double initialWeight) {
        return maxWeight.relative() ? Math.max(maxWeight.at(threshold), initialWeight) : maxWeight.value();
    }
}
