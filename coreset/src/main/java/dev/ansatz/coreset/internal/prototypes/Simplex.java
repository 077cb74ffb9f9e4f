package dev.ansatz.coreset.internal.prototypes;

import dev.ansatz.core.toolkit.math.Arithmetic;
import dev.ansatz.core.toolkit.math.Block;
import dev.ansatz.core.toolkit.solve.Objective;
import java.util.Arrays;
import java.util.function.Function;

/** Keeps each row of mixes non-negative with a sum of 1, by writing it as <i>γ = u² / Σu²</i> of free roots u. */
final class Simplex {
    /** A root of 0 could never move, so this much of the start is spread evenly. */
    private static final double EVEN_SHARE = 0.05;

    private Simplex() {}

    static double[] rootsNear(Block mixes) {
        return Arrays.stream(mixes.values())
                .map(weight -> Math.sqrt((1 - EVEN_SHARE) * weight + EVEN_SHARE / mixes.columns()))
                .toArray();
    }

    static Block mixes(double[] roots, int prototypes) {
        Block mixes = Block.of(new double[roots.length], 0, prototypes, roots.length / prototypes);
        double[] totals = Arithmetic.scalar().squaredNorms(Block.of(roots, 0, prototypes, mixes.columns()));
        Arrays.setAll(mixes.values(), i -> roots[i] * roots[i] / totals[i / mixes.columns()]);
        return mixes;
    }

    /** Returns the cost as a function of the roots: <i>∂/∂u = 2u (G − γ·G) / Σu²</i>, with G the gradient by γ. */
    static Objective overRoots(Function<Block, MixCost.Value> cost, int prototypes) {
        return (roots, gradient) -> {
            Block mixes = mixes(roots, prototypes);
            MixCost.Value value = cost.apply(mixes);
            Block byMix = value.gradient();
            double[] totals = Arithmetic.scalar().squaredNorms(Block.of(roots, 0, prototypes, mixes.columns()));
            for (int k = 0; k < prototypes; k++) {
                double mean = Arithmetic.scalar()
                        .dot(mixes.values(), mixes.start(k), byMix.values(), byMix.start(k), mixes.columns());
                for (int l = 0; l < mixes.columns(); l++) {
                    gradient[mixes.start(k) + l] = 2 * roots[mixes.start(k) + l] * (byMix.get(k, l) - mean) / totals[k];
                }
            }
            return value.cost();
        };
    }

    /** Replaces each row by the nearest mix, as Michelot (1986) does: the level to cut at rises until it settles. */
    static void project(Block rows) {
        double[] values = rows.values();
        for (int row = 0; row < rows.rows(); row++) {
            int from = rows.start(row);
            int to = from + rows.columns();
            double level = Double.NEGATIVE_INFINITY;
            for (double next = level(values, from, to, level); next > level; next = level(values, from, to, level)) {
                level = next;
            }
            for (int i = from; i < to; i++) {
                values[i] = Math.max(0, values[i] - level);
            }
        }
    }

    /** Returns the level that leaves a sum of 1 of the values above the last one. */
    private static double level(double[] values, int from, int to, double last) {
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
