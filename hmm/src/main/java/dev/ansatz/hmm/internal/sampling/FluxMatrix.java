package dev.ansatz.hmm.internal.sampling;

import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.math.LogSum;
import dev.ansatz.hmm.internal.Eigenvalues;
import dev.ansatz.hmm.internal.StochasticRows;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * The symmetric flux matrix H, whose entry h<sub>ij</sub> is the probability of being in state i at one step and in j
 * at the next. Its row sums are the stationary distribution π, and the transition matrix is <i>A<sub>ij</sub> =
 * h<sub>ij</sub> / π<sub>i</sub></i>.
 *
 * @param joint H
 */
public record FluxMatrix(Matrix joint) {
    /** An eigenvalue above this belongs to a slow process. */
    public static final double SLOW = 0.5;

    /**
     * Builds H from unnormalised logarithms for the cells i ≤ j. The mass of an off-diagonal cell is split with its
     * mirror.
     */
    static FluxMatrix ofLogCells(int states, Matrix.Entries logCell) {
        Matrix logs = Matrix.of(states, states, (i, j) -> i <= j ? logCell.at(i, j) : Double.NEGATIVE_INFINITY);
        double logTotal = LogSum.of(logs.view().values(), 0, states * states);
        return new FluxMatrix(Matrix.of(
                states,
                states,
                (i, j) -> Math.exp(logs.get(Math.min(i, j), Math.max(i, j)) - logTotal) / (i == j ? 1 : 2)));
    }

    /** Returns the stationary distribution π. */
    public double[] stationary() {
        return StochasticRows.rowSums(joint);
    }

    /** Returns the states whose share of π is above a threshold. */
    public int[] above(double least) {
        double[] shares = stationary();
        return IntStream.range(0, shares.length)
                .filter(state -> shares[state] > least)
                .toArray();
    }

    /** Returns the fluxes among these states. Their sum is no longer 1, which no result depends on. */
    public FluxMatrix among(int[] states) {
        return new FluxMatrix(joint.select(states, states));
    }

    /** Returns the transition matrix A. */
    Matrix transitions() {
        return StochasticRows.normalize(joint);
    }

    /**
     * Returns the eigenvalues of A, largest first, from the symmetric matrix h<sub>ij</sub> / √(π<sub>i</sub>
     * π<sub>j</sub>).
     */
    public double[] eigenvalues() {
        double[] roots = Arrays.stream(stationary())
                .map(share -> Math.sqrt(Math.max(share, 1e-300)))
                .toArray();
        return Eigenvalues.ofSymmetric(
                Matrix.of(roots.length, roots.length, (i, j) -> joint.get(i, j) / (roots[i] * roots[j])));
    }

    /** Returns the number of slow processes, given all eigenvalues. */
    public static int slowProcesses(double[] eigenvalues) {
        return (int)
                Arrays.stream(eigenvalues).skip(1).filter(value -> value > SLOW).count();
    }
}
