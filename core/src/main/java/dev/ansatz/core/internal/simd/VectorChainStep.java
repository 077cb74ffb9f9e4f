package dev.ansatz.core.internal.simd;

import static dev.ansatz.core.internal.simd.VectorArithmetic.LANES;
import static dev.ansatz.core.internal.simd.VectorArithmetic.SPECIES;
import static jdk.incubator.vector.DoubleVector.fromArray;

import dev.ansatz.core.toolkit.math.Arithmetic;
import dev.ansatz.core.toolkit.math.Block;
import dev.ansatz.core.toolkit.math.ChainStep;
import jdk.incubator.vector.DoubleVector;
import jdk.incubator.vector.VectorOperators;

/**
 * A {@link ChainStep} on the Vector API. It keeps four sums going at once, since each step has to wait for the one
 * before.
 */
final class VectorChainStep implements ChainStep {
    private final Arithmetic arithmetic;
    private final int width;

    /** The number of states, made even. */
    private final int depth;

    private final double[] matrix;

    VectorChainStep(Block square, Arithmetic arithmetic) {
        this.arithmetic = arithmetic;
        this.width = (square.rows() + LANES - 1) / LANES * LANES;
        this.depth = square.rows() + square.rows() % 2;
        this.matrix = new double[depth * width];
        square.copyTo(Block.of(matrix, 0, depth, width));
    }

    @Override
    public int width() {
        return width;
    }

    @Override
    public int run(Block rows, Block carried) {
        long[] bits = new long[width];
        if (width == 2 * LANES) {
            return runInRegisters(rows, carried, bits);
        }
        int step = 0;
        while (step < rows.rows()
                && apply(
                        rows.values(),
                        rows.start(step),
                        carried.values(),
                        carried.start(step),
                        carried.start(step + 1),
                        bits)) {
            step++;
        }
        return step;
    }

    /** Runs a chain that is two vectors wide. They stay in registers, which saves a store and a load at each step. */
    private int runInRegisters(Block block, Block carriedBlock, long[] bits) {
        double[] rows = block.values();
        double[] carried = carriedBlock.values();
        double[] entries = matrix;
        int at = block.offset();
        int to = carriedBlock.offset();
        DoubleVector left = fromArray(SPECIES, carried, to);
        DoubleVector right = fromArray(SPECIES, carried, to + LANES);
        for (int step = 0; step < block.rows(); step++, at += block.rowStep()) {
            left = left.mul(fromArray(SPECIES, rows, at));
            right = right.mul(fromArray(SPECIES, rows, at + LANES));
            left.reinterpretAsLongs().intoArray(bits, 0);
            right.reinterpretAsLongs().intoArray(bits, LANES);
            left.intoArray(rows, at);
            right.intoArray(rows, at + LANES);
            boolean large = left.add(right).compare(VectorOperators.GT, SMALL).anyTrue();

            DoubleVector zero = DoubleVector.zero(SPECIES);
            DoubleVector evenLeft = zero, evenRight = zero, oddLeft = zero, oddRight = zero;
            for (int i = 0; i < depth; i += 2) {
                DoubleVector even = VectorTiles.broadcast(bits[i]);
                DoubleVector odd = VectorTiles.broadcast(bits[i + 1]);
                evenLeft = even.fma(fromArray(SPECIES, entries, 2 * LANES * i), evenLeft);
                evenRight = even.fma(fromArray(SPECIES, entries, 2 * LANES * i + LANES), evenRight);
                oddLeft = odd.fma(fromArray(SPECIES, entries, 2 * LANES * i + 2 * LANES), oddLeft);
                oddRight = odd.fma(fromArray(SPECIES, entries, 2 * LANES * i + 3 * LANES), oddRight);
            }
            left = evenLeft.add(oddLeft);
            right = evenRight.add(oddRight);
            to += carriedBlock.rowStep();
            left.intoArray(carried, to);
            right.intoArray(carried, to + LANES);
            if (!large) {
                return step;
            }
        }
        return block.rows();
    }

