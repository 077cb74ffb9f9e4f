package dev.ansatz.core.kernel;

import dev.ansatz.core.DataException;
import dev.ansatz.core.Run;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.Parallel;
import dev.ansatz.core.toolkit.math.Arithmetic;
import dev.ansatz.core.toolkit.math.Block;

/** A kernel on vectors. {@link Kernels} makes them. Instances are immutable. */
public abstract sealed class Kernel permits RbfKernel, ProductKernel {
    /** A tile of this side fits the second-level cache together with the rows that it comes from. */
    private static final int TILE = 128;

    /** The approximate cost of turning a product into a kernel value, in arithmetic operations. */
    private static final int FINISHING_COST = 60;

    Kernel() {}

    /** Computes kernel values against a fixed set of rows. */
    interface Columns {
        /** Fills a block of zeros with k(x, z) for each given row x and each fixed row z. */
        void fill(Block rows, double[] squaredNorms, int firstNorm, Block values);
    }

    abstract Columns against(Block fixedRows, Arithmetic arithmetic);

    abstract double valueOf(double[] x, double[] z);

    /** Returns the rows ready for products. The RBF kernel centres them on the mean of the reference rows. */
    abstract Block positioned(Block rows, Block reference);

    /** Returns k(x, z). */
    public final double value(double[] x, double[] z) {
        requireSameWidth(x.length, z.length);
        return valueOf(x, z);
    }

    /** Returns the symmetric matrix of k between all rows, computed on every processor. */
    public final Matrix gram(Matrix rows) {
        return gram(rows, Run.defaults());
    }

    /** Returns the symmetric matrix of k between all rows. For many rows use {@link #over} instead. */
    public final Matrix gram(Matrix rows, Run run) {
        int size = rows.rows();
        Block gram = Block.zeros(size, size);
        Block points = positioned(rows.view(), rows.view());
        Arithmetic arithmetic = arithmeticFor(size, size, rows.columns());
        double[] norms = arithmetic.squaredNorms(points);
        Parallel.forEach(run, tiles(size), tile -> {
            int left = tile * TILE;
            Block fixed = points.rowsFrom(left, TILE);
            Columns columns = against(fixed, arithmetic);
            Block scratch = Block.zeros(TILE, fixed.rows());
            for (int top = left; top < size; top += TILE) {
                Block values = scratch.rowsFrom(0, size - top);
                values.clear();
                columns.fill(points.rowsFrom(top, TILE), norms, top, values);
                if (top == left) {
                    settleDiagonalTile(values, rows, left);
                }
                values.copyTo(gram.rowsFrom(top, TILE).columnsFrom(left, TILE));
                values.transposed().copyTo(gram.rowsFrom(left, TILE).columnsFrom(top, TILE));
            }
        });
        return Matrix.wrap(gram);
    }

    /** Returns k(x, z) with a row for each x and a column for each z, computed on every processor. */
    public final Matrix block(Matrix x, Matrix z) {
        return block(x, z, Run.defaults());
    }

    /** Returns k(x, z) with a row for each x and a column for each z. */
    public final Matrix block(Matrix x, Matrix z, Run run) {
        requireSameWidth(x.columns(), z.columns());
        Block values = Block.zeros(x.rows(), z.rows());
        Block reference = z.view();
        Block rows = positioned(x.view(), reference);
        Arithmetic arithmetic = arithmeticFor(x.rows(), z.rows(), x.columns());
        double[] norms = arithmetic.squaredNorms(rows);
        Columns columns = against(positioned(reference, reference), arithmetic);
        Parallel.forEach(
                run,
                tiles(x.rows()),
                tile -> columns.fill(
                        rows.rowsFrom(tile * TILE, TILE), norms, tile * TILE, values.rowsFrom(tile * TILE, TILE)));
        return Matrix.wrap(values);
    }

    /** Returns the Gram matrix of the rows without computing it: blocks are made on demand. */
    public final KernelMatrix over(Matrix rows) {
        return new KernelMatrix() {
            @Override
            public int size() {
                return rows.rows();
            }

            @Override
            public double get(int row, int column) {
                return valueOf(rows.row(row), rows.row(column));
            }

            @Override
            public Matrix block(int[] blockRows, int[] blockColumns, Run run) {
                return Kernel.this.block(rows.selectRows(blockRows), rows.selectRows(blockColumns), run);
            }
        };
    }

    /** Makes a tile on the diagonal exactly symmetric, with k(x, x) free of the product's rounding. */
    private void settleDiagonalTile(Block tile, Matrix rows, int first) {
        for (int i = 0; i < tile.rows(); i++) {
            double[] x = rows.row(first + i);
            tile.set(i, i, valueOf(x, x));
            for (int j = 0; j < i; j++) {
                tile.set(j, i, tile.get(i, j));
            }
        }
    }

    private static int tiles(int rows) {
        return (rows + TILE - 1) / TILE;
    }

    private static Arithmetic arithmeticFor(int rows, int columns, int dimension) {
        return Arithmetic.forJob((double) rows * columns * (2 * dimension + FINISHING_COST));
    }

    private static void requireSameWidth(int one, int other) {
        if (one != other) {
            throw new DataException("a kernel compares vectors of one length, but got " + one + " and " + other);
        }
    }
}
