package dev.ansatz.competition.internal;

import dev.ansatz.core.toolkit.math.Arithmetic;
import dev.ansatz.core.toolkit.math.Block;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Computes the orthogonal factor of a polar decomposition, by the scaled Newton-Schulz iteration. With a scale a, X ← a
 * X (3 − a² XᵀX) / 2 drives every singular value to 1. Chen and Chow (2014), <cite>A stable scaling of Newton-Schulz
 * for improving the sign function computation of a Hermitian matrix</cite>.
 */
final class OrthogonalFactor {
    /** A guess at the smallest singular value over the largest. A wrong one only costs iterations. */
    private static final double SMALLEST_GUESS = 1e-3;

    private static final int MOST_ITERATIONS = 100;

    /** The error at which one more step is exact to rounding, since each step squares it. */
    private static final double NEARLY_DONE = 1e-7;

    private OrthogonalFactor() {}

    /** Returns the nearest orthogonal matrix, or nothing if the matrix is singular. */
    static Optional<Block> of(Block square, Arithmetic arithmetic) {
        Block x = square;
        double smallest = SMALLEST_GUESS;
        for (int iteration = 0; iteration < MOST_ITERATIONS; iteration++) {
            Block gram = arithmetic.product(x.transposed(), x);
            boolean nearlyDone = iteration > 0 && largestRowSum(gram, 1) < NEARLY_DONE;
            double boost = nearlyDone ? 1 : Math.sqrt(3 / (1 + smallest + smallest * smallest));
            smallest = boost * smallest * (3 - boost * boost * smallest * smallest) / 2;
            double a = iteration == 0 ? boost / Math.sqrt(largestRowSum(gram, 0)) : boost;
            double[] values = gram.values();
            for (int i = 0; i < values.length; i++) {
                values[i] *= -a * a * a / 2;
            }
            IntStream.range(0, gram.rows()).forEach(j -> gram.add(j, j, 1.5 * a));
            x = arithmetic.product(x, gram);
            if (nearlyDone) {
                return Optional.of(x);
            }
        }
        return Optional.empty();
    }

    /** Returns a bound on the eigenvalues of the matrix less a multiple of the identity. */
    private static double largestRowSum(Block symmetric, double diagonal) {
        double largest = 0;
        for (int row = 0; row < symmetric.rows(); row++) {
            double sum = 0;
            for (int j = 0; j < symmetric.columns(); j++) {
                sum += Math.abs(symmetric.get(row, j) - (j == row ? diagonal : 0));
            }
            largest = Math.max(largest, sum);
        }
        return largest;
    }
}
