package dev.ansatz.core.internal.simd;

import static dev.ansatz.core.internal.simd.VectorArithmetic.LANES;
import static dev.ansatz.core.internal.simd.VectorArithmetic.SPECIES;
import static jdk.incubator.vector.DoubleVector.fromArray;

import java.lang.invoke.VarHandle;
import java.util.Set;
import jdk.incubator.vector.DoubleVector;
import jdk.incubator.vector.LongVector;

/**
 * The innermost loop of the product. It keeps a tile of C, two vectors wide, in registers while it walks along a strip
 * of A and down a panel of B. The sums are unrolled because the compiler keeps only named locals in registers.
 */
final class VectorTiles {
    /**
     * The rows of a tile. Processors with 512-bit vectors have 32 registers; with the others' 16, a higher tile would
     * spill.
     */
    static final int ROWS = LANES == 8 ? 8 : 4;

    static final int WIDTH = 2 * LANES;

    /** The distance between the rows of a strip, and the most rows that a panel has. */
    static final int DEPTH = 256;

    private static final boolean X86 = Set.of("amd64", "x86_64").contains(System.getProperty("os.arch"));

    static final WarmUp WARM_UP = new WarmUp();

    private VectorTiles() {}

    /** Adds strip·panel to the tile of C at the corner. The strip holds the raw bits of its doubles. */
    static void add(long[] strip, double[] panel, double[] c, int corner, int rowStep) {
        if (WARM_UP.isOver()) {
            addInVectors(strip, panel, c, corner, rowStep);
        } else {
            WARM_UP.run(
                    () -> addInVectors(strip, panel, c, corner, rowStep),
                    () -> addOneByOne(strip, panel, c, corner, rowStep),
                    2L * ROWS * panel.length);
        }
    }

    /** Gives the bits of {@link #addInVectors} in plain Java. */
    static void addOneByOne(long[] strip, double[] panel, double[] c, int corner, int rowStep) {
        for (int row = 0; row < ROWS; row += 2) {
            for (int column = 0; column < WIDTH; column += 4) {
                addTwoByFour(strip, row * DEPTH, panel, column, c, corner + row * rowStep + column, rowStep);
            }
        }
    }

    private static void addTwoByFour(long[] strip, int from, double[] panel, int column, double[] c, int at, int step) {
        double upper0 = 0, upper1 = 0, upper2 = 0, upper3 = 0;
        double lower0 = 0, lower1 = 0, lower2 = 0, lower3 = 0;
        for (int k = from, b = column; b < panel.length; k++, b += WIDTH) {
            double upper = Double.longBitsToDouble(strip[k]);
            double lower = Double.longBitsToDouble(strip[k + DEPTH]);
            upper0 = Math.fma(upper, panel[b], upper0);
            lower0 = Math.fma(lower, panel[b], lower0);
            upper1 = Math.fma(upper, panel[b + 1], upper1);
            lower1 = Math.fma(lower, panel[b + 1], lower1);
            upper2 = Math.fma(upper, panel[b + 2], upper2);
            lower2 = Math.fma(lower, panel[b + 2], lower2);
            upper3 = Math.fma(upper, panel[b + 3], upper3);
            lower3 = Math.fma(lower, panel[b + 3], lower3);
        }
        c[at] += upper0;
        c[at + 1] += upper1;
        c[at + 2] += upper2;
        c[at + 3] += upper3;
        c[at + step] += lower0;
        c[at + step + 1] += lower1;
        c[at + step + 2] += lower2;
        c[at + step + 3] += lower3;
    }

    static void addInVectors(long[] strip, double[] panel, double[] c, int corner, int rowStep) {
        if (ROWS == 8) {
            addEightRows(strip, panel, c, corner, rowStep);
        } else {
            addFourRows(strip, panel, c, corner, rowStep);
        }
    }

    private static void addFourRows(long[] strip, double[] panel, double[] c, int corner, int rowStep) {
        DoubleVector zero = DoubleVector.zero(SPECIES);
        DoubleVector left0 = zero, right0 = zero;
        DoubleVector left1 = zero, right1 = zero;
        DoubleVector left2 = zero, right2 = zero;
        DoubleVector left3 = zero, right3 = zero;
        int depth = panel.length / WIDTH;
        for (int k = 0; k < depth; k++) {
            keepStepsApart();
            DoubleVector left = fromArray(SPECIES, panel, k * WIDTH);
            DoubleVector right = fromArray(SPECIES, panel, k * WIDTH + LANES);
            DoubleVector a0 = broadcast(strip[k]);
            left0 = a0.fma(left, left0);
            right0 = a0.fma(right, right0);
            DoubleVector a1 = broadcast(strip[k + DEPTH]);
            left1 = a1.fma(left, left1);
            right1 = a1.fma(right, right1);
            DoubleVector a2 = broadcast(strip[k + 2 * DEPTH]);
            left2 = a2.fma(left, left2);
            right2 = a2.fma(right, right2);
            DoubleVector a3 = broadcast(strip[k + 3 * DEPTH]);
            left3 = a3.fma(left, left3);
            right3 = a3.fma(right, right3);
        }
        left0.add(fromArray(SPECIES, c, corner)).intoArray(c, corner);
        right0.add(fromArray(SPECIES, c, corner + LANES)).intoArray(c, corner + LANES);
        left1.add(fromArray(SPECIES, c, corner + rowStep)).intoArray(c, corner + rowStep);
        right1.add(fromArray(SPECIES, c, corner + rowStep + LANES)).intoArray(c, corner + rowStep + LANES);
        left2.add(fromArray(SPECIES, c, corner + 2 * rowStep)).intoArray(c, corner + 2 * rowStep);
        right2.add(fromArray(SPECIES, c, corner + 2 * rowStep + LANES)).intoArray(c, corner + 2 * rowStep + LANES);
        left3.add(fromArray(SPECIES, c, corner + 3 * rowStep)).intoArray(c, corner + 3 * rowStep);
        right3.add(fromArray(SPECIES, c, corner + 3 * rowStep + LANES)).intoArray(c, corner + 3 * rowStep + LANES);
    }

