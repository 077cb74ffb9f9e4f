package dev.ansatz.hmm.internal.learning;

import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.math.Arithmetic;
import dev.ansatz.core.toolkit.math.Block;
import dev.ansatz.hmm.Emissions;
import dev.ansatz.hmm.PoissonEmissions;
import dev.ansatz.hmm.internal.inference.Evidence;

/**
 * Sums each state's steps, then its counts.
 *
 * @param current the emissions so far
 */
record PoissonEstimator(PoissonEmissions current) implements Estimator {
    @Override
    public int size() {
        return current.states() * (1 + current.dimension());
    }

    @Override
    public void add(Block counts, Block posteriors, double[] sums) {
        int dimension = current.dimension();
        for (int step = 0; step < counts.rows(); step++) {
            for (int state = 0;
                    state < current.states() && !Evidence.isMissing(counts.values(), counts.start(step), dimension);
                    state++) {
                int at = state * (1 + dimension);
                sums[at] += posteriors.get(step, state);
                Arithmetic.scalar()
                        .addScaled(
                                posteriors.get(step, state),
                                counts.values(),
                                counts.start(step),
                                sums,
                                at + 1,
                                dimension);
            }
        }
    }

    @Override
    public Emissions estimate(double[] sums) {
        Block totals = Block.of(sums, 0, current.states(), 1 + current.dimension());
        return PoissonEmissions.of(Matrix.of(
                current.states(),
                current.dimension(),
                (state, j) -> totals.get(state, 0) > 1e-250
                        ? totals.get(state, 1 + j) / totals.get(state, 0)
                        : current.rates().get(state, j)));
    }
}
