package dev.ansatz.hmm.internal.learning;

import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.math.Block;
import dev.ansatz.hmm.Emissions;
import dev.ansatz.hmm.PoissonEmissions;

/**
 * The M-step of Poisson emissions. For each state and feature, it sums the posterior weight of the steps that have that
 * feature, and their weighted counts.
 *
 * @param current the emissions so far
 */
record PoissonEstimator(PoissonEmissions current) implements EmissionEstimator {
    @Override
    public int size() {
        return 2 * current.states() * current.dimension();
    }

    @Override
    public void add(Block counts, Block posteriors, double[] sums) {
        int states = current.states();
        for (int step = 0; step < counts.rows(); step++) {
            for (int j = 0; j < counts.columns(); j++) {
                double count = counts.get(step, j);
                for (int state = 0; state < states && !Double.isNaN(count); state++) {
                    double share = posteriors.get(step, state);
                    sums[2 * (j * states + state)] += share;
                    sums[2 * (j * states + state) + 1] += share * count;
                }
            }
        }
    }

    @Override
    public Emissions estimate(double[] sums) {
        return PoissonEmissions.of(Matrix.of(current.states(), current.dimension(), (state, j) -> {
            int at = 2 * (j * current.states() + state);
            return sums[at] > 1e-250 ? sums[at + 1] / sums[at] : current.rates().get(state, j);
        }));
    }
}
