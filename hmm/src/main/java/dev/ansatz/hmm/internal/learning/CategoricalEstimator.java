package dev.ansatz.hmm.internal.learning;

import dev.ansatz.core.internal.arithmetic.Block;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.hmm.CategoricalEmissions;
import dev.ansatz.hmm.Emissions;
import dev.ansatz.hmm.internal.Distributions;

/**
 * Counts each symbol in each state.
 *
 * @param current the emissions so far
 * @param width the length of a row of posteriors
 * @param pseudocount what is added to each count
 */
record CategoricalEstimator(CategoricalEmissions current, int width, double pseudocount) implements Estimator {
    @Override
    public int size() {
        return current.probabilities().columns() * width;
    }

    @Override
    public void add(Block symbols, Block posteriors, double[] sums) {
        double[] shares = posteriors.values();
        for (int step = 0; step < symbols.rows(); step++) {
            double symbol = symbols.values()[symbols.offset() + step];
            if (!Double.isNaN(symbol)) {
                int from = posteriors.offset() + step * width;
                int to = width * (int) symbol;
                // Widths are multiples of two, and for a few states a loop of single steps costs more than its work.
                for (int state = 0; state < width; state += 2) {
                    sums[to + state] += shares[from + state];
                    sums[to + state + 1] += shares[from + state + 1];
                }
            }
        }
    }

    @Override
    public Emissions estimate(double[] sums) {
        Matrix old = current.probabilities();
        return CategoricalEmissions.of(Distributions.ofCounts(
                Matrix.of(
                        old.rows(),
                        old.columns(),
                        (state, symbol) ->
                                sums[symbol * width + state] + (old.get(state, symbol) > 0 ? pseudocount : 0)),
                old));
    }
}
