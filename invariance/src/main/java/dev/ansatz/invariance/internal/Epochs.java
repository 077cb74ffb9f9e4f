package dev.ansatz.invariance.internal;

import dev.ansatz.core.Run;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.math.Block;
import dev.ansatz.core.toolkit.math.Factor;
import dev.ansatz.core.toolkit.solve.Adam;
import java.util.Arrays;
import java.util.stream.DoubleStream;

/** Adam on batches. Each takes its own mean for the spread, and the whole repulsion. Not thread-safe. */
public final class Epochs {
    private static final int BATCH = 128;
    private static final double TARGET_RATE = 0.01;

    private final Energy energy;
    private final Matrix rows;
    private final int[] labels;
    private final double tightness;
    private final double[] weights;
    private final double[] targets;
    private final Adam ofWeights;
    private final Adam ofTargets;

    /** Starts from the weights followed by the targets. */
    public Epochs(Energy energy, Matrix rows, int[] labels, double tightness, double[] start) {
        this.energy = energy;
        this.rows = rows;
        this.labels = labels;
        this.tightness = tightness;
        this.weights = Arrays.copyOf(start, energy.weights());
        this.targets = Arrays.copyOfRange(start, energy.weights(), start.length);
        this.ofWeights = new Adam(weights.length, 0);
        this.ofTargets = new Adam(targets.length, 0);
    }

    /**
     * Goes through the rows once in this order, and returns the mean cost of the batches. The rates fall to 0 along a
     * half cosine over all epochs.
     *
     * @param size the root mean square length of the rows
     */
    public double run(int[] order, double size, int epoch, int epochs, Run run) {
        double[] byWeight = new double[weights.length];
        double[] byTarget = new double[targets.length];
        Block goals = energy.targetsIn(targets, 0);
        double cost = 0;
        for (int first = 0; first < order.length; first += BATCH) {
            run.checkCancelled();
            int[] batch = Arrays.copyOfRange(order, first, Math.min(order.length, first + BATCH));
            Arrays.fill(byWeight, 0);
            Arrays.fill(byTarget, 0);
            Factor factor = energy.arithmetic().factor(energy.weightsIn(weights));
            double ofBatch = energy.addSpread(
                    rows.selectRows(batch).view(),
                    Arrays.stream(batch).map(row -> labels[row]).toArray(),
                    tightness / batch.length,
                    factor,
                    goals,
                    energy.weightsIn(byWeight),
                    energy.targetsIn(byTarget, 0));
            cost += (ofBatch + energy.addRepulsion(goals, energy.targetsIn(byTarget, 0))) * batch.length / order.length;
            double pace = (1 + Math.cos(Math.PI * (epoch + (double) first / order.length) / epochs)) / 2;
            ofWeights.step(weights, byWeight, pace * 0.05 / (size * Math.sqrt(energy.vectors())));
            ofTargets.step(targets, byTarget, pace * TARGET_RATE);
        }
        return cost;
    }

    /** Returns the weights followed by the targets. */
    public double[] point() {
        return DoubleStream.concat(Arrays.stream(weights), Arrays.stream(targets))
                .toArray();
    }
}
