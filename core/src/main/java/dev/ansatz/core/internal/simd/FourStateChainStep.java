package dev.ansatz.core.internal.simd;

import dev.ansatz.core.toolkit.math.Arithmetic;
import dev.ansatz.core.toolkit.math.Block;
import dev.ansatz.core.toolkit.math.ChainStep;

/**
 * A {@link ChainStep} for at most four states, unrolled, since loops this short cost more than their arithmetic. Both
 * implementations use it.
 */
final class FourStateChainStep implements ChainStep {
    static final int STATES = 4;

    private final double[] matrix = new double[STATES * STATES];

    FourStateChainStep(Block square) {
        square.copyTo(Block.of(matrix, 0, STATES, STATES));
    }

    @Override
    public int width() {
        return STATES;
    }

    @Override
    public int run(Block block, Block carriedBlock) {
        double[] rows = block.values();
        double[] carried = carriedBlock.values();
        double m00 = matrix[0], m01 = matrix[1], m02 = matrix[2], m03 = matrix[3];
        double m10 = matrix[4], m11 = matrix[5], m12 = matrix[6], m13 = matrix[7];
        double m20 = matrix[8], m21 = matrix[9], m22 = matrix[10], m23 = matrix[11];
        double m30 = matrix[12], m31 = matrix[13], m32 = matrix[14], m33 = matrix[15];
        int at = block.offset();
        int to = carriedBlock.offset();
        double y0 = carried[to], y1 = carried[to + 1], y2 = carried[to + 2], y3 = carried[to + 3];
        for (int step = 0; step < block.rows(); step++, at += block.rowStep()) {
            double x0 = rows[at] * y0, x1 = rows[at + 1] * y1, x2 = rows[at + 2] * y2, x3 = rows[at + 3] * y3;
            rows[at] = x0;
            rows[at + 1] = x1;
            rows[at + 2] = x2;
            rows[at + 3] = x3;
            y0 = (x0 * m00 + x1 * m10) + (x2 * m20 + x3 * m30);
            y1 = (x0 * m01 + x1 * m11) + (x2 * m21 + x3 * m31);
            y2 = (x0 * m02 + x1 * m12) + (x2 * m22 + x3 * m32);
            y3 = (x0 * m03 + x1 * m13) + (x2 * m23 + x3 * m33);
            to += carriedBlock.rowStep();
            carried[to] = y0;
            carried[to + 1] = y1;
            carried[to + 2] = y2;
            carried[to + 3] = y3;
            if (!((x0 + x1) + (x2 + x3) > SMALL)) {
                return step;
            }
        }
        return block.rows();
    }

    @Override
    public void addOuterProducts(Block left, Block right, Block sums) {
        double[] a = left.values();
        double[] b = right.values();
        int end = left.rows() * STATES;
        for (int i = 0; i < STATES; i += 2) {
            double upper0 = 0, upper1 = 0, upper2 = 0, upper3 = 0;
            double lower0 = 0, lower1 = 0, lower2 = 0, lower3 = 0;
            for (int row = 0; row < end; row += STATES) {
                double upper = a[left.offset() + row + i];
                double lower = a[left.offset() + row + i + 1];
                int at = right.offset() + row;
                upper0 += upper * b[at];
                upper1 += upper * b[at + 1];
                upper2 += upper * b[at + 2];
                upper3 += upper * b[at + 3];
                lower0 += lower * b[at];
                lower1 += lower * b[at + 1];
                lower2 += lower * b[at + 2];
                lower3 += lower * b[at + 3];
            }
            double[] twoRows = {upper0, upper1, upper2, upper3, lower0, lower1, lower2, lower3};
            Arithmetic.scalar().addScaled(1, twoRows, 0, sums.values(), sums.start(i), twoRows.length);
        }
    }

    @Override
    public double normalizeOverlaps(Block a, Block b) {
        double[] left = a.values();
        double[] right = b.values();
        double smallest = Double.POSITIVE_INFINITY;
        for (int row = 0; row < a.rows() * STATES; row += STATES) {
            int x = a.offset() + row;
            int y = b.offset() + row;
            double share0 = left[x] * right[y],
                    share1 = left[x + 1] * right[y + 1],
                    share2 = left[x + 2] * right[y + 2],
                    share3 = left[x + 3] * right[y + 3];
            double overlap = (share0 + share1) + (share2 + share3);
            if (overlap < smallest) {
                smallest = overlap;
            }
            double inverse = 1 / overlap;
            left[x] *= inverse;
            left[x + 1] *= inverse;
            left[x + 2] *= inverse;
            left[x + 3] *= inverse;
            right[y] = share0 * inverse;
            right[y + 1] = share1 * inverse;
            right[y + 2] = share2 * inverse;
            right[y + 3] = share3 * inverse;
        }
        return smallest;
    }
}
