package dev.ansatz.core.internal.simd;

import dev.ansatz.core.toolkit.math.Arithmetic;
import dev.ansatz.core.toolkit.math.Block;
import dev.ansatz.core.toolkit.math.ChainStep;
import dev.ansatz.core.toolkit.math.Factor;

/**
 * The scalar implementation, in plain Java. It avoids {@code Math.fma}, which is very slow on a processor without that
 * instruction.
 */
final class ScalarArithmetic implements Arithmetic {
    /** Below this many columns a row of C is too short for the compiler's own vectorisation to pay. */
    private static final int WIDE = 24;

    @Override
    public String name() {
        return "scalar";
    }

    @Override
    public Factor factor(Block b) {
        return b.columns() < WIDE ? new ScalarThinFactor(b) : new ScalarWideFactor(b);
    }

    @Override
    public ChainStep chainStep(Block square) {
        return square.rows() <= FourStateChainStep.STATES
                ? new FourStateChainStep(square)
                : new ScalarChainStep(square);
    }

    @Override
    public double dot(double[] x, int xFrom, double[] y, int yFrom, int length) {
        // Two sums, so that an addition need not wait for the one before.
        double even = 0;
        double odd = 0;
        int i = 0;
        for (; i + 1 < length; i += 2) {
            even += x[xFrom + i] * y[yFrom + i];
            odd += x[xFrom + i + 1] * y[yFrom + i + 1];
        }
        return i < length ? even + odd + x[xFrom + i] * y[yFrom + i] : even + odd;
    }

    @Override
    public double sum(double[] values, int from, int length) {
        double sum = 0;
        for (int i = from; i < from + length; i++) {
            sum += values[i];
        }
        return sum;
    }

    @Override
    public double squaredDistance(double[] x, int xFrom, double[] y, int yFrom, int length) {
        double sum = 0;
        for (int i = 0; i < length; i++) {
            double difference = x[xFrom + i] - y[yFrom + i];
            sum += difference * difference;
        }
        return sum;
    }

    @Override
    public void addScaled(double factor, double[] x, int xFrom, double[] y, int yFrom, int length) {
        for (int i = 0; i < length; i++) {
            y[yFrom + i] += factor * x[xFrom + i];
        }
    }

    @Override
    public void addFourScaled(double[] factors, double[] x, int[] xFrom, double[] y, int yFrom, int length) {
        addFourScaled(factors, x, xFrom, y, yFrom, 0, length);
    }

    /** Adds the four slices from index {@code first} on. The vector implementation calls it for its tail. */
    static void addFourScaled(double[] factors, double[] x, int[] xFrom, double[] y, int yFrom, int first, int length) {
        double f0 = factors[0];
        double f1 = factors[1];
        double f2 = factors[2];
        double f3 = factors[3];
        for (int i = first; i < length; i++) {
            y[yFrom + i] +=
                    (f0 * x[xFrom[0] + i] + f1 * x[xFrom[1] + i]) + (f2 * x[xFrom[2] + i] + f3 * x[xFrom[3] + i]);
        }
    }

    @Override
    public void exp(double factor, double[] values, int from, int length) {
        for (int i = from; i < from + length; i++) {
            values[i] = Math.exp(factor * values[i]);
        }
    }

    @Override
    public void log(double[] values, int from, int length) {
        for (int i = from; i < from + length; i++) {
            values[i] = Math.log(values[i]);
        }
    }

    @Override
    public void productsToDistances(double xNorm, double[] zNorms, double[] products, int from) {
        for (int i = 0; i < zNorms.length; i++) {
            products[from + i] = Math.max(0, xNorm + zNorms[i] - 2 * products[from + i]);
        }
    }
}
