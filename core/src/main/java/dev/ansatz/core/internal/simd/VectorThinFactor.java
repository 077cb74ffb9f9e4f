package dev.ansatz.core.internal.simd;

import static dev.ansatz.core.internal.simd.VectorArithmetic.LANES;
import static dev.ansatz.core.internal.simd.VectorArithmetic.SPECIES;
import static jdk.incubator.vector.DoubleVector.fromArray;

import dev.ansatz.core.toolkit.math.Block;
import dev.ansatz.core.toolkit.math.Factor;
import jdk.incubator.vector.DoubleVector;

/**
 * A deep factor of few columns, such as a handful of prototypes. Its product is made of dot products, which read A
 * where it is: with so little work for each entry of A, copying it into strips would cost as much as the arithmetic.
 */
final class VectorThinFactor implements Factor {
    private static final int COLUMNS = 5;
    private static final WarmUp WARM_UP = new WarmUp();

    /** A row for each column of B, padded with rows of zeros to whole tiles. */
    private final Block columns;

    VectorThinFactor(Block b) {
        columns = Block.zeros((b.columns() + COLUMNS - 1) / COLUMNS * COLUMNS, b.rows());
        b.transposed().copyTo(columns);
    }

    /** Tells whether B is thin enough, and deep enough to pay for adding up the lanes of each dot product. */
    static boolean suits(Block b) {
        return b.columns() <= 2 * COLUMNS && b.rows() >= 128;
    }

    @Override
    public void addProduct(Block a, Block c) {
        Block rows = a.columnStep() == 1 ? a : a.copy();
        double[] lanes = new double[2 * COLUMNS * LANES];
        // The two rows of a tile are far apart, so that memory is read in two long runs.
        int half = (rows.rows() + 1) / 2;
        for (int upper = 0; upper < half; upper++) {
            int lower = Math.min(upper + half, rows.rows() - 1);
            for (int first = 0; first < c.columns(); first += COLUMNS) {
                multiplyLanes(rows.values(), rows.start(upper), rows.start(lower), columns.start(first), lanes);
                finish(rows, upper, first, lanes, 0, c);
                if (lower == upper + half) {
                    finish(rows, lower, first, lanes, COLUMNS * LANES, c);
                }
            }
        }
    }

    /** Leaves ten dot products, of two rows with five columns, as one vector of partial sums each. */
    private void multiplyLanes(double[] a, int upperFrom, int lowerFrom, int bFrom, double[] lanes) {
        if (WARM_UP.isOver()) {
            multiplyInVectors(a, upperFrom, lowerFrom, bFrom, lanes);
        } else {
            WARM_UP.run(
                    () -> multiplyInVectors(a, upperFrom, lowerFrom, bFrom, lanes),
                    () -> multiplyOneByOne(a, upperFrom, lowerFrom, bFrom, lanes),
                    2L * COLUMNS * columns.columns());
        }
    }

    /** Gives the bits of {@link #multiplyInVectors} in plain Java. */
    void multiplyOneByOne(double[] a, int upperFrom, int lowerFrom, int bFrom, double[] lanes) {
        double[] b = columns.values();
        int depth = columns.columns();
        int end = depth - depth % LANES;
        for (int sum = 0; sum < COLUMNS * LANES; sum++) {
            int columnFrom = bFrom + sum / LANES * depth;
            double upper = 0;
            double lower = 0;
            for (int k = sum % LANES; k < end; k += LANES) {
                upper = Math.fma(a[upperFrom + k], b[columnFrom + k], upper);
                lower = Math.fma(a[lowerFrom + k], b[columnFrom + k], lower);
            }
            lanes[sum] = upper;
            lanes[COLUMNS * LANES + sum] = lower;
        }
    }

    void multiplyInVectors(double[] a, int upperFrom, int lowerFrom, int bFrom, double[] lanes) {
        double[] b = columns.values();
        int depth = columns.columns();
        DoubleVector zero = DoubleVector.zero(SPECIES);
        DoubleVector upper0 = zero, upper1 = zero, upper2 = zero, upper3 = zero, upper4 = zero;
        DoubleVector lower0 = zero, lower1 = zero, lower2 = zero, lower3 = zero, lower4 = zero;
        int end = SPECIES.loopBound(depth);
        for (int k = 0; k < end; k += LANES) {
            DoubleVector upper = fromArray(SPECIES, a, upperFrom + k);
            DoubleVector lower = fromArray(SPECIES, a, lowerFrom + k);
            DoubleVector b0 = fromArray(SPECIES, b, bFrom + k);
            upper0 = upper.fma(b0, upper0);
            lower0 = lower.fma(b0, lower0);
            DoubleVector b1 = fromArray(SPECIES, b, bFrom + depth + k);
            upper1 = upper.fma(b1, upper1);
            lower1 = lower.fma(b1, lower1);
            DoubleVector b2 = fromArray(SPECIES, b, bFrom + 2 * depth + k);
            upper2 = upper.fma(b2, upper2);
            lower2 = lower.fma(b2, lower2);
            DoubleVector b3 = fromArray(SPECIES, b, bFrom + 3 * depth + k);
            upper3 = upper.fma(b3, upper3);
            lower3 = lower.fma(b3, lower3);
            DoubleVector b4 = fromArray(SPECIES, b, bFrom + 4 * depth + k);
            upper4 = upper.fma(b4, upper4);
            lower4 = lower.fma(b4, lower4);
        }
        upper0.intoArray(lanes, 0);
        upper1.intoArray(lanes, LANES);
        upper2.intoArray(lanes, 2 * LANES);
        upper3.intoArray(lanes, 3 * LANES);
        upper4.intoArray(lanes, 4 * LANES);
        lower0.intoArray(lanes, 5 * LANES);
        lower1.intoArray(lanes, 6 * LANES);
        lower2.intoArray(lanes, 7 * LANES);
        lower3.intoArray(lanes, 8 * LANES);
        lower4.intoArray(lanes, 9 * LANES);
    }

    /** Adds up the lanes of one row's dot products, and the terms after the last whole vector. */
    private void finish(Block a, int row, int firstColumn, double[] lanes, int firstLane, Block c) {
        for (int column = firstColumn; column < Math.min(c.columns(), firstColumn + COLUMNS); column++) {
            int from = firstLane + (column - firstColumn) * LANES;
            double sum = 0;
            for (int lane = 0; lane < LANES; lane++) {
                sum += lanes[from + lane];
            }
            for (int k = SPECIES.loopBound(a.columns()); k < a.columns(); k++) {
                sum += a.get(row, k) * columns.get(column, k);
            }
            c.add(row, column, sum);
        }
    }
}
