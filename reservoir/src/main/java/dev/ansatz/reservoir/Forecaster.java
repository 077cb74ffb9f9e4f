package dev.ansatz.reservoir;

import dev.ansatz.core.Run;
import dev.ansatz.core.data.Sequences;
import dev.ansatz.core.learn.Trainer;
import dev.ansatz.core.toolkit.Require;
import dev.ansatz.core.toolkit.method.Configurable;
import dev.ansatz.core.toolkit.options.Setting;
import dev.ansatz.core.toolkit.options.Settings;
import dev.ansatz.reservoir.internal.FittedForecaster;
import java.util.List;

/**
 * Learns to predict the next steps of a series. Each channel gets an autoregressive forecast from its own lags and from
 * the seasons that are found in it. The read-out of an echo state network corrects that wherever it lowers the error in
 * forward validation. The {@link Reservoir} is that of Rodan and Tiňo (2012), <cite>Simple deterministically
 * constructed cycle reservoirs with regular jumps</cite>. Instances are immutable.
 */
public final class Forecaster extends Configurable<Forecaster> implements Trainer<Sequences, ForecastModel> {
    private static final Setting<Integer> HORIZON =
            Setting.integer("horizon", 1, "How many steps ahead to predict.").withDefault(1);
    private static final Setting<Double> LEVEL = Setting.real(
                    "level",
                    Require::share,
                    "The share of values that the prediction intervals should hold. With 0 there are none.")
            .withDefault(0.9);
    private static final Setting<Double> INPUT_WEIGHT = Setting.real(
                    "input-weight",
                    Require::positive,
                    "The size of the reservoir's input weights. Ten times it, which is less linear, is tried too.")
            .withDefault(Reservoir.longMemory().inputWeight());
    private static final Setting<Double> PENALTY = Setting.real(
                    "penalty",
                    Require::positive,
                    "The smallest ridge penalty that is tried for the reservoir's read-outs.")
            .withDefault(1e-5);
    private static final Setting<Reservoir> RESERVOIR =
            Setting.<Reservoir>withoutFlag("reservoir").withDefault(Reservoir.longMemory());

    private Forecaster(Settings settings) {
        super(
                "forecaster",
                settings,
                Forecaster::new,
                List.of(HORIZON, LEVEL, Reservoir.UNITS, INPUT_WEIGHT, PENALTY, RESERVOIR));
    }

    /** Returns the trainer for one step ahead, with 90 % intervals, the reservoir of long memory and λ = 1e-5. */
    public static Forecaster defaults() {
        return new Forecaster(Settings.NONE);
    }

    /** Sets the reservoir. Ten times its input weight is tried too. */
    public Forecaster withReservoir(Reservoir value) {
        return with(RESERVOIR, value).with(Reservoir.UNITS, value.units()).with(INPUT_WEIGHT, value.inputWeight());
    }

    /** Sets how many steps are predicted. */
    public Forecaster withHorizon(int steps) {
        return with(HORIZON, steps);
    }

    /** Sets the share of values that the prediction intervals should hold, from 0, for none, to below 1. */
    public Forecaster withLevel(double share) {
        return with(LEVEL, share);
    }

    /**
     * Sets λ, the smallest ridge penalty of the reservoir's read-outs, which is added to the mean squared error of
     * standardised values. 100 λ and 10,000 λ are tried too.
     */
    public Forecaster withPenalty(double value) {
        return with(PENALTY, value);
    }

    /** Returns the reservoir. */
    public Reservoir reservoir() {
        return get(RESERVOIR).withUnits(get(Reservoir.UNITS)).withInputWeight(get(INPUT_WEIGHT));
    }

    /** Returns how many steps are predicted. */
    public int horizon() {
        return get(HORIZON);
    }

    /** Returns the level of the prediction intervals. */
    public double level() {
        return get(LEVEL);
    }

    /** Returns λ. */
    public double penalty() {
        return get(PENALTY);
    }

    @Override
    public ForecastModel fit(Sequences data, Run run) {
        return FittedForecaster.fit(data, this, run);
    }
}
