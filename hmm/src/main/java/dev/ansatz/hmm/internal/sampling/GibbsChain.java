package dev.ansatz.hmm.internal.sampling;

import dev.ansatz.core.DataException;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.Seeds;
import dev.ansatz.core.toolkit.math.Arithmetic;
import dev.ansatz.core.toolkit.math.Block;
import dev.ansatz.hmm.Emissions;
import dev.ansatz.hmm.internal.EmissionOperations;
import dev.ansatz.hmm.internal.HmmParameters;
import dev.ansatz.hmm.internal.Smoothing;
import dev.ansatz.hmm.internal.StochasticRows;
import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/**
 * One chain of the Gibbs sampler. A sweep draws the state weights and the flux matrix H, then the emissions, and then
 * the paths of hidden states.
 *
 * <p>At a lag, a sweep sees one {@link Subsample}, and the next sweep may see another. Every row then shapes the
 * samples, while each draw is as uncertain as one subsample leaves it. The subsamples overlap in time, so all of them
 * at once would count each transition many times.
 */
final class GibbsChain {
    private static final int START_BLOCK = 20;

    private final SparsePrior prior;
    private final EmissionSampler emissionSampler;

    private final RandomGenerator random;
    private final PathSampler pathSampler;
    private Subsample data;
    private int[] states;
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
            Subsample data,
            Arithmetic arithmetic,
            SplittableRandom random) {
        this.prior = prior;
        this.emissionSampler = emissionSampler;
        this.data = data;
        this.random = random;
        this.pathSampler = new PathSampler(arithmetic);
        Block observations = data.observations();
        int length = Math.max(1, Math.min(START_BLOCK, observations.rows() / prior.states()));
        int[] blocks = Seeds.permutation((observations.rows() + length - 1) / length, random);
        this.states = IntStream.range(0, observations.rows())
                .map(step -> blocks[step / length] % prior.states())
                .toArray();
        PathCounts dealt = PathCounts.of(states, data.spans(), prior.states());
        this.counts = dealt;
        this.fluxes = FluxMatrix.ofLogCells(prior.states(), (i, j) -> Math.log(dealt.steps()[i][j] + 0.001));
        this.logWeights = Arrays.stream(fluxes.stationary()).map(Math::log).toArray();
    }

    /**
     * Moves to a reversible model with the given stationary distribution, and gives all states the same weight. From
     * then on paths start as that model's do, since short trajectories are often started far from equilibrium.
     */
    void startAt(HmmParameters model, double[] stationary) {
        fluxes = new FluxMatrix(Matrix.of(
                model.states(),
                model.states(),
                (i, j) -> stationary[i] * model.transitions().get(i, j)));
        logWeights = new double[model.states()];
        pathSampler.startFrom(model.start());
        drawPaths(model.emissions());
    }

    /**
     * Runs a sweep whose new paths are those of a given subsample. If that is another one, the emissions were drawn
     * without its steps. They are then smoothed, or a symbol that is new to them would force a false transition.
     */
    Sweep sweep(Subsample next) {
        return sweep(counts, next);
    }

    /** Runs a sweep from given path counts, which lets a test plant a mistake in them. */
    Sweep sweep(PathCounts given, Subsample next) {
        FluxUpdate update = new FluxUpdate(prior, given, logWeights, fluxes, random);
        fluxes = update.draw();
        logWeights = update.logWeights();
        Emissions emissions = emissionSampler.draw(data.observations(), states, random);
        Emissions forPaths = emissions;
        if (!next.equals(data)) {
            forPaths = emissionSampler.knowsAllRows()
                    ? emissions
                    : Smoothing.emissions(
                            emissions,
                            Arrays.stream(given.visits()).asDoubleStream().toArray(),
                            emissions);
            data = next;
            states = new int[next.observations().rows()];
            emissionSampler.moveTo(next.observations());
        }
        double logLikelihood = drawPaths(forPaths);
        return new Sweep(fluxes, emissions, counts.visited(), logLikelihood);
    }

    private double drawPaths(Emissions emissions) {
        double logLikelihood =
                pathSampler.draw(fluxes, emissionSampler, emissions, data.observations(), data.spans(), states, random);
        if (!Double.isFinite(logLikelihood)) {
            throw new DataException(
                    "some step is too far from every state to compute with; check the data for extreme values");
        }
        PathCounts drawn = PathCounts.of(states, data.spans(), prior.states());
        counts = pathSampler.startsInEquilibrium() ? drawn : drawn.givenFirstStates(states, data.spans());
        return logLikelihood;
    }

    Subsample data() {
        return data;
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
