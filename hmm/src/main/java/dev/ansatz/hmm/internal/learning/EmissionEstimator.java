package dev.ansatz.hmm.internal.learning;

import dev.ansatz.core.DataException;
import dev.ansatz.core.toolkit.math.Arithmetic;
import dev.ansatz.core.toolkit.math.Block;
import dev.ansatz.hmm.CategoricalEmissions;
import dev.ansatz.hmm.Emissions;
import dev.ansatz.hmm.GaussianEmissions;
import dev.ansatz.hmm.MixtureEmissions;
import dev.ansatz.hmm.PoissonEmissions;
import dev.ansatz.hmm.internal.FeatureStatistics;

/** The M-step of one family of emissions: accumulates sufficient statistics, and estimates the emissions from them. */
interface EmissionEstimator {
    /** Returns the estimator that goes on from these emissions, for posteriors of this width. */
    static EmissionEstimator of(Emissions current, int width, FeatureStatistics statistics, double pseudocount) {
        if (current instanceof CategoricalEmissions categorical) {
            // Adding two numbers gives the same bits in the vector and the scalar implementation.
            return new CategoricalEstimator(categorical, width, pseudocount, Arithmetic.fastest());
        }
        if (current instanceof PoissonEmissions poisson) {
            return new PoissonEstimator(poisson);
        }
        if (current instanceof GaussianEmissions gaussian) {
            return new GaussianEstimator(gaussian, statistics);
        }
        if (current instanceof MixtureEmissions mixture) {
            return new MixtureEstimator(mixture, new GaussianEstimator(mixture.components(), statistics));
        }
        throw new DataException("Baum-Welch cannot improve emissions of this kind; start from categorical, Gaussian,"
                + " mixture or Poisson ones");
    }

    /** Returns the number of sums. */
    int size();

    /** Adds some steps, each with a row of the states' posteriors. Any values may be missing. */
    void add(Block observations, Block posteriors, double[] sums);

    /** Returns the new emissions. A state without steps keeps its old ones. */
    Emissions estimate(double[] sums);

    /** Returns the sums as they would be if the posteriors had just one column for each state. */
    default double[] unpadded(double[] sums) {
        return sums;
    }
}
