package dev.ansatz.hmm.internal.learning;

import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.math.Arithmetic;
import dev.ansatz.core.toolkit.math.Block;
import dev.ansatz.hmm.CategoricalEmissions;
import dev.ansatz.hmm.Emissions;
import dev.ansatz.hmm.internal.StochasticRows;
import dev.ansatz.hmm.internal.inference.EmissionLikelihoods;

/**
 * The M-step of categorical emissions, from the expected count of each symbol in each state.
 *
 * @param current the emissions so far
 * @param width the length of a row of posteriors
 * @param pseudocount what is added to each count
 * @param arithmetic what to add with
 */
record CategoricalEstimator(CategoricalEmissions current, int width, double pseudocount, Arithmetic arithmetic)
        implements EmissionEstimator {
    @Override
    public int size() {
        return current.probabilities().columns() * width;
    }

    @Override
    public void add(Block symbols, Block posteriors, double[] sums) {
        double[] shares = posteriors.values();
        for (int step = 0; step < symbols.rows(); step++) {
            double symbol = symbols.values()[symbols.offset() + step];
            if (Double.isNaN(symbol)) {
                continue;
            }
            int from = posteriors.offset() + step * width;
            int to = width * EmissionLikelihoods.index(symbol);
            if (width == 4) {
                // Unrolled, since a loop over four entries costs more than the additions.
                sums[to] += shares[from];
                sums[to + 1] += shares[from + 1];
                sums[to + 2] += shares[from + 2];
                sums[to + 3] += shares[from + 3];
            } else {
                arithmetic.addScaled(1, shares, from, sums, to, width);
            }
        }
    }

    @Override
    public double[] unpadded(double[] sums) {
        return Block.of(sums, 0, sums.length / width, width)
                .columnsFrom(0, current.states())
                .copy()
                .values();
    }

    @Override
    public Emissions estimate(double[] sums) {
        Matrix old = current.probabilities();
        return CategoricalEmissions.of(StochasticRows.normalize(
                Matrix.of(
                        old.rows(),
                        old.columns(),
                        (state, symbol) ->
                                sums[symbol * width + state] + (old.get(state, symbol) > 0 ? pseudocount : 0)),
                old));
    }
}
