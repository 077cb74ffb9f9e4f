package dev.ansatz.reservoir;

import dev.ansatz.core.Run;
import dev.ansatz.core.data.Sequences;
import dev.ansatz.core.learn.Trainer;
import dev.ansatz.core.toolkit.Require;
import dev.ansatz.reservoir.internal.ForecasterMethod;
import dev.ansatz.reservoir.internal.FittedForecaster;

/**
 * Learns to predict the next steps of a series. Each channel gets a linear forecast from its own lags and from the
 * seasons that are found in it. A read-out of a reservoir corrects that wherever it lowers the error on later steps
 * that it was not fitted to. Instances are immutable.
 */
public final class Forecaster implements Trainer<Sequences, ForecastModel> {
    private final Reservoir reservoir;
    private final int horizon;
    private final double penalty;

    private Forecaster(Reservoir reservoir, int horizon, double penalty) {
        this.reservoir = reservoir;
        this.horizon = Require.atLeast("horizon", 1, horizon);
        this.penalty = Require.positive("penalty", penalty);
    }

    /** Returns the trainer for one step ahead, with the reservoir of long memory and λ = 1e-5. */
    public static Forecaster defaults() {
        return new Forecaster(Reservoir.longMemory(), 1, 1e-5);
    }

    /** Sets the reservoir. Ten times its input weight is tried too. */
    public Forecaster withReservoir(Reservoir value) {
        return new Forecaster(value, horizon, penalty);
    }

    /** Sets how many steps are predicted. */
    public Forecaster withHorizon(int steps) {
        return new Forecaster(reservoir, steps, penalty);
    }

    /**
     * Sets λ, the smallest penalty of the reservoir's read-outs, beside the mean squared error of standardised values.
     * 100 λ and 10,000 λ are tried too.
     */
    public Forecaster withPenalty(double value) {
        return new Forecaster(reservoir, horizon, value);
    }

    /** Returns the reservoir. */
    public Reservoir reservoir() {
        return reservoir;
    }

    /** Returns how many steps are predicted. */
    public int horizon() {
        return horizon;
    }

    /** Returns λ. */
    public double penalty() {
        return penalty;
    }

    @Override
    public ForecastModel fit(Sequences data, Run run) {
        return FittedForecaster.fit(data, this, new ForecasterMethod().startReport(this), run);
    }
}
