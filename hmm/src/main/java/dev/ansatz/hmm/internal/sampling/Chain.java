package dev.ansatz.hmm.internal.sampling;

import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.Seeds;
import dev.ansatz.core.toolkit.Span;
import dev.ansatz.core.toolkit.math.Arithmetic;
import dev.ansatz.core.toolkit.math.Block;
import dev.ansatz.hmm.Emissions;
import dev.ansatz.hmm.internal.Distributions;
import dev.ansatz.hmm.internal.EmissionKinds;
import dev.ansatz.hmm.internal.Parameters;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/** The state of one Markov chain over the weights, H, the emissions and the paths. */
final class Chain {
    private static final int START_BLOCK = 20;

    private final Prior prior;
    private final EmissionSampler emitter;
    private final Block observations;
    private final List<Span> sequences;
    private final RandomGenerator random;
    private final PathSampler pathSampler;
    private final int[] states;
    private double[] logWeights;
    private Flows flows;
    private PathCounts counts;

    /**
     * What one sweep has drawn.
     *
     * @param flows H
     * @param emissions those of all states
     * @param visited the states that the new paths visit
     * @param logLikelihood that of H and the emissions
     */
    record Sweep(Flows flows, Emissions emissions, int[] visited, double logLikelihood) {
        /** States that no path visits can carry eigenvalues near 1 without any mass, so they are cut away. */
        double[] eigenvalues() {
            return flows.among(visited).eigenvalues();
        }

        Parameters model() {
            Flows among = flows.among(visited);
            return new Parameters(
                            Distributions.ofCounts(Matrix.of(among.stationary()))
                                    .row(0),
                            among.transitions(),
                            EmissionKinds.select(emissions, visited))
                    .sorted();
        }
    }

    /** Starts with all states in use: chains empty spare states readily, but seldom open new ones. */
    Chain(
            Prior prior,
            EmissionSampler emitter,
            Block observations,
            List<Span> sequences,
            Arithmetic arithmetic,
            SplittableRandom random) {
        this.prior = prior;
        this.emitter = emitter;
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
        this.flows = Flows.ofLogCells(prior.states(), (i, j) -> Math.log(dealt.steps()[i][j] + 0.001));
        this.logWeights = Arrays.stream(flows.stationary()).map(Math::log).toArray();
    }

    Sweep sweep() {
        return sweep(counts);
    }

    /** Takes the counts from outside, so that a test can plant a mistake in them. */
    Sweep sweep(PathCounts given) {
        FlowUpdate update = new FlowUpdate(prior, given, logWeights, flows, random);
        flows = update.draw();
        logWeights = update.logWeights();
        Emissions emissions = emitter.draw(observations, states, random);
        double logLikelihood = pathSampler.draw(flows, emitter, emissions, observations, sequences, states, random);
        counts = PathCounts.of(states, sequences, prior.states());
        return new Sweep(flows, emissions, counts.visited(), logLikelihood);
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
