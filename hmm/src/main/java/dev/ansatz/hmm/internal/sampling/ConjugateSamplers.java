package dev.ansatz.hmm.internal.sampling;

import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.math.Block;
import dev.ansatz.hmm.CategoricalEmissions;
import dev.ansatz.hmm.GaussianEmissions;
import dev.ansatz.hmm.PoissonEmissions;
import dev.ansatz.hmm.internal.FeatureStatistics;
import dev.ansatz.hmm.internal.RandomVariates;
import java.util.Arrays;

/** Samplers of emissions with conjugate priors, whose posterior given the paths can be drawn directly. */
final class ConjugateSamplers {
    /** The prior mean counts as this many observations, and the prior variance is this share of the data's. */
    private static final double PRIOR_STRENGTH = 0.01;

    private ConjugateSamplers() {}

    /**
     * Returns the sampler of categorical emissions, under a Dirichlet prior. No probability is quite 0, so that every
     * step stays possible.
     */
    static EmissionSampler categorical(int count, int symbols, double alpha) {
        return categorical(Matrix.of(count, symbols, (state, symbol) -> alpha));
    }

    /** Like {@link #categorical(int, int, double)}, with a prior count for each state and symbol. */
    static EmissionSampler categorical(Matrix prior) {
        return (observations, states, random) -> {
            double[][] shapes = prior.toArray();
            for (int step = 0; step < states.length; step++) {
                double symbol = observations.values()[step];
                if (!Double.isNaN(symbol)) {
                    shapes[states[step]][(int) symbol]++;
                }
            }
            return CategoricalEmissions.of(Matrix.of(Arrays.stream(shapes)
                    .map(row -> Arrays.stream(RandomVariates.dirichlet(row, random))
                            .map(share -> Math.max(PathSampler.FLOOR, share))
                            .toArray())
                    .toArray(double[][]::new)));
        };
    }

    /** Returns the sampler of diagonal Gaussians, under a normal-inverse-gamma prior of shape 1 on each feature. */
    static EmissionSampler gaussian(int count, FeatureStatistics statistics) {
        return (observations, states, random) -> {
            Moments moments = Moments.of(observations, states, count, statistics.means());
            Block means = Block.zeros(count, observations.columns());
            Block variances = Block.zeros(count, observations.columns());
            for (int state = 0; state < count; state++) {
                for (int j = 0; j < observations.columns(); j++) {
                    double kappa = PRIOR_STRENGTH + moments.steps().get(state, j);
                    double sum = moments.sums().get(state, j);
                    // The scatter about the state's own mean, plus the term for that mean's distance from the prior
                    // mean.
                    double scatter = Math.max(0, moments.squares().get(state, j) - sum * (sum / kappa));
                    double variance = Math.max(
                            statistics.floors()[j],
                            (PRIOR_STRENGTH * statistics.variances()[j] + scatter / 2)
                                    / Math.exp(RandomVariates.logGamma(
                                            1 + moments.steps().get(state, j) / 2, random)));
                    variances.set(state, j, variance);
                    means.set(
                            state,
                            j,
                            statistics.means()[j] + sum / kappa + Math.sqrt(variance / kappa) * random.nextGaussian());
                }
            }
            return GaussianEmissions.diagonal(Matrix.wrap(means), Matrix.wrap(variances));
        };
    }

    /** Returns the sampler of Poisson rates, under an exponential prior with the data's mean. */
    static EmissionSampler poisson(int count, FeatureStatistics statistics) {
        return (observations, states, random) -> {
            Moments moments = Moments.of(observations, states, count, new double[observations.columns()]);
            return PoissonEmissions.of(Matrix.of(
                    count,
                    observations.columns(),
                    (state, j) ->
                            Math.exp(RandomVariates.logGamma(1 + moments.sums().get(state, j), random))
                                    / (moments.steps().get(state, j)
                                            + 1 / Math.max(1e-9, statistics.means()[j]))));
        };
    }

    /** Each state's count of each feature's values, and the sums of their deviations and squared deviations. */
    private record Moments(Block steps, Block sums, Block squares) {
        static Moments of(Block observations, int[] states, int count, double[] origin) {
            Moments moments = new Moments(
                    Block.zeros(count, origin.length),
                    Block.zeros(count, origin.length),
                    Block.zeros(count, origin.length));
            for (int step = 0; step < states.length; step++) {
                for (int j = 0; j < origin.length; j++) {
                    double deviation = observations.get(step, j) - origin[j];
                    if (!Double.isNaN(deviation)) {
                        moments.steps.add(states[step], j, 1);
                        moments.sums.add(states[step], j, deviation);
                        moments.squares.add(states[step], j, deviation * deviation);
                    }
                }
            }
            return moments;
        }
    }
}
