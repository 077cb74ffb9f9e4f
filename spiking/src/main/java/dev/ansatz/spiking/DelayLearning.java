package dev.ansatz.spiking;

import dev.ansatz.core.toolkit.NumberText;
import dev.ansatz.core.toolkit.Require;
import dev.ansatz.core.toolkit.method.Configurable;
import dev.ansatz.core.toolkit.options.Setting;
import dev.ansatz.core.toolkit.options.Settings;
import java.util.List;

/**
 * A rule that shifts delays, so that spikes come to arrive when their target fires. For each pair of an arrival and a
 * spike of its target a time Δ later, the delay changes by η Δ exp(−|Δ|/τ). So an early arrival is delayed, and a late
 * one, for which Δ is negative, is hastened. Unrelated spikes are as often early as late, and cancel. A spike under way
 * keeps the delay with which it left. Instances are immutable.
 *
 * <p>Delays stay from 0.1 ms to the maximum. One that starts outside that range is its own limit.
 *
 * <p>This is a delay shift in the sense of Eurich, Pawelzik, Ernst, Cowan and Milton (1999), <cite>Dynamics of
 * self-organized delay adaptation</cite>. The window and the constants are ours.
 */
public final class DelayLearning extends Configurable<DelayLearning> {
    private static final Setting<Double> RATE = Setting.real(
                    "delay-rate", Require::positive, "The share of a small timing error by which a delay shifts.")
            .checkedBy(value -> {
                if (value > 1) {
                    throw new IllegalArgumentException(
                            "delay-rate must be at most 1, but is " + NumberText.shortest(value));
                }
            })
            .withDefault(0.1);
    private static final Setting<Double> WINDOW = Setting.real(
                    "delay-window", Require::positive, "The timing error, in ms, that shifts a delay most.")
            .withDefault(10.0);
    private static final Setting<Double> MAX_DELAY = Setting.real(
                    "max-delay", Require::positive, "The longest delay that is learned, in ms.")
            .withDefault(40.0);

    private DelayLearning(Settings settings) {
        super("delay-learning", settings, DelayLearning::new, List.of(RATE, WINDOW, MAX_DELAY));
    }

    /** Returns the rule with η = 0.1, τ = 10 ms and delays of up to 40 ms. */
    public static DelayLearning defaults() {
        return new DelayLearning(Settings.NONE);
    }

    /** Sets the learning rate η, above 0 and at most 1. */
    public DelayLearning withDelayRate(double rate) {
        return with(RATE, rate);
    }

    /** Sets the time constant τ of the window. */
    public DelayLearning withDelayWindow(double milliseconds) {
        return with(WINDOW, milliseconds);
    }

    /** Sets the longest delay. */
    public DelayLearning withMaxDelay(double milliseconds) {
        return with(MAX_DELAY, milliseconds);
    }

    /** Returns η. */
    public double delayRate() {
        return get(RATE);
    }

    /** Returns τ. */
    public double delayWindow() {
        return get(WINDOW);
    }

    /** Returns the longest delay. */
    public double maxDelay() {
        return get(MAX_DELAY);
    }
}
