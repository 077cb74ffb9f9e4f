package dev.ansatz.invariance.internal;

import dev.ansatz.core.Run;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.math.Block;
import dev.ansatz.core.toolkit.math.Factor;
import dev.ansatz.core.toolkit.solve.Adam;
import java.util.Arrays;
import java.util.stream.DoubleStream;

/** Minimises the cost by Adam, on each mini-batch's mean scatter plus the whole repulsion. Not thread-safe. */
public final class AdamSolver {
    private static final int BATCH_SIZE = 128;
    private static final double TARGET_RATE = 0.01;

    private final InvarianceCost costFunction;
    private final Matrix rows;
    private final int[] labels;
    private final double tightness;
    private final double[] weights;
    private final double[] targets;
    private final Adam ofWeights;
    private final Adam ofTargets;

    /** Starts from the weights followed by the targets. */
    public AdamSolver(InvarianceCost costFunction, Matrix rows, int[] labels, double tightness, double[] start) {
        this.costFunction = costFunction;
        this.rows = rows;
        this.labels = labels;
        this.tightness = tightness;
        this.weights = Arrays.copyOf(start, costFunction.weights());
        this.targets = Arrays.copyOfRange(start, costFunction.weights(), start.length);
        this.ofWeights = new Adam(weights.length, 0);
        this.ofTargets = new Adam(targets.length, 0);
    }

    /**
     * Runs one epoch over the rows in this order, and returns the mean cost of the batches. The learning rates follow a
     * cosine decay to 0 over all epochs.
     *
     * @param rmsNorm the root mean square norm of the rows
     */
    public double run(int[] order, double rmsNorm, int epoch, int epochs, Run run) {
        double[] byWeight = new double[weights.length];
        double[] byTarget = new double[targets.length];
        Block targetRows = costFunction.targetsIn(targets, 0);
        double cost = 0;
        for (int first = 0; first < order.length; first += BATCH_SIZE) {
            run.checkCancelled();
            int[] batch = Arrays.copyOfRange(order, first, Math.min(order.length, first + BATCH_SIZE));
            Arrays.fill(byWeight, 0);
            Arrays.fill(byTarget, 0);
            Factor factor = costFunction.arithmetic().factor(costFunction.weightsIn(weights));
            double ofBatch = costFunction.addScatter(
                    rows.selectRows(batch).view(),
                    Arrays.stream(batch).map(row -> labels[row]).toArray(),
                    tightness / batch.length,
                    factor,
                    targetRows,
                    costFunction.weightsIn(byWeight),
                    costFunction.targetsIn(byTarget, 0));
            cost += (ofBatch + costFunction.addRepulsion(targetRows, costFunction.targetsIn(byTarget, 0)))
                    * batch.length
                    / order.length;
            double decay = (1 + Math.cos(Math.PI * (epoch + (double) first / order.length) / epochs)) / 2;
            ofWeights.step(weights, byWeight, decay * 0.05 / (rmsNorm * Math.sqrt(costFunction.vectors())));
            ofTargets.step(targets, byTarget, decay * TARGET_RATE);
        }
        return cost;
    }

    /** Returns the weights followed by the targets. */
    public double[] point() {
        return DoubleStream.concat(Arrays.stream(weights), Arrays.stream(targets))
                .toArray();
    }
}
