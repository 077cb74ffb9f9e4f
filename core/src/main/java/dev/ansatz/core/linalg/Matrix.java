package dev.ansatz.core.linalg;

import dev.ansatz.core.DataException;
import dev.ansatz.core.Run;
import dev.ansatz.core.toolkit.Memory;
import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.core.toolkit.Parallel;
import dev.ansatz.core.toolkit.Require;
import dev.ansatz.core.toolkit.math.Arithmetic;
import dev.ansatz.core.toolkit.math.Block;
import dev.ansatz.core.toolkit.math.Factor;
import dev.ansatz.core.toolkit.math.SparseRows;
import java.util.Arrays;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * An immutable matrix of doubles, stored row by row in one array. A <i>sparse</i> one stores only the entries that are
 * not 0, and equals the dense one with the same entries.
 */
public final class Matrix {
    /** The rows of a product that a thread takes at a time. Each band reads all of the right-hand factor. */
    private static final int BAND = 128;

    private final double[] values;
    private final int rows;
    private final int columns;

    /** The entries of a sparse matrix, whose array of values is empty. */
    private final @Nullable SparseRows sparse;

    private volatile @Nullable Block withZeros;

    private Matrix(SparseRows sparse) {
        this.sparse = sparse;
        this.values = new double[0];
        this.rows = sparse.rows();
        this.columns = sparse.columns();
    }

    private Matrix(double[] values, int rows, int columns) {
        this.sparse = null;
        this.values = values;
        this.rows = rows;
        this.columns = columns;
    }

    /** Gives the entry at a position. */
    @FunctionalInterface
    public interface Entries {
        /** Returns the entry. */
        double at(int row, int column);
    }

    /**
     * Returns a matrix with a copy of these rows.
     *
     * @throws DataException if the rows differ in length
     */
    public static Matrix of(double[]... rows) {
        int columns = rows.length == 0 ? 0 : rows[0].length;
        double[] values = new double[Memory.requireMatrix(rows.length, columns)];
        for (int row = 0; row < rows.length; row++) {
            if (rows[row].length != columns) {
                throw new DataException("row " + (row + 1) + " has " + Messages.count(rows[row].length, "value")
                        + ", but the first has " + columns + "; all rows of a matrix must be equally long");
            }
            System.arraycopy(rows[row], 0, values, row * columns, columns);
        }
        return new Matrix(values, rows.length, columns);
    }

    /** Returns a matrix of this shape, asking for its entries row by row. */
    public static Matrix of(int rows, int columns, Entries entries) {
        Require.atLeast("rows", 0, rows);
        Require.atLeast("columns", 0, columns);
        double[] values = new double[Memory.requireMatrix(rows, columns)];
        for (int row = 0; row < rows; row++) {
            for (int column = 0; column < columns; column++) {
                values[row * columns + column] = entries.at(row, column);
            }
        }
        return new Matrix(values, rows, columns);
    }

    /**
     * Returns a sparse matrix. Row i has {@code values[i]} in the columns {@code indices[i]}, which count from 0 and
     * may come in any order, and zeros elsewhere.
     *
     * @throws DataException if an index is out of range or repeated, or the two arrays differ in shape
     */
    public static Matrix ofSparse(int columns, int[][] indices, double[][] values) {
        Require.atLeast("columns", 0, columns);
        for (int row = 0; row < Math.max(indices.length, values.length); row++) {
            if (row >= Math.min(indices.length, values.length) || indices[row].length != values[row].length) {
                throw new DataException("row " + (row + 1) + " must have as many indices as values");
            }
            int[] sorted = indices[row].clone();
            Arrays.sort(sorted);
            for (int i = 0; i < sorted.length; i++) {
                if (sorted[i] < 0 || sorted[i] >= columns || (i > 0 && sorted[i] == sorted[i - 1])) {
                    throw new DataException("row " + (row + 1) + " has the index " + sorted[i]
                            + "; give each at most once, from 0 to " + (columns - 1));
                }
            }
        }
        return wrap(SparseRows.of(columns, Arrays.asList(indices), Arrays.asList(values)));
    }

    /** Makes a sparse matrix of rows, without a copy. */
    public static Matrix wrap(SparseRows rows) {
        return new Matrix(rows);
    }

    /** Makes a matrix of a block, which nobody may write to afterwards. Only a slice or a transpose is copied. */
    public static Matrix wrap(Block block) {
        boolean whole = block.offset() == 0
                && block.columnStep() == 1
                && block.values().length == block.rows() * block.columns();
        return new Matrix(whole ? block.values() : block.copy().values(), block.rows(), block.columns());
    }