    private boolean apply(double[] rows, int at, double[] carried, int from, int to, long[] bits) {
        boolean large = false;
        for (int i = 0; i < width; i += LANES) {
            DoubleVector weighed = fromArray(SPECIES, rows, at + i).mul(fromArray(SPECIES, carried, from + i));
            weighed.intoArray(rows, at + i);
            weighed.reinterpretAsLongs().intoArray(bits, i);
            large |= weighed.compare(VectorOperators.GT, SMALL).anyTrue();
        }
        int column = 0;
        for (; column + 2 * LANES <= width; column += 2 * LANES) {
            multiplyTwoVectors(bits, column, carried, to);
        }
        if (column < width) {
            multiplyOneVector(bits, column, carried, to);
        }
        return large;
    }

    @Override
    public void addOuterProducts(Block left, Block right, Block sums) {
        arithmetic.addProduct(left.transposed(), right, sums);
    }

    @Override
    public double normalizeOverlaps(Block a, Block b) {
        double[] left = a.values();
        double[] right = b.values();
        double[] lanes = new double[a.rows() * LANES];
        for (int row = 0; row < a.rows(); row++) {
            DoubleVector sum = DoubleVector.zero(SPECIES);
            for (int i = 0; i < width; i += LANES) {
                sum = fromArray(SPECIES, left, a.start(row) + i).fma(fromArray(SPECIES, right, b.start(row) + i), sum);
            }
            sum.intoArray(lanes, row * LANES);
        }
        double smallest = Double.POSITIVE_INFINITY;
        for (int row = 0; row < a.rows(); row++) {
            double overlap = 0;
            for (int lane = 0; lane < LANES; lane++) {
                overlap += lanes[row * LANES + lane];
            }
            smallest = overlap < smallest ? overlap : smallest;
            DoubleVector inverse = DoubleVector.broadcast(SPECIES, 1 / overlap);
            for (int i = 0; i < width; i += LANES) {
                DoubleVector scaled = fromArray(SPECIES, left, a.start(row) + i).mul(inverse);
                scaled.intoArray(left, a.start(row) + i);
                scaled.mul(fromArray(SPECIES, right, b.start(row) + i)).intoArray(right, b.start(row) + i);
            }
        }
        return smallest;
    }

    private void multiplyTwoVectors(long[] bits, int column, double[] target, int to) {
        DoubleVector zero = DoubleVector.zero(SPECIES);
        DoubleVector evenLeft = zero, evenRight = zero, oddLeft = zero, oddRight = zero;
        for (int i = 0; i < depth; i += 2) {
            int entry = i * width + column;
            DoubleVector even = VectorTiles.broadcast(bits[i]);
            DoubleVector odd = VectorTiles.broadcast(bits[i + 1]);
            evenLeft = even.fma(fromArray(SPECIES, matrix, entry), evenLeft);
            evenRight = even.fma(fromArray(SPECIES, matrix, entry + LANES), evenRight);
            oddLeft = odd.fma(fromArray(SPECIES, matrix, entry + width), oddLeft);
            oddRight = odd.fma(fromArray(SPECIES, matrix, entry + width + LANES), oddRight);
        }
        evenLeft.add(oddLeft).intoArray(target, to + column);
        evenRight.add(oddRight).intoArray(target, to + column + LANES);
    }

    private void multiplyOneVector(long[] bits, int column, double[] target, int to) {
        DoubleVector even = DoubleVector.zero(SPECIES);
        DoubleVector odd = even;
        for (int i = 0; i < depth; i += 2) {
            int entry = i * width + column;
            even = VectorTiles.broadcast(bits[i]).fma(fromArray(SPECIES, matrix, entry), even);
            odd = VectorTiles.broadcast(bits[i + 1]).fma(fromArray(SPECIES, matrix, entry + width), odd);
        }
        even.add(odd).intoArray(target, to + column);
    }
}
