package dev.ansatz.hmm;

import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.core.toolkit.math.LogSum;
import dev.ansatz.hmm.internal.RandomVariates;
import dev.ansatz.hmm.internal.StochasticRows;
import java.util.random.RandomGenerator;

/** A mixture of normal distributions in each state. */
public final class MixtureEmissions implements Emissions {
    private final Matrix weights;
    private final Matrix logWeights;
    private final GaussianEmissions components;

    private MixtureEmissions(Matrix weights, GaussianEmissions components) {
        if (components.states() != weights.rows() * weights.columns()) {
            throw new IllegalArgumentException(
                    "there are " + Messages.count((long) weights.rows() * weights.columns(), "weight") + " but "
                            + Messages.count(components.states(), "component"));
        }
        this.weights = StochasticRows.require("the mixture weights", weights);
        this.logWeights = Matrix.of(weights.rows(), weights.columns(), (state, m) -> Math.log(weights.get(state, m)));
        this.components = components;
    }

    /** Takes a row of weights for each state, and all components: first those of state 0, then those of state 1. */
    public static MixtureEmissions of(Matrix weights, GaussianEmissions components) {
        return new MixtureEmissions(weights, components);
    }

    /** Returns a row of weights for each state. */
    public Matrix weights() {
        return weights;
    }

    /** Returns all components, state after state. */
    public GaussianEmissions components() {
        return components;
    }

    @Override
    public int states() {
        return weights.rows();
    }

    @Override
    public int dimension() {
        return components.dimension();
    }

    @Override
    public int parameters() {
        return components.parameters() + states() * (weights.columns() - 1);
    }

    @Override
    public void logDensities(double[] values, int from, double[] target) {
        mix(values, from, true, target);
    }

    @Override
    public void marginalLogDensities(double[] values, int from, double[] target) {
        mix(values, from, false, target);
    }

    @Override
    public double[] sample(int state, RandomGenerator random) {
        return components.sample(state * weights.columns() + RandomVariates.index(weights.row(state), random), random);
    }

    private void mix(double[] values, int from, boolean complete, double[] target) {
        for (int state = 0; state < states(); state++) {
            target[state] = Double.NEGATIVE_INFINITY;
            for (int m = 0; m < weights.columns(); m++) {
                int component = state * weights.columns() + m;
                double logDensity = complete
                        ? components.logDensity(component, values, from)
                        : components.marginalLogDensity(component, values, from);
                target[state] = LogSum.of(target[state], logWeights.get(state, m) + logDensity);
            }
        }
    }
}
