package dev.ansatz.spiking;

import dev.ansatz.core.toolkit.NumberText;
import dev.ansatz.core.toolkit.Require;
import dev.ansatz.core.toolkit.method.Configurable;
import dev.ansatz.core.toolkit.options.Setting;
import dev.ansatz.core.toolkit.options.Settings;
import dev.ansatz.spiking.internal.Magnitudes;
import java.util.List;

/**
 * The parameters of a leaky integrate-and-fire neuron. Its membrane potential v decays with the time constant τ, so
 * that v(t) = v(t₀) exp(−(t − t₀)/τ) after the last arrival at t₀. An arriving spike adds its synapse's weight, and at
 * the threshold the neuron fires. Instances are immutable.
 */
public final class Neuron extends Configurable<Neuron> {
    private static final Setting<Double> TAU = Setting.<Double>text(
                    "tau",
                    "MS",
                    "The membrane time constant, or inf for no leak.",
                    NumberText::shortest,
                    Neuron::parseTau)
            .checkedBy(value -> {
                if (value != Double.POSITIVE_INFINITY) {
                    Require.positive("tau", value);
                }
            })
            .withDefault(10.0);
    private static final Setting<Double> THRESHOLD = Setting.real(
                    "threshold",
                    (name, value) -> Magnitudes.checked(name, Require.positive(name, value)),
                    "The potential at which a neuron fires.")
            .withDefault(1.0);
    private static final Setting<Double> RESET = Setting.real(
                    "reset", Magnitudes::checked, "The potential after a spike.")
            .withDefault(0.0);
    private static final Setting<Double> REFRACTORY = Setting.real(
                    "refractory",
                    Require::nonNegative,
                    "The refractory period: for how many ms after a spike a neuron ignores arrivals.")
            .withDefault(0.0);
    private static final Setting<Double> ORDER_FACTOR = Setting.<Double>withoutFlag("order-factor")
            .checkedBy(value -> {
                if (Require.positive("orderFactor", value) > 1) {
                    throw new IllegalArgumentException(
                            "orderFactor must be at most 1, but is " + NumberText.shortest(value));
                }
            })
            .withDefault(1.0);
    private static final List<Setting<?>> SETTINGS = List.of(TAU, THRESHOLD, RESET, REFRACTORY, ORDER_FACTOR);

    // The event loop reads these at each arrival, so they are not looked up in the settings.
    private final double tau;
    private final double reset;
    private final double orderFactor;

    private Neuron(Settings settings) {
        super("leaky-integrate-and-fire", settings, Neuron::new, SETTINGS);
        this.tau = get(TAU);
        this.reset = get(RESET);
        this.orderFactor = get(ORDER_FACTOR);
    }

    /** Returns the neuron with τ = 10 ms, threshold 1, reset 0 and no refractory period. */
    public static Neuron defaults() {
        return new Neuron(Settings.NONE);
    }

    /** Sets the time constant τ. Infinity means no leak. */
    public Neuron withTau(double milliseconds) {
        return with(TAU, milliseconds);
    }

    /** Sets the threshold, above 0. */
    public Neuron withThreshold(double potential) {
        return with(THRESHOLD, potential);
    }

    /** Sets the potential after a spike. It must be below the threshold once the neuron joins a network. */
    public Neuron withReset(double potential) {
        return with(RESET, potential);
    }

    /**
     * Sets the refractory period: for how long after a spike arrivals are ignored. One at the very end of it counts.
     */
    public Neuron withRefractory(double milliseconds) {
        return with(REFRACTORY, milliseconds);
    }

    /**
     * Makes the neuron sensitive to rank order: an arrival's weight is multiplied by this factor once for each earlier
     * arrival since the last spike. Thorpe, Delorme and Van Rullen (2001), <cite>Spike-based strategies for rapid
     * processing</cite>.
     */
    public Neuron withOrderFactor(double factor) {
        return with(ORDER_FACTOR, factor);
    }

    /** Returns τ. */
    public double tau() {
        return tau;
    }

    /** Returns the threshold. */
    public double threshold() {
        return get(THRESHOLD);
    }

    /** Returns the potential after a spike. */
    public double reset() {
        return reset;
    }

    /** Returns the refractory period. */
    public double refractory() {
        return get(REFRACTORY);
    }

    /** Returns the order factor, which is 1 for a plain neuron. */
    public double orderFactor() {
        return orderFactor;
    }

    private static double parseTau(String text) {
        return text.strip().matches("(?i)inf(inity)?|∞")
                ? Double.POSITIVE_INFINITY
                : NumberText.parseReal(text.replace(',', '.'));
    }
}
