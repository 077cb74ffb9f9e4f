package dev.ansatz.hmm.internal.sampling;

import dev.ansatz.core.toolkit.math.Arithmetic;
import dev.ansatz.core.toolkit.math.Block;
import dev.ansatz.hmm.internal.RandomVariates;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/**
 * The sparse prior on the state weights w and the flux matrix H: equations 3 and 4 of Wu's paper, with the two mirror
 * cells of H added together.
 *
 * @param states the number of states L
 * @param beta the concentration of the states' weights w
 * @param gamma the concentration of H
 */
public record SparsePrior(int states, double beta, double gamma) {
    /** Draws logarithms of unnormalised weights, each that of a Gamma(β/L). */
    public double[] drawLogWeights(RandomGenerator random) {
        return IntStream.range(0, states)
                .mapToDouble(state -> RandomVariates.logGamma(beta / states, random))
                .toArray();
    }

    /** Draws H, given the logarithms of the weights. */
    public FluxMatrix drawFluxes(double[] logWeights, RandomGenerator random) {
        double[] weights = normalized(logWeights);
        return FluxMatrix.ofLogCells(states, (i, j) -> RandomVariates.logGamma(shape(weights, i, j), random));
    }

    /** Returns the Dirichlet shape of a cell: γ w<sub>i</sub>² or 2γ w<sub>i</sub> w<sub>j</sub>. */
    double shape(double[] weights, int i, int j) {
        return Math.max(1e-300, (i == j ? 1 : 2) * gamma * weights[i] * weights[j]);
    }

    static double[] normalized(double[] logWeights) {
        double[] weights = logWeights.clone();
        Arithmetic.scalar().softmax(Block.of(weights, 0, 1, weights.length));
        return weights;
    }
}
