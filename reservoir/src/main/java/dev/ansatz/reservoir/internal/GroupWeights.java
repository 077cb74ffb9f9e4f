package dev.ansatz.reservoir.internal;

import dev.ansatz.core.Run;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.Parallel;
import dev.ansatz.core.toolkit.math.Arithmetic;
import dev.ansatz.core.toolkit.math.Block;
import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/**
 * Weighs groups of features for ridge regression, and chooses its penalty. The targets Y are taken as Gaussian with the
 * covariance K = Σ w G + α I, where G is the Gram matrix of a group. Each round multiplies a group's w by tr(Aᵀ G A)
 * over tr(K⁻¹ G), with A = K⁻¹ Y, which is the fixed-point rule for the evidence of MacKay (1992), <cite>Bayesian
 * interpolation</cite>. It stops after a few rounds, since with few series the maximum would rest on too few groups.
 */
final class GroupWeights {
    private static final int ROUNDS = 5;
    private static final double FIRST_PENALTY = 0.1;
    private static final double[] PENALTIES = {1e-4, 1e-3, 0.01, 0.03, 0.1, 0.3, 1, 3, 10};

    /** Added to every entry of K, this stands for an intercept that is all but free of the penalty. */
    private static final double INTERCEPT = 100;

    private final List<Block> grams;
    private final Block targets;
    private final Arithmetic arithmetic;

    /**
     * Computes the Gram matrices.
     *
     * @param rows centred features, whose variances add up to about 1
     * @param groups each feature's group, counted from 0
     * @param targets a row for each row
     */
    GroupWeights(Block rows, int[] groups, Block targets, Run run) {
        this.arithmetic = Arithmetic.forJob(2.0 * rows.rows() * rows.rows() * rows.columns());
        this.targets = targets;
        this.grams = Parallel.map(run, Arrays.stream(groups).max().orElse(0) + 1, group -> {
            int[] members = IntStream.range(0, groups.length)
                    .filter(feature -> groups[feature] == group)
                    .toArray();
            Block own = Matrix.of(rows.rows(), members.length, (row, j) -> rows.get(row, members[j]))
                    .view();
            return arithmetic.product(own, own.transposed());
        });
    }

    /** Returns each group's factor on its variance. Their total variance stays as it is. */
    double[] fit(Run run) {
        double[] weights = DoubleStream.generate(() -> 1).limit(grams.size()).toArray();
        double total = trace(gram(weights));
        double penalty = FIRST_PENALTY;
        for (int round = 0; round < ROUNDS && total > 0; round++) {
            run.checkCancelled();
            Block inverse = inverse(gram(weights), penalty);
            Block solved = arithmetic.product(inverse, targets);
            Block outer = arithmetic.product(solved, solved.transposed());
            double[] next = IntStream.range(0, weights.length)
                    .mapToDouble(group -> {
                        double expected = inner(inverse, grams.get(group));
                        return expected > 0
                                ? weights[group] * Math.max(0, inner(outer, grams.get(group))) / expected
                                : 0;
                    })
                    .toArray();
            double norm = trace(gram(next)) / total;
            if (!(norm > 0)) {
                break;
            }
            Arrays.setAll(weights, group -> next[group] / norm);
            penalty = Math.max(
                    PENALTIES[0],
                    Math.min(PENALTIES[PENALTIES.length - 1], penalty * trace(outer) / trace(inverse) / norm));
        }
        return weights;
    }

    /** Returns Σ w G. */
    Block gram(double[] weights) {
        Block sum = Block.zeros(targets.rows(), targets.rows());
        for (int group = 0; group < weights.length; group++) {
            arithmetic.addScaled(weights[group], grams.get(group).values(), 0, sum.values(), 0, sum.values().length);
        }
        return sum;
    }

    /** Returns the penalty with the least squared leave-one-out residuals, Aᵢ over the i-th diagonal entry of K⁻¹. */
    double penalty(Block gram, Run run) {
        double[] errors = Parallel.map(run, PENALTIES.length, index -> {
                    Block inverse = inverse(gram, PENALTIES[index]);
                    double[] squares = arithmetic.squaredNorms(arithmetic.product(inverse, targets));
                    return IntStream.range(0, squares.length)
                            .mapToDouble(row -> squares[row] / Math.pow(inverse.get(row, row), 2))
                            .sum();
                })
                .stream()
                .mapToDouble(error -> error)
                .toArray();
        return PENALTIES[Block.of(errors, 0, 1, errors.length).smallestIn(0)];
    }

    private static Block inverse(Block gram, double penalty) {
        return CholeskySolver.inverse(
                Matrix.of(gram.rows(), gram.rows(), (i, j) -> gram.get(i, j) + INTERCEPT + (i == j ? penalty : 0))
                        .view());
    }

    private double inner(Block one, Block other) {
        return arithmetic.dot(one.values(), 0, other.values(), 0, one.values().length);
    }

    private static double trace(Block square) {
        return IntStream.range(0, square.rows())
                .mapToDouble(i -> square.get(i, i))
                .sum();
    }
}
