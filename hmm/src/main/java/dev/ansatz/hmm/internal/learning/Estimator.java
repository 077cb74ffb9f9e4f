package dev.ansatz.hmm.internal.learning;

import dev.ansatz.core.DataException;
import dev.ansatz.core.toolkit.math.Arithmetic;
import dev.ansatz.core.toolkit.math.Block;
import dev.ansatz.hmm.CategoricalEmissions;
import dev.ansatz.hmm.Emissions;
import dev.ansatz.hmm.GaussianEmissions;
import dev.ansatz.hmm.MixtureEmissions;
import dev.ansatz.hmm.PoissonEmissions;
import dev.ansatz.hmm.internal.Spread;

/** The M-step of one kind of emissions: sums over the steps, and the emissions that make those likeliest. */
interface Estimator {
    /** Returns the estimator that goes on from these emissions, for posteriors of this width. */
    static Estimator of(Emissions current, int width, Spread spread, double pseudocount) {
        if (current instanceof CategoricalEmissions categorical) {
            // Sums of two numbers have the same bits on both paths.
            return new CategoricalEstimator(categorical, width, pseudocount, Arithmetic.fastest());
        }
        if (current instanceof PoissonEmissions poisson) {
            return new PoissonEstimator(poisson);
        }
        if (current instanceof GaussianEmissions gaussian) {
            return new GaussianEstimator(gaussian, spread);
        }
        if (current instanceof MixtureEmissions mixture) {
            return new MixtureEstimator(mixture, new GaussianEstimator(mixture.components(), spread));
        }
        throw new DataException("Baum-Welch cannot improve emissions of this kind; start from categorical, Gaussian,"
                + " mixture or Poisson ones");
    }

    /** Returns the number of sums. */
    int size();

    /** Adds some steps, each with a row of the states' posteriors. Gaps add nothing. */
    void add(Block observations, Block posteriors, double[] sums);

    /** Returns the new emissions. A state without steps keeps its old ones. */
    Emissions estimate(double[] sums);

    /** Returns the sums as they would be if the posteriors had just one column for each state. */
    default double[] unpadded(double[] sums) {
        return sums;
    }
}
