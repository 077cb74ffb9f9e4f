package dev.ansatz.spiking;

import dev.ansatz.core.toolkit.NumberText;
import dev.ansatz.core.toolkit.Require;
import dev.ansatz.core.toolkit.method.Configurable;
import dev.ansatz.core.toolkit.options.Setting;
import dev.ansatz.core.toolkit.options.Settings;
import dev.ansatz.spiking.internal.Magnitudes;
import java.util.List;

/**
 * The parameters of a leaky integrate-and-fire neuron. Its membrane potential v follows τ dv/dt = rest + current − v +
 * gₑ + gᵢ, and at the threshold the neuron fires. By default an arriving spike adds its synapse's weight to v. With a
 * synaptic time constant it adds the weight to a synaptic current instead, which decays exponentially: a positive
 * weight to gₑ, and a negative one to gᵢ. Currents are in the unit of the potential, that is, multiplied by the
 * membrane's resistance. Instances are immutable.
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
                    "threshold", Magnitudes::checked, "The potential at which a neuron fires.")
            .withDefault(1.0);
    private static final Setting<Double> REST = Setting.real(
                    "rest", Magnitudes::checked, "The resting potential, to which the membrane relaxes.")
            .withDefault(0.0);
    private static final Setting<Double> RESET = Setting.real(
                    "reset", Magnitudes::checked, "The potential after a spike.")
            .whenUnset("rest");
    private static final Setting<Double> CURRENT = Setting.real(
                    "current",
                    Magnitudes::checked,
                    "A constant current, as by how much it raises the steady potential.")
            .withDefault(0.0);
    private static final Setting<Double> EXCITATORY_TAU = Setting.real(
                    "excitatory-tau",
                    Neuron::requireSynapticTau,
                    "The time constant, in ms, of the current that positive weights add to. With 0 they add to the"
                            + " potential.")
            .withDefault(0.0);
    private static final Setting<Double> INHIBITORY_TAU = Setting.real(
                    "inhibitory-tau", Neuron::requireSynapticTau, "The same for negative weights.")
            .withDefault(0.0);
    private static final Setting<Double> REFRACTORY = Setting.real(
                    "refractory",
                    Require::nonNegative,
                    "The refractory period: for how many ms after a spike the potential is held.")
            .withDefault(0.0);
    private static final Setting<Double> ORDER_FACTOR = Setting.<Double>withoutFlag("order-factor")
            .checkedBy(value -> {
                if (Require.positive("orderFactor", value) > 1) {
                    throw new IllegalArgumentException(
                            "orderFactor must be at most 1, but is " + NumberText.shortest(value));
                }
            })
            .withDefault(1.0);
    private static final List<Setting<?>> SETTINGS =
            List.of(TAU, THRESHOLD, REST, RESET, REFRACTORY, CURRENT, EXCITATORY_TAU, INHIBITORY_TAU, ORDER_FACTOR);

    // A simulation reads these for each of its neurons, so they are not looked up in the settings.
    private final double tau;
    private final double threshold;
    private final double rest;
    private final double reset;
    private final double current;
    private final double excitatoryTau;
    private final double inhibitoryTau;
    private final double orderFactor;

    private Neuron(Settings settings) {
        super("leaky-integrate-and-fire", settings, Neuron::new, SETTINGS);
        this.tau = get(TAU);
        this.threshold = get(THRESHOLD);
        this.rest = get(REST);
        this.reset = find(RESET).orElse(rest);
        this.current = get(CURRENT);
        this.excitatoryTau = get(EXCITATORY_TAU);
        this.inhibitoryTau = get(INHIBITORY_TAU);
        this.orderFactor = get(ORDER_FACTOR);
    }

    /** Returns the neuron with τ = 10 ms, threshold 1, rest and reset 0, and no refractory period or current. */
    public static Neuron defaults() {
        return new Neuron(Settings.NONE);
    }

    /** Sets the time constant τ. Infinity means no leak. */
    public Neuron withTau(double milliseconds) {
        return with(TAU, milliseconds);
    }

    /** Sets the threshold. */
    public Neuron withThreshold(double potential) {
        return with(THRESHOLD, potential);
    }

    /** Sets the resting potential. If it is above the threshold, the neuron fires by itself. */
    public Neuron withRest(double potential) {
        return with(REST, potential);
    }

    /** Sets a constant current, as by how much it raises the steady potential above the resting one. */
    public Neuron withCurrent(double potential) {
        return with(CURRENT, potential);
    }

    /** Sets the time constant of the current that positive weights add to. With 0 they add to the potential. */
    public Neuron withExcitatoryTau(double milliseconds) {
        return with(EXCITATORY_TAU, milliseconds);
    }

    /** Sets the time constant of the current that negative weights add to. With 0 they add to the potential. */
    public Neuron withInhibitoryTau(double milliseconds) {
        return with(INHIBITORY_TAU, milliseconds);
    }

    /**
     * Sets the potential after a spike, which by default is the resting one. It must be below the threshold once the
     * neuron joins a network.
     */
    public Neuron withReset(double potential) {
        return with(RESET, potential);
    }

    /**
     * Sets the refractory period: for how long after a spike the potential is held. Arrivals that would add to it are
     * ignored, except at the very end. Synaptic currents go on.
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
        return threshold;
    }

    /** Returns the resting potential. */
    public double rest() {
        return rest;
    }

    /** Returns the constant current. */
    public double current() {
        return current;
    }

    /** Returns the time constant of the excitatory current, or 0 if there is none. */
    public double excitatoryTau() {
        return excitatoryTau;
    }

    /** Returns the time constant of the inhibitory current, or 0 if there is none. */
    public double inhibitoryTau() {
        return inhibitoryTau;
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

    private static void requireSynapticTau(String name, double value) {
        if (value != 0 && !(value >= 1e-6 && value <= 1e9)) {
            throw new IllegalArgumentException(
                    name + " must be 0, or from 1e-6 to 1e9 ms, but is " + NumberText.shortest(value));
        }
    }

    private static double parseTau(String text) {
        return text.strip().matches("(?i)inf(inity)?|∞")
                ? Double.POSITIVE_INFINITY
                : NumberText.parseReal(text.replace(',', '.'));
    }
}
