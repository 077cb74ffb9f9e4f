package dev.ansatz.hmm.internal.sampling;

import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.math.Block;
import dev.ansatz.hmm.CategoricalEmissions;
import dev.ansatz.hmm.GaussianEmissions;
import dev.ansatz.hmm.PoissonEmissions;
import dev.ansatz.hmm.internal.Draws;
import dev.ansatz.hmm.internal.Spread;
import dev.ansatz.hmm.internal.inference.Evidence;
import java.util.Arrays;

/** Emissions whose posterior, given the paths, can be drawn directly. */
final class ConjugateSamplers {
    /** The prior mean counts as this many observations, and the prior variance is this share of the data's. */
    private static final double FAINT = 0.01;

    private ConjugateSamplers() {}

    /** Dirichlet rows. No probability is quite 0, so that every step stays possible. */
    static EmissionSampler categorical(int count, int symbols, double alpha) {
        return (observations, states, random) -> {
            double[][] shapes =
                    Matrix.of(count, symbols, (state, symbol) -> alpha).toArray();
            for (int step = 0; step < states.length; step++) {
                double symbol = observations.values()[step];
                if (!Double.isNaN(symbol)) {
                    shapes[states[step]][(int) symbol]++;
                }
            }
            return CategoricalEmissions.of(Matrix.of(Arrays.stream(shapes)
                    .map(row -> Arrays.stream(Draws.dirichlet(row, random))
                            .map(share -> Math.max(PathSampler.FLOOR, share))
                            .toArray())
                    .toArray(double[][]::new)));
        };
    }

    /** The normal-inverse-gamma draw, feature by feature, with a prior shape of 1. */
    static EmissionSampler gaussian(int count, Spread spread) {
        return (observations, states, random) -> {
            Moments moments = Moments.of(observations, states, count, spread.means());
            Block means = Block.zeros(count, observations.columns());
            Block variances = Block.zeros(count, observations.columns());
            for (int state = 0; state < count; state++) {
                double certainty = FAINT + moments.steps()[state];
                for (int j = 0; j < observations.columns(); j++) {
                    double sum = moments.sums().get(state, j);
                    // About the prior mean, this is the scatter about the state's own mean plus the prior's pull.
                    double scatter = Math.max(0, moments.squares().get(state, j) - sum * (sum / certainty));
                    double variance = Math.max(
                            spread.floors()[j],
                            (FAINT * spread.variances()[j] + scatter / 2)
                                    / Math.exp(Draws.logGamma(1 + moments.steps()[state] / 2, random)));
                    variances.set(state, j, variance);
                    means.set(
                            state,
                            j,
                            spread.means()[j]
                                    + sum / certainty
                                    + Math.sqrt(variance / certainty) * random.nextGaussian());
                }
            }
            return GaussianEmissions.diagonal(Matrix.wrap(means), Matrix.wrap(variances));
        };
    }

    /** Gamma rates, under an exponential prior with the data's mean. */
    static EmissionSampler poisson(int count, Spread spread) {
        return (observations, states, random) -> {
            Moments moments = Moments.of(observations, states, count, new double[observations.columns()]);
            return PoissonEmissions.of(Matrix.of(
                    count,
                    observations.columns(),
                    (state, j) -> Math.exp(Draws.logGamma(1 + moments.sums().get(state, j), random))
                            / (moments.steps()[state] + 1 / Math.max(1e-9, spread.means()[j]))));
        };
    }

    /** Each state's observed steps, and the sums of their deviations from an origin and of those squared. */
    private record Moments(double[] steps, Block sums, Block squares) {
        static Moments of(Block observations, int[] states, int count, double[] origin) {
            Moments moments = new Moments(
                    new double[count], Block.zeros(count, origin.length), Block.zeros(count, origin.length));
            for (int step = 0; step < states.length; step++) {
                if (!Evidence.isMissing(observations.values(), observations.start(step), origin.length)) {
                    moments.steps[states[step]]++;
                    for (int j = 0; j < origin.length; j++) {
                        double deviation = observations.get(step, j) - origin[j];
                        moments.sums.add(states[step], j, deviation);
                        moments.squares.add(states[step], j, deviation * deviation);
                    }
                }
            }
            return moments;
        }
    }
}
