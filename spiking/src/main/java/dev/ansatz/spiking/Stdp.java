package dev.ansatz.spiking;

import dev.ansatz.core.toolkit.Require;
import dev.ansatz.core.toolkit.method.Configurable;
import dev.ansatz.core.toolkit.options.Setting;
import dev.ansatz.core.toolkit.options.Settings;
import dev.ansatz.spiking.internal.Magnitudes;
import java.util.List;

/**
 * Spike-timing-dependent plasticity: additive, over all pairs of spikes, and timed by their arrival. An arrival a time
 * Δ before a spike of its target adds A₊ exp(−Δ/τ₊) to the weight, also for Δ = 0; one Δ after it takes away A₋
 * exp(−Δ/τ₋). An arrival delivers the weight as it was before. Weights stay from 0 to the maximum. Instances are
 * immutable.
 *
 * <p>The default amplitudes and maximum are multiples of the target's threshold, so that they suit any unit of the
 * potential, and a weight that starts higher is its own maximum. Those that you set are in the unit of the weights.
 *
 * <p>Song, Miller and Abbott (2000), <cite>Competitive Hebbian learning through spike-timing-dependent synaptic
 * plasticity</cite>.
 */
public final class Stdp extends Configurable<Stdp> {
    private static final Setting<Window> POTENTIATION =
            Setting.<Window>withoutFlag("gain").withDefault(new Window(new Amount(0.01, true), 10));
    private static final Setting<Window> DEPRESSION =
            Setting.<Window>withoutFlag("loss").withDefault(new Window(new Amount(0.005, true), 10));
    private static final Setting<Amount> MAX_WEIGHT =
            Setting.<Amount>withoutFlag("max-weight").withDefault(new Amount(1, true));

    /** One side of the learning window: its amplitude A and its time constant τ. */
    private record Window(Amount amplitude, double tau) {
        static Window of(String sign, double amplitude, double tau) {
            return new Window(
                    Amount.of("A" + sign, Require.nonNegative("A" + sign, amplitude)),
                    Require.positive("tau" + sign, tau));
        }
    }

    /** A weight, or a multiple of the target's threshold. */
    private record Amount(double value, boolean relative) {
        static Amount of(String name, double value) {
            return new Amount(Magnitudes.checked(name, value), false);
        }

        double at(double threshold) {
            return relative ? value * threshold : value;
        }
    }

    // It is read for each synapse, so it is not looked up in the settings.
    private final Amount maxWeight;

    private Stdp(Settings settings) {
        super("stdp", settings, Stdp::new, List.of(POTENTIATION, DEPRESSION, MAX_WEIGHT));
        this.maxWeight = get(MAX_WEIGHT);
    }

    /** Returns τ₊ = τ₋ = 10 ms and, for a target with the threshold θ, A₊ = 0.01 θ, A₋ = 0.005 θ and a maximum of θ. */
    public static Stdp defaults() {
        return new Stdp(Settings.NONE);
    }

    /** Sets the amplitude A₊ and the time constant τ₊ of potentiation. */
    public Stdp withGain(double amplitude, double tau) {
        return with(POTENTIATION, Window.of("+", amplitude, tau));
    }

    /** Sets the amplitude A₋ and the time constant τ₋ of depression. */
    public Stdp withLoss(double amplitude, double tau) {
        return with(DEPRESSION, Window.of("-", amplitude, tau));
    }

    /** Sets the largest weight. */
    public Stdp withMaxWeight(double weight) {
        return with(MAX_WEIGHT, Amount.of("maxWeight", Require.positive("maxWeight", weight)));
    }

    /** Returns A₊ for a target with this threshold. */
    public double gain(double threshold) {
        return get(POTENTIATION).amplitude().at(threshold);
    }

    /** Returns τ₊. */
    public double gainTau() {
        return get(POTENTIATION).tau();
    }

    /** Returns A₋ for a target with this threshold. */
    public double loss(double threshold) {
        return get(DEPRESSION).amplitude().at(threshold);
    }

    /** Returns τ₋. */
    public double lossTau() {
        return get(DEPRESSION).tau();
    }

    /** Returns the largest weight of a synapse, from its target's threshold and its weight when learning starts. */
    public double maxWeight(double threshold, double initialWeight) {
        return maxWeight.relative() ? Math.max(maxWeight.at(threshold), initialWeight) : maxWeight.value();
    }
}
