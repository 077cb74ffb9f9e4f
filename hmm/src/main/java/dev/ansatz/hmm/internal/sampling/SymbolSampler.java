package dev.ansatz.hmm.internal.sampling;

import dev.ansatz.core.toolkit.math.Block;
import dev.ansatz.hmm.Emissions;
import java.util.random.RandomGenerator;

/**
 * Samples categorical emissions together with α, the prior count of each symbol. No fixed α suits all data: a small one
 * takes the rare symbols that states share for transitions, and a large one blurs states that share none. The prior of
 * log α is uniform, from 1 over the number of symbols up to 1.
 */
final class SymbolSampler implements EmissionSampler {
    /** The standard deviation of a proposed change in log α. */
    private static final double STEP = 0.3;

    private final int count;
    private final int symbols;
    private double alpha = 1;

    SymbolSampler(int count, int symbols) {
        this.count = count;
        this.symbols = symbols;
    }

    /** Moves α by a Metropolis step, with the emissions integrated out, and then draws them. */
    @Override
    public Emissions draw(Block observations, int[] states, RandomGenerator random) {
        double proposed = alpha * Math.exp(STEP * random.nextGaussian());
        if (proposed <= 1
                && proposed * symbols >= 1
                && -random.nextExponential() < logRatio(proposed, observations, states)) {
            alpha = proposed;
        }
        return ConjugateSamplers.categorical(count, symbols, alpha).draw(observations, states, random);
    }

    /**
     * Returns the log-likelihood of the symbols under another α, less that under the present one. Given those before
     * it, a symbol has the probability (α + its count in the state) / (α · symbols + the state's steps).
     */
    private double logRatio(double other, Block observations, int[] states) {
        int[][] seen = new int[count][symbols];
        int[] steps = new int[count];
        double sum = 0;
        double product = 1;
        for (int step = 0; step < states.length; step++) {
            double symbol = observations.values()[step];
            if (!Double.isNaN(symbol)) {
                int same = seen[states[step]][(int) symbol]++;
                int all = steps[states[step]]++;
                product *= (other + same) * (alpha * symbols + all) / ((alpha + same) * (other * symbols + all));
                // A logarithm is slow, so it is taken only when the product nears the range of a double.
                if (product < 1e-200 || product > 1e200) {
                    sum += Math.log(product);
                    product = 1;
                }
            }
        }
        return sum + Math.log(product);
    }
}
