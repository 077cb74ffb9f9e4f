package dev.ansatz.oscillators.internal;

import dev.ansatz.core.toolkit.math.Arithmetic;
import java.util.Arrays;
import java.util.function.BiConsumer;

/**
 * Estimates the lowest eigenvalue of a symmetric operator whose spectrum lies in [0, 2], to a few per cent, by the
 * Lanczos iteration.
 */
final class Lanczos {
    private static final int FIRST_CHECK = 8;
    private static final int MOST_STEPS = 2048;
    /** The estimate has converged once doubling the steps leaves at least this share of it. */
    private static final double CONVERGED = 0.95;
    /** The norm of a new vector below which the vectors so far span an invariant subspace. */
    private static final double BREAKDOWN = 1e-10;

    private static final int BISECTIONS = 50;

    private Lanczos() {}

    /** Returns the estimate. The operator writes the image of its first argument into its second. */
    static double lowestEigenvalue(BiConsumer<double[], double[]> operator, double[] start) {
        Arithmetic arithmetic = Arithmetic.scalar();
        int size = start.length;
        double[] diagonal = new double[MOST_STEPS];
        double[] offDiagonal = new double[MOST_STEPS];
        double[] previous = new double[size];
        double[] present = new double[size];
        double[] next = start.clone();
        double estimate = Double.POSITIVE_INFINITY;
        for (int step = 0; ; step++) {
            double length = Math.sqrt(arithmetic.dot(next, 0, next, 0, size));
            if (step == MOST_STEPS || (step > 0 && length < BREAKDOWN)) {
                return lowest(diagonal, offDiagonal, step);
            }
            if (step >= FIRST_CHECK && Integer.bitCount(step) == 1) {
                double lower = lowest(diagonal, offDiagonal, step);
                if (lower >= CONVERGED * estimate) {
                    return lower;
                }
                estimate = lower;
            }
            System.arraycopy(present, 0, previous, 0, size);
            Arrays.setAll(present, i -> next[i] / length);
            operator.accept(present, next);
            offDiagonal[step] = step == 0 ? 0 : length;
            diagonal[step] = arithmetic.dot(next, 0, present, 0, size);
            arithmetic.addScaled(-diagonal[step], present, 0, next, 0, size);
            arithmetic.addScaled(-offDiagonal[step], previous, 0, next, 0, size);
        }
    }

    /**
     * Returns the lowest eigenvalue of the tridiagonal matrix, by bisecting for the largest shift that leaves all
     * pivots positive.
     */
    private static double lowest(double[] diagonal, double[] offDiagonal, int size) {
        double low = 0;
        double high = 2;
        for (int bisection = 0; bisection < BISECTIONS; bisection++) {
            double shift = (low + high) / 2;
            double pivot = 1;
            for (int i = 0; i < size && pivot > 0; i++) {
                pivot = diagonal[i] - shift - offDiagonal[i] * offDiagonal[i] / pivot;
            }
            if (pivot > 0) {
                low = shift;
            } else {
                high = shift;
            }
        }
        return high;
    }
}
