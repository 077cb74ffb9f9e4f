package dev.ansatz.hmm.internal.learning;

import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.math.Arithmetic;
import dev.ansatz.core.toolkit.math.Block;
import dev.ansatz.hmm.Emissions;
import dev.ansatz.hmm.MixtureEmissions;
import dev.ansatz.hmm.internal.StochasticRows;
import dev.ansatz.hmm.internal.inference.EmissionLikelihoods;
import java.util.Arrays;

/**
 * The M-step of Gaussian mixtures. It divides each state's posterior among its components, which are then estimated
 * like states.
 *
 * @param current the emissions so far
 * @param components the estimator of all components
 */
record MixtureEstimator(MixtureEmissions current, GaussianEstimator components) implements EmissionEstimator {
    @Override
    public int size() {
        return components.size();
    }

    @Override
    public void add(Block observations, Block posteriors, double[] sums) {
        int each = current.weights().columns();
        double[] logWeights =
                Arrays.stream(current.weights().view().values()).map(Math::log).toArray();
        double[] logs = new double[logWeights.length];
        Block shares = Block.zeros(observations.rows(), logs.length);
        for (int step = 0; step < observations.rows(); step++) {
            if (EmissionLikelihoods.isBlank(observations.values(), observations.start(step), observations.columns())) {
                continue;
            }
            EmissionLikelihoods.logs(
                    current.components(),
                    observations.values(),
                    observations.start(step),
                    observations.columns(),
                    logs);
            Arithmetic.scalar().addScaled(1, logWeights, 0, logs, 0, logs.length);
            Arithmetic.scalar().softmax(Block.of(logs, 0, current.states(), each));
            for (int component = 0; component < logs.length; component++) {
                double ofState = posteriors.get(step, component / each);
                shares.set(step, component, ofState > 0 ? ofState * logs[component] : 0);
            }
        }
        components.add(observations, shares, sums);
    }

    @Override
    public Emissions estimate(double[] sums) {
        int each = current.weights().columns();
        Matrix steps = Matrix.of(current.states(), each, (state, m) -> components.steps(sums, state * each + m));
        return MixtureEmissions.of(StochasticRows.normalize(steps, current.weights()), components.estimate(sums));
    }
}
