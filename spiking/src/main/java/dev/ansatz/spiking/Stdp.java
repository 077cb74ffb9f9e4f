package dev.ansatz.spiking;

import dev.ansatz.core.toolkit.Require;
import dev.ansatz.core.toolkit.method.Configurable;
import dev.ansatz.core.toolkit.options.Setting;
import dev.ansatz.core.toolkit.options.Settings;
import dev.ansatz.spiking.internal.Magnitudes;
import java.util.List;
import java.util.OptionalDouble;

/**
 * Spike-timing-dependent plasticity: additive, over all pairs of spikes, and timed by their arrival. An arrival a time
 * Δ before a spike of its target adds A₊ exp(−Δ/τ₊) to the weight, also for Δ = 0; one Δ after it takes away A₋
 * exp(−Δ/τ₋). An arrival delivers the weight as it was before. Weights stay from 0 to the maximum. Instances are
 * immutable.
 *
 * <p>The default amplitudes and maximum are multiples of the target's firing weight W, so that they suit any unit of
 * the potential. W is the weight with which one arrival just lifts the neuron from rest to its threshold: without a
 * synaptic current, the distance between the two. A weight that starts higher is its own maximum. The values that you
 * set are in the unit of the weights.
 *
 * <p>Song, Miller and Abbott (2000), <cite>Competitive Hebbian learning through spike-timing-dependent synaptic
 * plasticity</cite>.
 */
public final class Stdp extends Configurable<Stdp> {
    private static final double RELATIVE_GAIN = 0.01;
    private static final double RELATIVE_LOSS = 0.005;

    private static final Setting<Double> GAIN = Setting.real(
            "stdp-gain",
            Stdp::requireAmplitude,
            "The amplitude A+ of potentiation; auto is 1 percent of the weight that fires the target.");
    private static final Setting<Double> GAIN_TAU = Setting.real(
                    "stdp-gain-tau", Require::positive, "The time constant of potentiation, in ms.")
            .withDefault(10.0);
    private static final Setting<Double> LOSS = Setting.real(
            "stdp-loss",
            Stdp::requireAmplitude,
            "The amplitude A- of depression, not negative; auto is 0.5 percent of that weight.");
    private static final Setting<Double> LOSS_TAU = Setting.real(
                    "stdp-loss-tau", Require::positive, "The time constant of depression, in ms.")
            .withDefault(10.0);
    private static final Setting<Double> MAX_WEIGHT = Setting.real(
            "max-weight",
            (name, value) -> Magnitudes.checked(name, Require.positive(name, value)),
            "The largest weight that STDP gives; auto is the weight that fires the target.");

    // It is read for each synapse, so it is not looked up in the settings.
    private final OptionalDouble maxWeight;

    private Stdp(Settings settings) {
        super("stdp", settings, Stdp::new, List.of(GAIN, GAIN_TAU, LOSS, LOSS_TAU, MAX_WEIGHT));
        this.maxWeight = findReal(MAX_WEIGHT);
    }

    /** Returns τ₊ = τ₋ = 10 ms and, for the firing weight W, A₊ = 0.01 W, A₋ = 0.005 W and a maximum of W. */
    public static Stdp defaults() {
        return new Stdp(Settings.NONE);
    }

    /** Sets the amplitude A₊ and the time constant τ₊ of potentiation. */
    public Stdp withGain(double amplitude, double tau) {
        return with(GAIN, amplitude).with(GAIN_TAU, tau);
    }

    /** Sets the amplitude A₋ and the time constant τ₋ of depression. */
    public Stdp withLoss(double amplitude, double tau) {
        return with(LOSS, amplitude).with(LOSS_TAU, tau);
    }

    /** Sets the largest weight. */
    public Stdp withMaxWeight(double weight) {
        return with(MAX_WEIGHT, weight);
    }

    /** Returns A₊ for a target with this firing weight. */
    public double gain(double firingWeight) {
        return find(GAIN).orElse(RELATIVE_GAIN * firingWeight);
    }

    /** Returns τ₊. */
    public double gainTau() {
        return get(GAIN_TAU);
    }

    /** Returns A₋ for a target with this firing weight. */
    public double loss(double firingWeight) {
        return find(LOSS).orElse(RELATIVE_LOSS * firingWeight);
    }

    /** Returns τ₋. */
    public double lossTau() {
        return get(LOSS_TAU);
    }

    /** Returns the largest weight of a synapse, from its target's firing weight and its weight when learning starts. */
    public double maxWeight(double firingWeight, double initialWeight) {
        return maxWeight.orElse(Math.max(firingWeight, initialWeight));
    }

    private static void requireAmplitude(String name, double value) {
        Magnitudes.checked(name, Require.nonNegative(name, value));
    }
}
