package dev.ansatz.hmm.internal.sampling;

import dev.ansatz.core.toolkit.Memory;
import dev.ansatz.core.toolkit.Span;
import dev.ansatz.core.toolkit.math.Arithmetic;
import dev.ansatz.core.toolkit.math.Block;
import dev.ansatz.core.toolkit.math.ChainStep;
import dev.ansatz.hmm.CategoricalEmissions;
import dev.ansatz.hmm.Emissions;
import dev.ansatz.hmm.internal.RandomVariates;
import dev.ansatz.hmm.internal.inference.ScaledPasses;
import java.util.Arrays;
import java.util.List;
import java.util.random.RandomGenerator;

/** Draws new paths of hidden states by forward filtering and backward sampling. An instance serves one chain. */
final class PathSampler {
    /** The least likelihood of an observation, so that some path always stays possible. */
    static final double FLOOR = 1e-90;

    /** A state with less of the stationary distribution is left out, which makes the sweeps faster as states empty. */
    private static final double NEGLIGIBLE = 1e-20;

    private final Arithmetic arithmetic;
    private double[] buffer = new double[0];

    /** The distribution of the first states; if it is empty, they are drawn from π. */
    private double[] firstStates = new double[0];

    PathSampler(Arithmetic arithmetic) {
        this.arithmetic = arithmetic;
    }

    void startFrom(double[] distribution) {
        firstStates = distribution;
    }

    boolean startsInEquilibrium() {
        return firstStates.length == 0;
    }

    /** Overwrites the states of sequences that lie one after another, and returns the log-likelihood. */
    double draw(
            FluxMatrix fluxes,
            EmissionSampler emissionSampler,
            Emissions emissions,
            Block observations,
            List<Span> sequences,
            int[] states,
            RandomGenerator random) {
        int[] active = fluxes.above(NEGLIGIBLE);
        FluxMatrix among = fluxes.among(active);
        Block transitions = among.transitions().view();
        ChainStep step = arithmetic.chainStep(transitions);
        int entries = Memory.requireMatrix(observations.rows(), step.width());
        buffer = buffer.length < entries ? new double[entries] : buffer;
        Block alphas = Block.of(buffer, 0, observations.rows(), step.width());
        double logLikelihood = emissionSampler.fill(emissions, active, observations, alphas, arithmetic);
        if (!(emissions instanceof CategoricalEmissions)) {
            raiseToFloor(alphas.columnsFrom(0, active.length));
        }
        double[] into = transitions.transposed().copy().values();
        double[] start = Arrays.copyOf(
                startsInEquilibrium()
                        ? among.stationary()
                        : Arrays.stream(active)
                                .mapToDouble(state -> firstStates[state])
                                .toArray(),
                step.width());
        for (Span sequence : sequences) {
            Block rows = alphas.rowsFrom(sequence.first(), sequence.size());
            double[] carried = start.clone();
            logLikelihood -= Math.log(2) * ScaledPasses.filter(step, rows, carried);
            logLikelihood += Math.log(Arrays.stream(carried).sum());
            sampleBackwards(rows, into, active, states, sequence.first(), random);
        }
        return logLikelihood;
    }

    /**
     * Draws a path from its last step to its first. Given the next state j, state i has the weight α(i) A<sub>ij</sub>.
     */
    private static void sampleBackwards(
            Block alphas, double[] into, int[] active, int[] states, int first, RandomGenerator random) {
        double[] values = alphas.values();
        int count = active.length;
        int last = alphas.start(alphas.rows() - 1);
        int state = RandomVariates.index(Arrays.copyOfRange(values, last, last + count), random);
        states[first + alphas.rows() - 1] = active[state];
        double[] weights = new double[count];
        for (int step = alphas.rows() - 2; step >= 0; step--) {
            int at = alphas.start(step);
            double total = Arithmetic.scalar().dot(values, at, into, state * count, count);
            // Most steps stay, and then no other weight is needed.
            if (random.nextDouble() * total >= values[at + state] * into[state * count + state]) {
                for (int i = 0; i < count; i++) {
                    weights[i] = i == state ? 0 : values[at + i] * into[state * count + i];
                }
                state = RandomVariates.index(weights, random);
            }
            states[first + step] = active[state];
        }
    }

    private static void raiseToFloor(Block likelihoods) {
        for (int step = 0; step < likelihoods.rows(); step++) {
            for (int state = 0; state < likelihoods.columns(); state++) {
                if (likelihoods.get(step, state) < FLOOR) {
                    likelihoods.set(step, state, FLOOR);
                }
            }
        }
    }
}
