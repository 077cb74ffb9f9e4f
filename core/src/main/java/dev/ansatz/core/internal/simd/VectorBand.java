package dev.ansatz.core.internal.simd;

import static dev.ansatz.core.internal.simd.VectorArithmetic.LANES;
import static dev.ansatz.core.internal.simd.VectorArithmetic.SPECIES;
import static dev.ansatz.core.internal.simd.VectorTiles.DEPTH;
import static dev.ansatz.core.internal.simd.VectorTiles.WIDTH;
import static jdk.incubator.vector.DoubleVector.fromArray;

import dev.ansatz.core.toolkit.math.Block;
import dev.ansatz.core.toolkit.math.KernelBand;
import java.util.Arrays;
import jdk.incubator.vector.DoubleVector;

/**
 * A band in panels as wide as a register tile. A panel gets its product, its exponentials and its totals while it is in
 * the first-level cache, and then has the layout that the product for the sums needs. The exponents are in base 2,
 * which spares the exponential its reduction by ln 2.
 */
final class VectorBand implements KernelBand {
    private static final double LOG2_E = 1.4426950408889634;
    /** The term of the rows and columns that only fill a panel, whose weights it makes 0. */
    private static final double PADDING = -1e15;

    private static final int TILE = VectorTiles.ROWS;
    private static final WarmUp WARM_UP = new WarmUp();

    private final int columns;
    private final int sumRows;
    private final double[][] factor;
    private final double[][] columnTerms;
    private final double[][] band;
    private final double[][] sums;
    private final long[][] stripsOfA = new long[ROWS / TILE][TILE * DEPTH];
    private final long[][] stripsOfFactors;

    /** A panel with each row's term in all columns, and one with the totals so far of each place in a panel. */
    private final double[] rowPanel = new double[ROWS * WIDTH];

    private final double[] totalPanel = new double[ROWS * WIDTH];

    VectorBand(Block b, double[] terms, int sumRows) {
        int panels = (b.columns() + WIDTH - 1) / WIDTH;
        int strips = (sumRows + TILE - 1) / TILE;
        this.columns = b.columns();
        this.sumRows = sumRows;
        this.factor = new double[panels][b.rows() * WIDTH];
        this.columnTerms = new double[panels][WIDTH];
        this.band = new double[panels][ROWS * WIDTH];
        this.sums = new double[panels][strips * TILE * WIDTH];
        this.stripsOfFactors = new long[strips][(TILE - 1) * DEPTH + ROWS];
        for (int column = 0; column < panels * WIDTH; column++) {
            columnTerms[column / WIDTH][column % WIDTH] = column < columns ? LOG2_E * terms[column] : PADDING;
            for (int row = 0; row < b.rows() && column < columns; row++) {
                factor[column / WIDTH][row * WIDTH + column % WIDTH] = b.get(row, column);
            }
        }
    }

    /** Tells whether B fits a strip. If it is deeper, the product outweighs all that this class saves. */
    static boolean suits(Block b) {
        return b.rows() <= DEPTH;
    }

    @Override
    public double[] fill(Block a, double[] rowTerms) {
        load(a, LOG2_E, a.columns(), stripsOfA);
        for (int row = 0; row < ROWS; row++) {
            double term = row < a.rows() ? LOG2_E * rowTerms[row] : PADDING;
            Arrays.fill(rowPanel, row * WIDTH, (row + 1) * WIDTH, term);
        }
        Arrays.fill(totalPanel, 0);
        for (int panel = 0; panel < band.length; panel++) {
            fillPanel(panel);
        }
        double[] totals = new double[a.rows()];
        for (int i = 0; i < totals.length * WIDTH; i++) {
            totals[i / WIDTH] += totalPanel[i];
        }
        return totals;
    }

    @Override
    public void addToSums(Block factors) {
        load(factors, 1, ROWS, stripsOfFactors);
        for (int panel = 0; panel < band.length; panel++) {
            addPanel(band[panel], sums[panel]);
        }
    }

