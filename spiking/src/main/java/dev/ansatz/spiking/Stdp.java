package dev.ansatz.spiking;

import dev.ansatz.core.internal.Require;
import dev.ansatz.spiking.internal.Sizes;

/**
 * Spike-timing-dependent plasticity: additive, over all pairs, and timed by arrival. An arrival Δ before a spike of its
 * target adds A₊ exp(−Δ/τ₊) to the weight, also for Δ = 0; one Δ after it takes away A₋ exp(−Δ/τ₋). An arrival delivers
 * the weight as it was before. Weights stay from 0 to the maximum. Instances are immutable.
 *
 * <p>Song, Miller and Abbott (2000), <cite>Competitive Hebbian learning through spike-timing-dependent synaptic
 * plasticity</cite>.
 */
public final class Stdp {
    private static final Stdp DEFAULTS = new Stdp(0.01, 10, 0.005, 10, 1);

    private final double gain;
    private final double gainTau;
    private final double loss;
    private final double lossTau;
    private final double maxWeight;

    private Stdp(double gain, double gainTau, double loss, double lossTau, double maxWeight) {
        this.gain = Sizes.checked("A+", Require.nonNegative("A+", gain));
        this.gainTau = Require.positive("tau+", gainTau);
        this.loss = Sizes.checked("A-", Require.nonNegative("A-", loss));
        this.lossTau = Require.positive("tau-", lossTau);
        this.maxWeight = Sizes.checked("maxWeight", Require.positive("maxWeight", maxWeight));
    }

    /** Returns A₊ = 0.01, A₋ = 0.005, τ₊ = τ₋ = 10 ms and a maximum of 1. */
    public static Stdp defaults() {
        return DEFAULTS;
    }

    /** Sets A₊ and τ₊. */
    public Stdp withGain(double amplitude, double tau) {
        return new Stdp(amplitude, tau, loss, lossTau, maxWeight);
    }

    /** Sets A₋ and τ₋. */
    public Stdp withLoss(double amplitude, double tau) {
        return new Stdp(gain, gainTau, amplitude, tau, maxWeight);
    }

    /** Sets the largest weight. */
    public Stdp withMaxWeight(double weight) {
        return new Stdp(gain, gainTau, loss, lossTau, weight);
    }

    /** Returns A₊. */
    public double gain() {
        return gain;
    }

    /** Returns τ₊. */
    public double gainTau() {
        return gainTau;
    }

    /** Returns A₋. */
    public double loss() {
        return loss;
    }

    /** Returns τ₋. */
    public double lossTau() {
        return lossTau;
    }

    /** Returns the largest weight. */
    public double maxWeight() {
        return maxWeight;
    }
}
