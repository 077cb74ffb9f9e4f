package dev.ansatz.core.internal.simd;

import dev.ansatz.core.toolkit.math.Block;
import dev.ansatz.core.toolkit.math.Factor;

/** A factor of few columns. The product is made of dot products, four rows of A at a time against one column. */
final class ScalarThinFactor implements Factor {
    private static final int ROWS = 4;

    private final Block columns;

    ScalarThinFactor(Block b) {
        columns = b.transposed().copy();
    }

    @Override
    public void addProduct(Block a, Block c) {
        int depth = a.columns();
        double[][] strip = new double[ROWS][depth];
        double[] sums = new double[ROWS];
        for (int first = 0; first < a.rows(); first += ROWS) {
            int rows = Math.min(ROWS, a.rows() - first);
            for (int row = 0; row < rows; row++) {
                a.rowsFrom(first + row, 1).copyTo(Block.of(strip[row], 0, 1, depth));
            }
            for (int column = 0; column < columns.rows(); column++) {
                fourDots(strip, columns.values(), columns.start(column), sums);
                for (int row = 0; row < rows; row++) {
                    c.add(first + row, column, sums[row]);
                }
            }
        }
    }

    private static void fourDots(double[][] strip, double[] b, int bFrom, double[] sums) {
        double[] a0 = strip[0];
        double[] a1 = strip[1];
        double[] a2 = strip[2];
        double[] a3 = strip[3];
        double sum0 = 0;
        double sum1 = 0;
        double sum2 = 0;
        double sum3 = 0;
        for (int k = 0; k < a0.length; k++) {
            double entry = b[bFrom + k];
            sum0 += a0[k] * entry;
            sum1 += a1[k] * entry;
            sum2 += a2[k] * entry;
            sum3 += a3[k] * entry;
        }
        sums[0] = sum0;
        sums[1] = sum1;
        sums[2] = sum2;
        sums[3] = sum3;
    }
}
