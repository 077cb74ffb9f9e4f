package dev.ansatz.core.internal.simd;

import dev.ansatz.core.toolkit.math.Arithmetic;
import dev.ansatz.core.toolkit.math.Block;
import dev.ansatz.core.toolkit.math.ChainStep;

/** A {@link ChainStep} in plain Java, four columns at a time. */
final class ScalarChainStep implements ChainStep {
    private final int states;
    private final Block matrix;

    ScalarChainStep(Block square) {
        states = square.rows();
        matrix = Block.zeros(states, (states + 3) / 4 * 4);
        square.copyTo(matrix);
    }

    @Override
    public int width() {
        return matrix.columns();
    }

    @Override
    public int run(Block rows, Block carried) {
        int step = 0;
        while (step < rows.rows()
                && apply(
                        rows.values(),
                        rows.start(step),
                        carried.values(),
                        carried.start(step),
                        carried.start(step + 1))) {
            step++;
        }
        return step;
    }

    private boolean apply(double[] rows, int at, double[] carried, int from, int to) {
        boolean large = false;
        for (int i = 0; i < states; i++) {
            rows[at + i] *= carried[from + i];
            large |= rows[at + i] > SMALL;
        }
        double[] entries = matrix.values();
        int width = width();
        for (int column = 0; column < width; column += 4) {
            double sum0 = 0, sum1 = 0, sum2 = 0, sum3 = 0;
            for (int i = 0, entry = column; i < states; i++, entry += width) {
                double weight = rows[at + i];
                sum0 += weight * entries[entry];
                sum1 += weight * entries[entry + 1];
                sum2 += weight * entries[entry + 2];
                sum3 += weight * entries[entry + 3];
            }
            carried[to + column] = sum0;
            carried[to + column + 1] = sum1;
            carried[to + column + 2] = sum2;
            carried[to + column + 3] = sum3;
        }
        return large;
    }

    @Override
    public void addOuterProducts(Block left, Block right, Block sums) {
        Arithmetic.scalar().addProduct(left.transposed(), right, sums);
    }
}