    private static void addEightRows(long[] strip, double[] panel, double[] c, int corner, int rowStep) {
        DoubleVector zero = DoubleVector.zero(SPECIES);
        DoubleVector left0 = zero, right0 = zero;
        DoubleVector left1 = zero, right1 = zero;
        DoubleVector left2 = zero, right2 = zero;
        DoubleVector left3 = zero, right3 = zero;
        DoubleVector left4 = zero, right4 = zero;
        DoubleVector left5 = zero, right5 = zero;
        DoubleVector left6 = zero, right6 = zero;
        DoubleVector left7 = zero, right7 = zero;
        int depth = panel.length / WIDTH;
        for (int k = 0; k < depth; k++) {
            DoubleVector left = fromArray(SPECIES, panel, k * WIDTH);
            DoubleVector right = fromArray(SPECIES, panel, k * WIDTH + LANES);
            DoubleVector a0 = broadcast(strip[k]);
            left0 = a0.fma(left, left0);
            right0 = a0.fma(right, right0);
            DoubleVector a1 = broadcast(strip[k + DEPTH]);
            left1 = a1.fma(left, left1);
            right1 = a1.fma(right, right1);
            DoubleVector a2 = broadcast(strip[k + 2 * DEPTH]);
            left2 = a2.fma(left, left2);
            right2 = a2.fma(right, right2);
            DoubleVector a3 = broadcast(strip[k + 3 * DEPTH]);
            left3 = a3.fma(left, left3);
            right3 = a3.fma(right, right3);
            DoubleVector a4 = broadcast(strip[k + 4 * DEPTH]);
            left4 = a4.fma(left, left4);
            right4 = a4.fma(right, right4);
            DoubleVector a5 = broadcast(strip[k + 5 * DEPTH]);
            left5 = a5.fma(left, left5);
            right5 = a5.fma(right, right5);
            DoubleVector a6 = broadcast(strip[k + 6 * DEPTH]);
            left6 = a6.fma(left, left6);
            right6 = a6.fma(right, right6);
            DoubleVector a7 = broadcast(strip[k + 7 * DEPTH]);
            left7 = a7.fma(left, left7);
            right7 = a7.fma(right, right7);
        }
        left0.add(fromArray(SPECIES, c, corner)).intoArray(c, corner);
        right0.add(fromArray(SPECIES, c, corner + LANES)).intoArray(c, corner + LANES);
        left1.add(fromArray(SPECIES, c, corner + rowStep)).intoArray(c, corner + rowStep);
        right1.add(fromArray(SPECIES, c, corner + rowStep + LANES)).intoArray(c, corner + rowStep + LANES);
        left2.add(fromArray(SPECIES, c, corner + 2 * rowStep)).intoArray(c, corner + 2 * rowStep);
        right2.add(fromArray(SPECIES, c, corner + 2 * rowStep + LANES)).intoArray(c, corner + 2 * rowStep + LANES);
        left3.add(fromArray(SPECIES, c, corner + 3 * rowStep)).intoArray(c, corner + 3 * rowStep);
        right3.add(fromArray(SPECIES, c, corner + 3 * rowStep + LANES)).intoArray(c, corner + 3 * rowStep + LANES);
        left4.add(fromArray(SPECIES, c, corner + 4 * rowStep)).intoArray(c, corner + 4 * rowStep);
        right4.add(fromArray(SPECIES, c, corner + 4 * rowStep + LANES)).intoArray(c, corner + 4 * rowStep + LANES);
        left5.add(fromArray(SPECIES, c, corner + 5 * rowStep)).intoArray(c, corner + 5 * rowStep);
        right5.add(fromArray(SPECIES, c, corner + 5 * rowStep + LANES)).intoArray(c, corner + 5 * rowStep + LANES);
        left6.add(fromArray(SPECIES, c, corner + 6 * rowStep)).intoArray(c, corner + 6 * rowStep);
        right6.add(fromArray(SPECIES, c, corner + 6 * rowStep + LANES)).intoArray(c, corner + 6 * rowStep + LANES);
        left7.add(fromArray(SPECIES, c, corner + 7 * rowStep)).intoArray(c, corner + 7 * rowStep);
        right7.add(fromArray(SPECIES, c, corner + 7 * rowStep + LANES)).intoArray(c, corner + 7 * rowStep + LANES);
    }

    /**
     * Keeps the compiler from overlapping iterations. JDK 21 and 25 unroll the loop and load the operands of two steps
     * at once. In x86's 16 registers the sums then spill, at a third of the speed. The fence holds the loads back, and
     * on x86 it costs no instruction.
     */
    private static void keepStepsApart() {
        if (X86) {
            VarHandle.acquireFence();
        }
    }

    /**
     * Broadcasts a double from its raw bits. On JDK 17 a broadcast of a double first tests it for NaN, which halves the
     * speed; one of its bits does not.
     */
    static DoubleVector broadcast(long bits) {
        return LongVector.broadcast(LongVector.SPECIES_PREFERRED, bits).reinterpretAsDoubles();
    }
}
