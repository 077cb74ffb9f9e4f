package dev.ansatz.hmm.internal.sampling;

import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.math.Arithmetic;
import dev.ansatz.core.toolkit.math.Statistics;
import dev.ansatz.hmm.HmmPosterior;
import java.util.Arrays;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.apache.commons.math3.special.Erf;
import org.apache.commons.math3.stat.StatUtils;
import org.apache.commons.math3.stat.ranking.NaturalRanking;

/**
 * Measures the convergence of MCMC chains. Vehtari, Gelman, Simpson, Carpenter and Bürkner (2021),
 * <cite>Rank-normalization, folding, and localization: an improved R-hat for assessing convergence of MCMC</cite>.
 */
final class ChainDiagnostics {
    /** The fewest draws in a chain from which anything can be said. */
    static final int FEWEST_DRAWS = 8;

    private ChainDiagnostics() {}

    /** Takes one quantity's draws, in a row of equal length for each chain. */
    static HmmPosterior.Convergence of(double[][] chains) {
        int half = chains[0].length / 2;
        double[] draws = Arrays.stream(chains)
                .flatMapToDouble(chain -> DoubleStream.concat(
                        Arrays.stream(chain, 0, half), Arrays.stream(chain, chain.length - half, chain.length)))
                .toArray();
        double[] sorted = Arrays.stream(draws).sorted().toArray();
        double median = Statistics.median(draws);
        Halves bulk = Halves.of(normalScores(draws), half);
        Halves folded = Halves.of(
                normalScores(Arrays.stream(draws)
                        .map(draw -> Math.abs(draw - median))
                        .toArray()),
                half);
        double tail = DoubleStream.of(0.05, 0.95)
                .map(share -> sorted[(int) (share * (sorted.length - 1))])
                .map(quantile -> Halves.of(
                                Arrays.stream(draws)
                                        .map(draw -> draw <= quantile ? 1 : 0)
                                        .toArray(),
                                half)
                        .effectiveSize())
                .min()
                .orElseThrow();
        return new HmmPosterior.Convergence(Math.max(bulk.rHat(), folded.rHat()), bulk.effectiveSize(), tail);
    }

    /** Replaces each draw by the normal quantile of its rank. Ties share their mean rank. */
    private static double[] normalScores(double[] draws) {
        return Arrays.stream(new NaturalRanking().rank(draws))
                .map(rank -> Math.sqrt(2) * Erf.erfInv(2 * (rank - 0.375) / (draws.length + 0.25) - 1))
                .toArray();
    }

    /**
     * The halves of the chains, which are compared as chains of their own so that a drift shows.
     *
     * @param deviations each half's draws, less their mean
     * @param within the mean variance within a half
     * @param pooled the estimate of the whole variance, from within and between the halves
     */
    private record Halves(double[][] deviations, double within, double pooled) {
        static Halves of(double[] draws, int length) {
            double[] means = IntStream.range(0, draws.length / length)
                    .mapToDouble(half -> StatUtils.mean(draws, half * length, length))
                    .toArray();
            double[][] deviations = Matrix.of(means.length, length, (half, i) -> draws[half * length + i] - means[half])
                    .toArray();
            double variance = autocovariance(deviations, 0);
            return new Halves(deviations, variance * length / (length - 1), variance + StatUtils.variance(means));
        }

        double rHat() {
            return isConstant() ? 1 : Math.sqrt(pooled / within);
        }

        /** Sums the autocorrelations in pairs, as far as those are positive, and makes them fall, as Geyer does. */
        double effectiveSize() {
            int length = deviations[0].length;
            double draws = (double) deviations.length * length;
            if (isConstant()) {
                return draws;
            }
            double time = -1;
            double least = Double.POSITIVE_INFINITY;
            for (int lag = 0; lag + 1 < length; lag += 2) {
                double even = autocorrelation(lag);
                double pair = even + autocorrelation(lag + 1);
                if (pair <= 0 || lag + 4 >= length) {
                    time += Math.max(0, even);
                    break;
                }
                least = Math.min(least, pair);
                time += 2 * least;
            }
            return draws / Math.max(time, 1 / Math.log10(draws));
        }

        /** The draws are normal scores or indicators, so a smaller variance is rounding. */
        private boolean isConstant() {
            return pooled < 1e-20;
        }

        private double autocorrelation(int lag) {
            return lag == 0 ? 1 : 1 - (within - autocovariance(deviations, lag)) / pooled;
        }

        private static double autocovariance(double[][] deviations, int lag) {
            return Arrays.stream(deviations)
                    .mapToDouble(half -> Arithmetic.scalar().dot(half, 0, half, lag, half.length - lag) / half.length)
                    .average()
                    .orElseThrow();
        }
    }
}
