package dev.ansatz.reservoir.benchmark;

import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.math.Arithmetic;
import dev.ansatz.reservoir.ReadOuts;
import dev.ansatz.reservoir.Reservoir;
import dev.ansatz.reservoir.internal.ReadOutFit;
import dev.ansatz.reservoir.internal.ReservoirWeights;
import java.util.List;

/** The inner loop of {@link ReadOuts}: runs a reservoir over one series, and solves for one read-out. */
public final class SingleReadOut {
    private final ReservoirWeights weights;

    /** Builds the reservoir's weights for one channel. */
    public SingleReadOut(Reservoir reservoir) {
        this.weights = new ReservoirWeights(reservoir, 1);
    }

    /** Returns the read-out that predicts the next step of a series with one column, under a ridge penalty. */
    public Matrix fit(Matrix series, double penalty) {
        return ReadOutFit.readOuts(weights, series.view(), List.of(1), penalty, Arithmetic.fastest())
                .get(0);
    }
}
