package dev.ansatz.core.internal.simd;

import dev.ansatz.core.toolkit.math.Block;
import dev.ansatz.core.toolkit.math.Factor;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * A factor of many columns. A row of C is a sum of scaled rows of B. The compiler vectorises that loop by itself only
 * if all arrays share one index, so each row of a patch of B is an array of its own.
 */
final class ScalarWideFactor implements Factor {
    private static final int PATCH_DEPTH = 64;
    private static final int PATCH_WIDTH = 1024;

    /** A part of B that fits the second-level cache. */
    private record Patch(int firstRow, int firstColumn, double[][] rows) {}

    private final List<Patch> patches = new ArrayList<>();

    ScalarWideFactor(Block b) {
        for (int column = 0; column < b.columns(); column += PATCH_WIDTH) {
            for (int row = 0; row < b.rows(); row += PATCH_DEPTH) {
                Block part = b.columnsFrom(column, PATCH_WIDTH).rowsFrom(row, PATCH_DEPTH);
                double[][] rows = new double[part.rows()][];
                Arrays.setAll(rows, k -> part.rowsFrom(k, 1).copy().values());
                patches.add(new Patch(row, column, rows));
            }
        }
    }

    @Override
    public void addProduct(Block a, Block c) {
        for (Patch patch : patches) {
            double[][] b = patch.rows();
            Block slab = a.columnsFrom(patch.firstRow(), b.length);
            double[] sum = new double[b[0].length];
            for (int row = 0; row < a.rows(); row++) {
                int target = c.start(row) + patch.firstColumn();
                System.arraycopy(c.values(), target, sum, 0, sum.length);
                int k = 0;
                for (; k + 4 <= b.length; k += 4) {
                    addFourRows(slab, row, k, b, sum);
                }
                for (; k < b.length; k++) {
                    addRow(slab.get(row, k), b[k], sum);
                }
                System.arraycopy(sum, 0, c.values(), target, sum.length);
            }
        }
    }

    private static void addFourRows(Block a, int row, int k, double[][] b, double[] sum) {
        double a0 = a.get(row, k);
        double a1 = a.get(row, k + 1);
        double a2 = a.get(row, k + 2);
        double a3 = a.get(row, k + 3);
        double[] b0 = b[k];
        double[] b1 = b[k + 1];
        double[] b2 = b[k + 2];
        double[] b3 = b[k + 3];
        for (int j = 0; j < sum.length; j++) {
            sum[j] += (a0 * b0[j] + a1 * b1[j]) + (a2 * b2[j] + a3 * b3[j]);
        }
    }

    private static void addRow(double factor, double[] b, double[] sum) {
        for (int j = 0; j < sum.length; j++) {
            sum[j] += factor * b[j];
        }
    }
}
