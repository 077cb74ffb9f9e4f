package dev.ansatz.coreset.internal.prototypes;

import dev.ansatz.core.toolkit.math.Arithmetic;
import dev.ansatz.core.toolkit.math.Block;
import dev.ansatz.core.toolkit.solve.Objective;
import java.util.Arrays;
import java.util.function.Function;

/** Keeps each row of coefficients on the probability simplex, as <i>γ = u² / Σu²</i> with unconstrained roots u. */
final class Simplex {
    /** The share of the initial weight that is spread evenly, since a root of 0 has no gradient. */
    private static final double EVEN_SHARE = 0.05;

    private Simplex() {}

    static double[] rootsNear(Block coefficients) {
        return Arrays.stream(coefficients.values())
                .map(weight -> Math.sqrt((1 - EVEN_SHARE) * weight + EVEN_SHARE / coefficients.columns()))
                .toArray();
    }

    static Block coefficients(double[] roots, int prototypes) {
        Block coefficients = Block.of(new double[roots.length], 0, prototypes, roots.length / prototypes);
        double[] totals = Arithmetic.scalar().squaredNorms(Block.of(roots, 0, prototypes, coefficients.columns()));
        Arrays.setAll(coefficients.values(), i -> roots[i] * roots[i] / totals[i / coefficients.columns()]);
        return coefficients;
    }

    /** Returns the cost as a function of the roots: <i>∂/∂u = 2u (G − γ·G) / Σu²</i>, with G the gradient by γ. */
    static Objective overRoots(Function<Block, KernelRslvqCost.Value> cost, int prototypes) {
        return (roots, gradient) -> {
            Block coefficients = coefficients(roots, prototypes);
            KernelRslvqCost.Value value = cost.apply(coefficients);
            Block byCoefficient = value.gradient();
            double[] totals = Arithmetic.scalar().squaredNorms(Block.of(roots, 0, prototypes, coefficients.columns()));
            for (int k = 0; k < prototypes; k++) {
                double mean = coefficients.dot(k, byCoefficient, k, Arithmetic.scalar());
                for (int l = 0; l < coefficients.columns(); l++) {
                    gradient[coefficients.start(k) + l] =
                            2 * roots[coefficients.start(k) + l] * (byCoefficient.get(k, l) - mean) / totals[k];
                }
            }
            return value.cost();
        };
    }

    /** Projects each row onto the simplex as Michelot (1986) does, by raising a threshold until it settles. */
    static void project(Block rows) {
        double[] values = rows.values();
        for (int row = 0; row < rows.rows(); row++) {
            int from = rows.start(row);
            int to = from + rows.columns();
            double threshold = Double.NEGATIVE_INFINITY;
            for (double next = threshold(values, from, to, threshold);
                    next > threshold;
                    next = threshold(values, from, to, threshold)) {
                threshold = next;
            }
            for (int i = from; i < to; i++) {
                values[i] = Math.max(0, values[i] - threshold);
            }
        }
    }

    /** Returns the threshold which, subtracted from the values above the last threshold, leaves a sum of 1. */
    private static double threshold(double[] values, int from, int to, double last) {
        double sum = 0;
        int count = 0;
        for (int i = from; i < to; i++) {
            if (values[i] > last) {
                sum += values[i];
                count++;
            }
        }
        return (sum - 1) / count;
    }
}
