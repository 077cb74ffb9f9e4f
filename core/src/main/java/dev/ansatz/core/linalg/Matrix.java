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
import java.util.Arrays;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** An immutable matrix of doubles, stored row by row in one array. */
public final class Matrix {
    /** The rows of a product that a thread takes at a time. Each band reads all of the right-hand factor. */
    private static final int BAND = 128;

    private final double[] values;
    private final int rows;
    private final int columns;

    private Matrix(double[] values, int rows, int columns) {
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

    /** Makes a matrix of a block, which nobody may write to afterwards. Only a slice or a transpose is copied. */
    public static Matrix wrap(Block block) {
        boolean whole = block.offset() == 0
                && block.columnStep() == 1
                && block.values().length == block.rows() * block.columns();
        return new Matrix(whole ? block.values() : block.copy().values(), block.rows(), block.columns());
    }

    /** Returns the entries without a copy, for a solver's inner loops. The caller must not write to them. */
    public Block view() {
        return Block.of(values, 0, rows, columns);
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
        return values[Objects.checkIndex(row, rows) * columns + Objects.checkIndex(column, columns)];
    }

    /** Returns a copy of one row. */
    public double[] row(int row) {
        int start = Objects.checkIndex(row, rows) * columns;
        return Arrays.copyOfRange(values, start, start + columns);
    }

    /** Returns a copy of one column. */
    public double[] column(int column) {
        double[] entries = new double[rows];
        Arrays.setAll(entries, row -> get(row, column));
        return entries;
    }

    /** Returns the matrix of these rows, in this order. */
    public Matrix selectRows(int... chosen) {
        return wrap(view().selectRows(chosen));
    }

    /** Returns the matrix of the entries where these rows and columns cross. */
    public Matrix select(int[] chosenRows, int[] chosenColumns) {
        return of(chosenRows.length, chosenColumns.length, (i, j) -> get(chosenRows[i], chosenColumns[j]));
    }

    /** Returns the transpose. */
    public Matrix transposed() {
        return new Matrix(view().transposed().copy().values(), columns, rows);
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
                && Arrays.equals(values, that.values);
    }

    @Override
    public int hashCode() {
        return 31 * rows + Arrays.hashCode(values);
    }

    @Override
    public String toString() {
        return rows + " x " + columns + " matrix";
    }
}
