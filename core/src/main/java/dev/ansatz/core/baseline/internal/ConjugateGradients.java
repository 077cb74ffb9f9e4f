package dev.ansatz.core.baseline.internal;

import dev.ansatz.core.Run;
import dev.ansatz.core.toolkit.math.Block;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiConsumer;

/**
 * Solves (A + λI) X = B for a positive semidefinite A that is known only by its products, by conjugate gradients with a
 * diagonal preconditioner. All columns of B advance together, so that one product serves them all.
 *
 * @param product adds A times the first block to the second
 * @param diagonal about the diagonal of A
 */
record ConjugateGradients(BiConsumer<Block, Block> product, double[] diagonal) {
    /** The share of its length that may remain of a column of B, in the preconditioner's norm. */
    private static final double TOLERANCE = 1e-5;

    private static final int MOST_STEPS = 1000;

    /** Returns what a report must say if the steps ran out, where raising this option would help. */
    static List<String> notices(boolean converged, String option) {
        return converged
                ? List.of()
                : List.of("conjugate gradients stopped after " + MOST_STEPS + " steps, short of the exact solution;"
                        + " a larger option `" + option + "` needs fewer");
    }

    /** Improves X in place, and tells whether it is within the tolerance. The blocks fill their arrays. */
    boolean solve(double penalty, Block right, Block solution, Run run) {
        int width = right.columns();
        double[] inverse = Arrays.stream(diagonal)
                .map(entry -> entry + penalty > 0 ? 1 / (entry + penalty) : 0)
                .toArray();
        double[] enough = Arrays.stream(weightedSquares(right, inverse))
                .map(square -> TOLERANCE * TOLERANCE * square)
                .toArray();
        Block residual = right.copy();
        Block direction = Block.zeros(right.rows(), width);
        Block image = Block.zeros(right.rows(), width);
        double[] steps = new double[width];
        apply(penalty, solution, image);
        Arrays.fill(steps, -1);
        addScaled(steps, image, residual);
        double[] before = new double[width];
        for (int step = 0; step < MOST_STEPS; step++) {
            run.checkCancelled();
            double[] squares = weightedSquares(residual, inverse);
            boolean converged = true;
            for (int k = 0; k < width; k++) {
                converged &= squares[k] <= enough[k];
                steps[k] = before[k] > 0 ? squares[k] / before[k] : 0;
            }
            if (converged) {
                return true;
            }
            turn(direction, steps, residual, inverse);
            apply(penalty, direction, image);
            double[] curvatures = dots(direction, image);
            Arrays.setAll(steps, k -> squares[k] > enough[k] && curvatures[k] > 0 ? squares[k] / curvatures[k] : 0);
            addScaled(steps, direction, solution);
            Arrays.setAll(steps, k -> -steps[k]);
            addScaled(steps, image, residual);
            before = squares;
        }
        return false;
    }

    private void apply(double penalty, Block vectors, Block image) {
        double[] from = vectors.values();
        double[] to = image.values();
        for (int i = 0; i < to.length; i++) {
            to[i] = penalty * from[i];
        }
        product.accept(vectors, image);
    }

    /** Sets each direction to its preconditioned residual plus a share of itself. */
    private static void turn(Block direction, double[] shares, Block residual, double[] inverse) {
        double[] values = direction.values();
        for (int j = 0, i = 0; j < inverse.length; j++) {
            for (int k = 0; k < shares.length; k++, i++) {
                values[i] = inverse[j] * residual.values()[i] + shares[k] * values[i];
            }
        }
    }

    private static void addScaled(double[] factors, Block source, Block target) {
        for (int start = 0; start < target.values().length; start += factors.length) {
            for (int k = 0; k < factors.length; k++) {
                target.values()[start + k] += factors[k] * source.values()[start + k];
            }
        }
    }

    private static double[] dots(Block one, Block other) {
        double[] sums = new double[one.columns()];
        for (int start = 0; start < one.values().length; start += sums.length) {
            for (int k = 0; k < sums.length; k++) {
                sums[k] += one.values()[start + k] * other.values()[start + k];
            }
        }
        return sums;
    }

    private static double[] weightedSquares(Block vectors, double[] weights) {
        double[] sums = new double[vectors.columns()];
        for (int j = 0, i = 0; j < weights.length; j++) {
            for (int k = 0; k < sums.length; k++, i++) {
                sums[k] += weights[j] * vectors.values()[i] * vectors.values()[i];
            }
        }
        return sums;
    }
}
