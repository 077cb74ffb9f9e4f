package dev.ansatz.invariance.benchmark;

import dev.ansatz.core.Run;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.math.Arithmetic;
import dev.ansatz.invariance.internal.AdamSolver;
import dev.ansatz.invariance.internal.InvarianceCost;

/** Runs one epoch of the Adam solver of {@code Invariance}, with a projection for each class. */
public final class AdamEpoch {
    private static final double TIGHTNESS = 5;

    private AdamEpoch() {}

    /**
     * Returns the mean cost of the epoch's mini-batches.
     *
     * @param rows prepared rows, whose root mean square norm is 1
     * @param labels the class index of each row
     * @param order the order in which the rows are visited
     * @param start the weights, followed by a target for each class
     */
    public static double run(Matrix rows, int[] labels, int[] order, int classes, int vectors, double[] start) {
        InvarianceCost cost = new InvarianceCost(rows.columns(), classes, vectors, classes, Arithmetic.fastest());
        return new AdamSolver(cost, rows, labels, TIGHTNESS, start).run(order, 1, 0, 1, Run.defaults());
    }
}
