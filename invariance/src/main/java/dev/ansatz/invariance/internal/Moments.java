package dev.ansatz.invariance.internal;

import dev.ansatz.core.Run;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.Span;
import dev.ansatz.core.toolkit.math.Arithmetic;
import dev.ansatz.core.toolkit.math.Block;
import dev.ansatz.core.toolkit.math.Factor;
import dev.ansatz.core.toolkit.math.Frame;
import java.util.Arrays;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** Computes signatures: the moments of the dot products of a row with each projection's weight vectors. */
public final class Moments {
    private static final int HIGHEST = 16;
    private static final int BLOCK_ROWS = 64;

    private Moments() {}

    /** Returns the orders after checking that there is at least one, and that all are different and in range. */
    public static int[] require(int[] moments) {
        if (moments.length == 0
                || Arrays.stream(moments)
                                .filter(m -> m >= 1 && m <= HIGHEST)
                                .distinct()
                                .count()
                        < moments.length) {
            throw new IllegalArgumentException("the moments must be different numbers from 1 to " + HIGHEST
                    + ", but are " + Arrays.toString(moments));
        }
        return moments;
    }

    /**
     * Returns each row's signature: for each projection, all its moments.
     *
     * @param prepare the preprocessing of a block of rows
     * @param weights a column for each weight vector, projection after projection
     */
    static Matrix of(
            Matrix rows, UnaryOperator<Block> prepare, Matrix weights, int projections, int[] moments, Run run) {
        double workPerRow = 2.0 * weights.rows() * weights.columns() + 200.0 * rows.columns();
        Factor factor = Arithmetic.forJob(workPerRow * rows.rows()).factor(weights.view());
        Block signatures = Block.zeros(rows.rows(), projections * moments.length);
        int each = weights.columns() / projections;
        Span.forEach(run, rows.rows(), workPerRow, span -> {
            for (int first = span.first(); first < span.end(); first += BLOCK_ROWS) {
                Block products = factor.product(
                        prepare.apply(rows.view().rowsFrom(first, Math.min(BLOCK_ROWS, span.end() - first))),
                        weights.columns());
                for (int row = 0; row < products.rows(); row++) {
                    for (int entry = 0; entry < signatures.columns(); entry++) {
                        signatures.set(
                                first + row,
                                entry,
                                sum(
                                        products.values(),
                                        products.start(row) + entry / moments.length * each,
                                        each,
                                        moments[entry % moments.length]));
                    }
                }
            }
        });
        Frame.requireInReach(
                IntStream.range(0, signatures.rows())
                        .mapToDouble(row -> Arrays.stream(
                                        signatures.values(), signatures.start(row), signatures.start(row + 1))
                                .map(Math::abs)
                                .sum())
                        .toArray(),
                0);
        return Matrix.wrap(signatures);
    }

    private static double sum(double[] values, int from, int length, int moment) {
        double sum = 0;
        for (int i = from; i < from + length; i++) {
            double power = values[i];
            for (int m = 1; m < moment; m++) {
                power *= values[i];
            }
            sum += power;
        }
        return sum;
    }
}
