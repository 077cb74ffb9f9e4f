package dev.ansatz.hmm.internal.learning;

import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.math.Arithmetic;
import dev.ansatz.core.toolkit.math.Block;
import dev.ansatz.hmm.Emissions;
import dev.ansatz.hmm.PoissonEmissions;
import dev.ansatz.hmm.internal.inference.EmissionLikelihoods;

/**
 * The M-step of Poisson emissions. It sums each state's posterior weight, and its weighted counts.
 *
 * @param current the emissions so far
 */
record PoissonEstimator(PoissonEmissions current) implements EmissionEstimator {
    @Override
    public int size() {
        return current.states() * (1 + current.dimension());
    }

    @Override
    public void add(Block counts, Block posteriors, double[] sums) {
        int dimension = current.dimension();
        Block totals = Block.of(sums, 0, current.states(), 1 + dimension);
        Block events = totals.columnsFrom(1, dimension);
        for (int step = 0; step < counts.rows(); step++) {
            if (!EmissionLikelihoods.isMissing(counts.values(), counts.start(step), dimension)) {
                for (int state = 0; state < current.states(); state++) {
                    totals.add(state, 0, posteriors.get(step, state));
                    events.addToRow(state, posteriors.get(step, state), counts, step, Arithmetic.scalar());
                }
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