    /**
     * Returns the entries without a copy, for a solver's inner loops. The caller must not write to them. A sparse
     * matrix fills in its zeros at the first call.
     *
     * @throws DataException if the heap has no room for those
     */
    public Block view() {
        if (sparse == null) {
            return Block.of(values, 0, rows, columns);
        }
        Block filled = withZeros;
        if (filled == null) {
            filled = sparse.dense();
            withZeros = filled;
        }
        return filled;
    }

    /** Tells whether the matrix leaves out its zeros. */
    public boolean isSparse() {
        return sparse != null;
    }

    /** Returns the entries that are not 0: those of a sparse matrix without a copy. */
    public SparseRows sparseView() {
        return sparse == null ? SparseRows.of(view()) : sparse;
    }

    /** Returns the number of rows. */
    public int rows() {
        return rows;
    }

    /** Returns the number of columns. */
    public int columns() {
        return columns;
    }

    /** Returns one entry. Indices start at 0. */
    public double get(int row, int column) {
        Objects.checkIndex(row, rows);
        Objects.checkIndex(column, columns);
        return sparse == null ? values[row * columns + column] : sparse.get(row, column);
    }

    /** Returns a copy of one row. */
    public double[] row(int row) {
        int start = Objects.checkIndex(row, rows) * columns;
        return sparse == null ? Arrays.copyOfRange(values, start, start + columns) : sparse.row(row);
    }

    /** Returns a copy of one column. */
    public double[] column(int column) {
        double[] entries = new double[rows];
        Arrays.setAll(entries, row -> get(row, column));
        return entries;
    }

    /** Returns the matrix of these rows, in this order. */
    public Matrix selectRows(int... chosen) {
        return sparse == null ? wrap(view().selectRows(chosen)) : wrap(sparse.selectRows(chosen));
    }

    /** Returns the matrix of the entries where these rows and columns cross. */
    public Matrix select(int[] chosenRows, int[] chosenColumns) {
        return of(chosenRows.length, chosenColumns.length, (i, j) -> get(chosenRows[i], chosenColumns[j]));
    }

    /** Returns the transpose. */
    public Matrix transposed() {
        return sparse == null
                ? new Matrix(view().transposed().copy().values(), columns, rows)
                : wrap(sparse.transposed());
    }

    /** Returns this·other, computed on every processor. */
    public Matrix times(Matrix other) {
        return times(other, Run.defaults());
    }

    /** Returns this·other. The result does not depend on the run's threads. */
    public Matrix times(Matrix other, Run run) {
        if (columns != other.rows) {
            throw new DataException("cannot multiply a " + this + " by a " + other + "; the inner sizes must be equal");
        }
        if (sparse != null) {
            return wrap(sparse.times(other.view(), run));
        }
        Block product = Block.zeros(rows, other.columns);
        double operationsPerRow = 2.0 * columns * other.columns;
        Factor factor = Arithmetic.forJob(rows * operationsPerRow).factor(other.view());
        Parallel.forEach(
                run,
                (rows + BAND - 1) / BAND,
                band -> factor.addProduct(view().rowsFrom(band * BAND, BAND), product.rowsFrom(band * BAND, BAND)));
        return new Matrix(product.values(), rows, other.columns);
    }

    /** Returns a copy as an array of rows. */
    public double[][] toArray() {
        return IntStream.range(0, rows).mapToObj(this::row).toArray(double[][]::new);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Matrix that
                && rows == that.rows
                && columns == that.columns
                && ((sparse == null && that.sparse == null)
                        ? Arrays.equals(values, that.values)
                        : IntStream.range(0, rows).allMatch(row -> Arrays.equals(row(row), that.row(row))));
    }

    @Override
    public int hashCode() {
        int hash = 31 * rows + columns;
        // Zeros do not count, so that it makes no difference whether they are stored.
        for (int row = 0; row < rows; row++) {
            int end = sparse == null ? (row + 1) * columns : sparse.starts()[row + 1];
            for (int i = sparse == null ? row * columns : sparse.starts()[row]; i < end; i++) {
                double value = sparse == null ? values[i] : sparse.values()[i];
                int column = sparse == null ? i - row * columns : sparse.indices()[i];
                hash = value == 0 ? hash : 31 * (31 * hash + column) + Double.hashCode(value);
            }
        }
        return hash;
    }

    @Override
    public String toString() {
        return rows + " x " + columns + " matrix";
    }
}
