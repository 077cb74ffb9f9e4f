package dev.ansatz.revenue.internal.network;

import dev.ansatz.core.toolkit.math.Arithmetic;
import dev.ansatz.core.toolkit.math.Block;

/** The loss that a network minimises, as a function of its output f. */
public enum NetworkLoss {
    /** ½ (f − y)², for the one target y. */
    SQUARED {
        @Override
        double toDerivatives(Block outputs, Block targets) {
            double[] f = outputs.values();
            double sum = 0;
            for (int row = 0; row < f.length; row++) {
                f[row] -= targets.get(row, 0);
                sum += f[row] * f[row] / 2;
            }
            return sum;
        }
    },

    /** −ln of the softmax of the outputs, at the class that is the one target. */
    CROSS_ENTROPY {
        @Override
        double toDerivatives(Block outputs, Block targets) {
            Arithmetic.scalar().softmax(outputs);
            double sum = 0;
            for (int row = 0; row < outputs.rows(); row++) {
                int own = (int) targets.get(row, 0);
                sum -= Math.log(Math.max(outputs.get(row, own), Double.MIN_NORMAL));
                outputs.add(row, own, -1);
            }
            return sum;
        }
    },

    /**
     * The Tweedie loss of power 1.5, 2y/√μ + 2√μ with μ = μ₀ exp(f), for the targets y and √μ₀. It is minimal at the
     * mean of y, although most y are 0 and a few are huge. Its derivative is √μ − y/√μ.
     */
    TWEEDIE {
        @Override
        double toDerivatives(Block outputs, Block targets) {
            double[] f = outputs.values();
            double sum = 0;
            for (int row = 0; row < f.length; row++) {
                double clamped = clampedExponent(f[row]);
                double root = targets.get(row, 1) * Math.exp(clamped / 2);
                double ratio = targets.get(row, 0) / root;
                sum += 2 * (ratio + root);
                f[row] = clamped == f[row] ? root - ratio : 0;
            }
            return sum;
        }
    };

    /** Clamps f so that the factor exp(f) of {@link #TWEEDIE} lies between 6e-6 and 55. */
    public static double clampedExponent(double f) {
        return f < -12 ? -12 : f > 4 ? 4 : f;
    }

    /** Replaces each output by the derivative of the loss with respect to it, and returns the sum of the losses. */
    abstract double toDerivatives(Block outputs, Block targets);
}
