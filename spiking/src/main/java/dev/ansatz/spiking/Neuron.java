package dev.ansatz.spiking;

import dev.ansatz.core.toolkit.NumberText;
import dev.ansatz.core.toolkit.Require;
import dev.ansatz.spiking.internal.Magnitudes;

/**
 * The parameters of a leaky integrate-and-fire neuron. Between arrivals its potential decays, v(t) = v(t₀) exp(−(t −
 * t₀)/τ); an arrival adds its weight; at the threshold it fires. Instances are immutable.
 */
public final class Neuron {
    private static final Neuron DEFAULTS = new Neuron(10, 1, 0, 0, 1);

    private final double tau;
    private final double threshold;
    private final double reset;
    private final double refractory;
    private final double orderFactor;

    private Neuron(double tau, double threshold, double reset, double refractory, double orderFactor) {
        this.tau = tau == Double.POSITIVE_INFINITY ? tau : Require.positive("tau", tau);
        this.threshold = Magnitudes.checked("threshold", Require.positive("threshold", threshold));
        this.reset = Magnitudes.checked("reset", reset);
        this.refractory = Require.nonNegative("refractory", refractory);
        this.orderFactor = Require.positive("orderFactor", orderFactor);
        if (orderFactor > 1) {
            throw new IllegalArgumentException(
                    "orderFactor must be at most 1, but is " + NumberText.shortest(orderFactor));
        }
    }

    /** Returns the neuron with τ = 10 ms, threshold 1, reset 0 and no refractory period. */
    public static Neuron defaults() {
        return DEFAULTS;
    }

    /** Sets the time constant τ. Infinity means no leak. */
    public Neuron withTau(double milliseconds) {
        return new Neuron(milliseconds, threshold, reset, refractory, orderFactor);
    }

    /** Sets the threshold, above 0. */
    public Neuron withThreshold(double potential) {
        return new Neuron(tau, potential, reset, refractory, orderFactor);
    }

    /** Sets the potential after a spike. It must be below the threshold once the neuron joins a network. */
    public Neuron withReset(double potential) {
        return new Neuron(tau, threshold, potential, refractory, orderFactor);
    }

    /** Sets for how long after a spike arrivals are ignored. One at the very end of that time counts. */
    public Neuron withRefractory(double milliseconds) {
        return new Neuron(tau, threshold, reset, milliseconds, orderFactor);
    }

    /**
     * Makes the neuron sensitive to order: an arrival counts times this factor for each earlier one since the last
     * spike. Thorpe, Delorme and Van Rullen (2001), <cite>Spike-based strategies for rapid processing</cite>.
     */
    public Neuron withOrderFactor(double factor) {
        return new Neuron(tau, threshold, reset, refractory, factor);
    }

    /** Returns τ. */
    public double tau() {
        return tau;
    }

    /** Returns the threshold. */
    public double threshold() {
        return threshold;
    }

    /** Returns the potential after a spike. */
    public double reset() {
        return reset;
    }

    /** Returns the refractory period. */
    public double refractory() {
        return refractory;
    }

    /** Returns the order factor, which is 1 for a plain neuron. */
    public double orderFactor() {
        return orderFactor;
    }
}
