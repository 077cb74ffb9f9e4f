package dev.ansatz.hmm.internal.sampling;

import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.Seeds;
import dev.ansatz.core.toolkit.Span;
import dev.ansatz.core.toolkit.math.Arithmetic;
import dev.ansatz.core.toolkit.math.Block;
import dev.ansatz.hmm.Emissions;
import dev.ansatz.hmm.internal.EmissionOperations;
import dev.ansatz.hmm.internal.HmmParameters;
import dev.ansatz.hmm.internal.StochasticRows;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/**
 * One chain of the Gibbs sampler. A sweep draws the state weights and the flux matrix H, then the emissions, and then
 * the paths of hidden states.
 */
final class GibbsChain {
    private static final int START_BLOCK = 20;

    private final SparsePrior prior;
    private final EmissionSampler emissionSampler;
    private final Block observations;
    private final List<Span> sequences;
    private final RandomGenerator random;
    private final PathSampler pathSampler;
    private final int[] states;
    private double[] logWeights;
    private FluxMatrix fluxes;
    private PathCounts counts;

    /**
     * What one sweep has drawn.
     *
     * @param fluxes the flux matrix H
     * @param emissions the emissions of all states
     * @param visited the states that the new paths visit
     * @param logLikelihood the log-likelihood of H and the emissions
     */
    record Sweep(FluxMatrix fluxes, Emissions emissions, int[] visited, double logLikelihood) {
        /**
         * Returns the eigenvalues among the visited states. Unvisited ones can carry eigenvalues near 1 without any
         * mass.
         */
        double[] eigenvalues() {
            return fluxes.among(visited).eigenvalues();
        }

        HmmParameters model() {
            FluxMatrix among = fluxes.among(visited);
            return new HmmParameters(
                            StochasticRows.normalize(Matrix.of(among.stationary()))
                                    .row(0),
                            among.transitions(),
                            EmissionOperations.select(emissions, visited))
                    .sorted();
        }
    }

    /** Starts with all states in use: chains empty spare states readily, but seldom open new ones. */
    GibbsChain(
            SparsePrior prior,
            EmissionSampler emissionSampler,
            Block observations,
            List<Span> sequences,
            Arithmetic arithmetic,
            SplittableRandom random) {
        this.prior = prior;
        this.emissionSampler = emissionSampler;
        this.observations = observations;
        this.sequences = sequences;
        this.random = random;
        this.pathSampler = new PathSampler(arithmetic);
        int length = Math.max(1, Math.min(START_BLOCK, observations.rows() / prior.states()));
        int[] blocks = Seeds.permutation((observations.rows() + length - 1) / length, random);
        this.states = IntStream.range(0, observations.rows())
                .map(step -> blocks[step / length] % prior.states())
                .toArray();
        PathCounts dealt = PathCounts.of(states, sequences, prior.states());
        this.counts = dealt;
        this.fluxes = FluxMatrix.ofLogCells(prior.states(), (i, j) -> Math.log(dealt.steps()[i][j] + 0.001));
        this.logWeights = Arrays.stream(fluxes.stationary()).map(Math::log).toArray();
    }

    Sweep sweep() {
        return sweep(counts);
    }

    /** Runs a sweep from given path counts, which lets a test plant a mistake in them. */
    Sweep sweep(PathCounts given) {
        FluxUpdate update = new FluxUpdate(prior, given, logWeights, fluxes, random);
        fluxes = update.draw();
        logWeights = update.logWeights();
        Emissions emissions = emissionSampler.draw(observations, states, random);
        double logLikelihood =
                pathSampler.draw(fluxes, emissionSampler, emissions, observations, sequences, states, random);
        counts = PathCounts.of(states, sequences, prior.states());
        return new Sweep(fluxes, emissions, counts.visited(), logLikelihood);
    }

    PathCounts counts() {
        return counts;
    }

    int[] states() {
        return states;
    }

    double[] logWeights() {
        return logWeights;
    }
}