    @Override
    public Block sums() {
        Block all = Block.zeros(sumRows, columns);
        for (int row = 0; row < sumRows; row++) {
            for (int first = 0; first < columns; first += WIDTH) {
                int length = Math.min(WIDTH, columns - first);
                System.arraycopy(sums[first / WIDTH], row * WIDTH, all.values(), all.start(row) + first, length);
            }
        }
        return all;
    }

    /** Copies a multiple of a block into strips as raw bits, and pads its rows with zeros to a length. */
    private static void load(Block block, double multiple, int length, long[][] strips) {
        for (int row = 0; row < block.rows(); row++) {
            for (int k = 0; k < length; k++) {
                strips[row / TILE][row % TILE * DEPTH + k] =
                        k < block.columns() ? Double.doubleToRawLongBits(multiple * block.get(row, k)) : 0;
            }
        }
    }

    private void fillPanel(int panel) {
        System.arraycopy(rowPanel, 0, band[panel], 0, rowPanel.length);
        for (int strip = 0; strip < stripsOfA.length; strip++) {
            VectorTiles.add(stripsOfA[strip], factor[panel], band[panel], strip * TILE * WIDTH, WIDTH);
        }
        VectorPanelExp.apply(band[panel], columnTerms[panel], totalPanel);
    }

    private void addPanel(double[] weights, double[] target) {
        int row = 0;
        // A whole tile is as quick as the pairs of rows if it lacks at most one row.
        for (; row + TILE - 1 <= sumRows; row += TILE) {
            VectorTiles.add(stripsOfFactors[row / TILE], weights, target, row * WIDTH, WIDTH);
        }
        for (; row < sumRows; row += 2) {
            addTwoRows(stripsOfFactors[row / TILE], row % TILE * DEPTH, weights, target, row * WIDTH);
        }
    }

    private static void addTwoRows(long[] strip, int from, double[] weights, double[] target, int corner) {
        if (WARM_UP.isOver()) {
            addTwoRowsInVectors(strip, from, weights, target, corner);
        } else {
            WARM_UP.run(
                    () -> addTwoRowsInVectors(strip, from, weights, target, corner),
                    () -> addTwoRowsOneByOne(strip, from, weights, target, corner),
                    4L * weights.length);
        }
    }

    /** Gives the bits of {@link #addTwoRowsInVectors} in plain Java. */
    static void addTwoRowsOneByOne(long[] strip, int from, double[] weights, double[] target, int corner) {
        for (int k = 0; k < ROWS; k++) {
            double upper = Double.longBitsToDouble(strip[from + k]);
            double lower = Double.longBitsToDouble(strip[from + k + DEPTH]);
            for (int column = 0; column < WIDTH; column++) {
                int at = corner + column;
                target[at] = Math.fma(upper, weights[k * WIDTH + column], target[at]);
                target[at + WIDTH] = Math.fma(lower, weights[k * WIDTH + column], target[at + WIDTH]);
            }
        }
    }

    static void addTwoRowsInVectors(long[] strip, int from, double[] weights, double[] target, int corner) {
        DoubleVector left0 = fromArray(SPECIES, target, corner);
        DoubleVector right0 = fromArray(SPECIES, target, corner + LANES);
        DoubleVector left1 = fromArray(SPECIES, target, corner + WIDTH);
        DoubleVector right1 = fromArray(SPECIES, target, corner + WIDTH + LANES);
        for (int k = 0; k < ROWS; k++) {
            DoubleVector left = fromArray(SPECIES, weights, k * WIDTH);
            DoubleVector right = fromArray(SPECIES, weights, k * WIDTH + LANES);
            DoubleVector a0 = VectorTiles.broadcast(strip[from + k]);
            left0 = a0.fma(left, left0);
            right0 = a0.fma(right, right0);
            DoubleVector a1 = VectorTiles.broadcast(strip[from + k + DEPTH]);
            left1 = a1.fma(left, left1);
            right1 = a1.fma(right, right1);
        }
        left0.intoArray(target, corner);
        right0.intoArray(target, corner + LANES);
        left1.intoArray(target, corner + WIDTH);
        right1.intoArray(target, corner + WIDTH + LANES);
    }
}
