package dev.ansatz.hmm.internal;

import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.math.Arithmetic;
import dev.ansatz.core.toolkit.math.Block;
import dev.ansatz.core.toolkit.math.LogSum;
import dev.ansatz.core.toolkit.math.Mlp;
import dev.ansatz.hmm.Emissions;
import java.util.Arrays;
import java.util.random.RandomGenerator;

/**
 * Emissions from a neural network, as in section 3.3 of Wu's paper. For an observation y, a softmax network gives
 * f<sub>i</sub>(y) ≈ P(state i | y), and the emission is <i>f<sub>i</sub>(y) / mean f<sub>i</sub></i>, with the mean
 * over the training points. That is a density relative to the data's own, so likelihoods compare only with those of
 * other networks.
 *
 * @param shape the network
 * @param weights its weights, for inputs in the data's units less the origin
 * @param origin the mean observation
 * @param logMeans ln mean f<sub>i</sub>
 */
public record NetworkEmissions(Mlp shape, double[] weights, double[] origin, double[] logMeans) implements Emissions {
    @Override
    public int states() {
        return shape.outputs();
    }

    @Override
    public int dimension() {
        return shape.inputs();
    }

    @Override
    public int parameters() {
        return shape.size();
    }

    @Override
    public void logDensities(double[] values, int from, double[] target) {
        int hidden = shape.hidden();
        int outputLayer = (dimension() + 1) * hidden;
        System.arraycopy(weights, outputLayer + hidden * states(), target, 0, states());
        for (int unit = 0; unit < hidden; unit++) {
            double sum = weights[dimension() * hidden + unit];
            for (int j = 0; j < dimension(); j++) {
                sum += weights[j * hidden + unit] * (values[from + j] - origin[j]);
            }
            // Overflows of both signs leave NaN, and say nothing about the unit.
            double activity = Double.isNaN(sum) ? 0 : 1 - 2 / (1 + Math.exp(2 * sum));
            Arithmetic.scalar().addScaled(activity, weights, outputLayer + unit * states(), target, 0, states());
        }
        double logTotal = LogSum.of(target, 0, states());
        for (int state = 0; state < states(); state++) {
            target[state] -= logTotal + logMeans[state];
        }
    }

    @Override
    public double[] sample(int state, RandomGenerator random) {
        throw new UnsupportedOperationException("a network tells states apart, but cannot draw observations");
    }

    /**
     * Returns the network with the outputs of these states only. The outputs of unvisited states are almost 0, so the
     * means of the others stay valid.
     */
    NetworkEmissions select(int[] states) {
        Mlp smaller = new Mlp(dimension(), shape.hidden(), states.length);
        double[] kept = Arrays.copyOf(weights, smaller.size());
        Block outputs = shape.outputLayer(weights);
        Matrix.of(outputs.rows(), states.length, (unit, i) -> outputs.get(unit, states[i]))
                .view()
                .copyTo(smaller.outputLayer(kept));
        return new NetworkEmissions(
                smaller,
                kept,
                origin,
                Arrays.stream(states).mapToDouble(state -> logMeans[state]).toArray());
    }
}
