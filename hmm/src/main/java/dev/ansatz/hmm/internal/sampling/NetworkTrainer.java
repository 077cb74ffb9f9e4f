package dev.ansatz.hmm.internal.sampling;

import dev.ansatz.core.DataException;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.math.Arithmetic;
import dev.ansatz.core.toolkit.math.Block;
import dev.ansatz.core.toolkit.math.LogSum;
import dev.ansatz.core.toolkit.math.Matrices;
import dev.ansatz.core.toolkit.math.Mlp;
import dev.ansatz.core.toolkit.solve.Adam;
import dev.ansatz.hmm.Emissions;
import dev.ansatz.hmm.internal.FeatureStatistics;
import dev.ansatz.hmm.internal.NetworkEmissions;
import dev.ansatz.hmm.internal.inference.EmissionLikelihoods;
import java.util.Arrays;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/**
 * Updates network emissions: in place of a draw, it takes some steps of cross-entropy training against the current
 * path. That makes the sampler a stochastic EM, whose intervals ignore the network's own uncertainty.
 */
final class NetworkTrainer implements EmissionSampler {
    private static final int HIDDEN = 32;
    private static final int BATCH = 256;
    private static final int FIRST_STEPS = 200;
    private static final int LATER_STEPS = 10;

    private final Arithmetic arithmetic = Arithmetic.fastest();
    private final FeatureStatistics statistics;
    private final Mlp shape;
    private final Adam adam;
    private int[] observed = new int[0];
    private Matrix inputs = Matrix.of(new double[0]);
    private Block outputs = Block.zeros(0, 0);
    private double[] weights = new double[0];
    private double[] means = new double[0];

    NetworkTrainer(int states, FeatureStatistics statistics, Block observations) {
        this.statistics = statistics;
        this.shape = new Mlp(observations.columns(), HIDDEN, states);
        this.adam = new Adam(shape.size(), 1e-4);
        moveTo(observations);
    }

    @Override
    public void moveTo(Block observations) {
        observed = IntStream.range(0, observations.rows())
                .filter(step ->
                        !EmissionLikelihoods.isMissing(observations.values(), observations.start(step), shape.inputs()))
                .toArray();
        if (observed.length == 0) {
            throw new DataException("a network needs steps without a missing value; use option `emissions=gaussian`");
        }
        inputs = Matrix.of(
                observed.length,
                shape.inputs(),
                (row, j) -> statistics.standardized(j, observations.get(observed[row], j)));
        outputs = Block.zeros(observed.length, shape.outputs());
        if (weights.length > 0) {
            classify();
        }
    }

    @Override
    public Emissions draw(Block observations, int[] states, RandomGenerator random) {
        boolean first = weights.length == 0;
        weights = first ? shape.randomWeights(random) : weights;
        for (int step = 0; step < (first ? FIRST_STEPS : LATER_STEPS); step++) {
            train(random.ints(BATCH, 0, observed.length).toArray(), states);
        }
        classify();
        means = Arrays.stream(Matrices.meanRow(outputs))
                .map(mean -> Math.max(PathSampler.FLOOR, mean))
                .toArray();

        double[] inDataUnits = weights.clone();
        for (int i = 0; i < shape.inputs() * HIDDEN; i++) {
            inDataUnits[i] /= Math.sqrt(statistics.variances()[i / HIDDEN]);
        }
        return new NetworkEmissions(
                shape,
                inDataUnits,
                statistics.means(),
                Arrays.stream(means).map(Math::log).toArray());
    }

    /** Fills in the likelihoods from the network's outputs, which are already computed for every step. */
    @Override
    public double fill(Emissions drawn, int[] active, Block observations, Block target, Arithmetic unused) {
        target.clear();
        double[] values = target.values();
        double logFactors = 0;
        for (int step = 0, row = 0; step < target.rows(); step++) {
            int at = target.start(step);
            boolean seen = row < observed.length && observed[row] == step;
            for (int i = 0; i < active.length; i++) {
                values[at + i] = seen ? Math.max(PathSampler.FLOOR, outputs.get(row, active[i])) / means[active[i]] : 1;
            }
            double largest = LogSum.largest(values, at, active.length);
            for (int i = 0; i < active.length; i++) {
                values[at + i] /= largest;
            }
            logFactors += Math.log(largest);
            row += seen ? 1 : 0;
        }
        return logFactors;
    }

    private void classify() {
        for (int row = 0; row < observed.length; row += BATCH) {
            Block block = shape.forward(weights, inputs.view().rowsFrom(row, BATCH), arithmetic)
                    .outputs();
            arithmetic.softmax(block);
            block.copyTo(outputs.rowsFrom(row, BATCH));
        }
    }

    private void train(int[] batch, int[] states) {
        Mlp.Activities activities =
                shape.forward(weights, inputs.selectRows(batch).view(), arithmetic);
        Block errors = activities.outputs();
        arithmetic.softmax(errors);
        for (int row = 0; row < batch.length; row++) {
            errors.add(row, states[observed[batch[row]]], -1);
        }
        double[] gradient = shape.backward(weights, activities, errors, arithmetic);
        Arrays.setAll(gradient, i -> gradient[i] / batch.length);
        adam.step(weights, gradient, 0.003);
    }
}
