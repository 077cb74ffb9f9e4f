package dev.ansatz.core.toolkit.math;

import dev.ansatz.core.toolkit.Memory;
import java.io.Serializable;
import java.util.Arrays;
import java.util.Objects;

/**
 * A writable, rectangular view of an array. Slices and transposes share the array and copy nothing.
 *
 * @param values the array behind the view
 * @param offset where entry (0, 0) is
 * @param rows the number of rows
 * @param columns the number of columns
 * @param rowStep the distance in the array from one row to the next
 * @param columnStep the distance in the array from one column to the next
 */
public record Block(double[] values, int offset, int rows, int columns, int rowStep, int columnStep)
        implements Serializable {

    /** Returns a new row-major block of zeros. */
    public static Block zeros(int rows, int columns) {
        return of(new double[Memory.requireMatrix(rows, columns)], 0, rows, columns);
    }

    /** Views the array from {@code offset} on as row-major. */
    public static Block of(double[] values, int offset, int rows, int columns) {
        return new Block(values, offset, rows, columns, columns, 1);
    }

    /** Returns where a row starts in {@link #values}. */
    public int start(int row) {
        return offset + row * rowStep;
    }

    /** Returns one entry. */
    public double get(int row, int column) {
        return values[start(row) + column * columnStep];
    }

    /** Overwrites one entry. */
    public void set(int row, int column, double value) {
        values[start(row) + column * columnStep] = value;
    }

    /** Adds to one entry. */
    public void add(int row, int column, double value) {
        values[start(row) + column * columnStep] += value;
    }

    /** Returns a copy of one row. */
    public double[] row(int row) {
        double[] copy = new double[columns];
        rowsFrom(row, 1).copyTo(of(copy, 0, 1, columns));
        return copy;
    }

    /** Overwrites a row of this row-major block with the first values of an array. */
    public void setRow(int row, double[] source) {
        System.arraycopy(source, 0, values, start(row), columns);
    }

    /** Overwrites a row with a row of another block. Both are row-major. */
    public void setRow(int row, Block source, int sourceRow) {
        System.arraycopy(source.values, source.start(sourceRow), values, start(row), columns);
    }

    /** Adds factor times a row of another block to a row. Both are row-major. */
    public void addToRow(int row, double factor, Block source, int sourceRow, Arithmetic arithmetic) {
        arithmetic.addScaled(factor, source.values, source.start(sourceRow), values, start(row), columns);
    }

    /** Returns the dot product of a row and a row of another block. Both are row-major. */
    public double dot(int row, Block other, int otherRow, Arithmetic arithmetic) {
        return arithmetic.dot(values, start(row), other.values, other.start(otherRow), columns);
    }

    /** Returns the squared distance from a row to a row of another block. Both are row-major. */
    public double squaredDistance(int row, Block other, int otherRow, Arithmetic arithmetic) {
        return arithmetic.squaredDistance(values, start(row), other.values, other.start(otherRow), columns);
    }

    /** Returns the sum of a row of this row-major block. */
    public double sum(int row, Arithmetic arithmetic) {
        return arithmetic.sum(values, start(row), columns);
    }

    /** Returns a copy of these rows of this row-major block, in this order. */
    public Block selectRows(int... chosen) {
        Block selected = zeros(chosen.length, columns);
        for (int i = 0; i < chosen.length; i++) {
            selected.setRow(i, this, Objects.checkIndex(chosen[i], rows));
        }
        return selected;
    }

    /** Returns the column of a row's largest entry, the first of equal ones. */
    public int largestIn(int row) {
        int best = 0;
        for (int column = 1; column < columns; column++) {
            best = get(row, column) > get(row, best) ? column : best;
        }
        return best;
    }

    /** Returns the column of a row's smallest entry, the first of equal ones. */
    public int smallestIn(int row) {
        int best = 0;
        for (int column = 1; column < columns; column++) {
            best = get(row, column) < get(row, best) ? column : best;
        }
        return best;
    }

    /** Views at most {@code count} rows, from {@code first} on. */
    public Block rowsFrom(int first, int count) {
        return new Block(values, start(first), Math.min(count, rows - first), columns, rowStep, columnStep);
    }

    /** Views at most {@code count} columns, from {@code first} on. */
    public Block columnsFrom(int first, int count) {
        return new Block(
                values, offset + first * columnStep, rows, Math.min(count, columns - first), rowStep, columnStep);
    }

    /** Views the same entries with rows and columns exchanged. */
    public Block transposed() {
        return new Block(values, offset, columns, rows, columnStep, rowStep);
    }

    /** Views the same rows from the last to the first. */
    public Block reversed() {
        return new Block(values, start(rows - 1), rows, columns, -rowStep, columnStep);
    }

    /** Returns a row-major copy. */
    public Block copy() {
        Block copy = zeros(rows, columns);
        copyTo(copy);
        return copy;
    }

    /** Copies every entry into the top left of a row-major block. */
    public void copyTo(Block target) {
        if (columnStep == 1) {
            for (int row = 0; row < rows; row++) {
                System.arraycopy(values, start(row), target.values, target.start(row), columns);
            }
            return;
        }
        // Rows that lie side by side are read four at a time, which uses more of each line of the cache.
        int fours = rowStep == 1 ? rows - rows % 4 : 0;
        for (int row = 0; row < fours; row += 4) {
            copyFourRows(row, target);
        }
        for (int row = fours; row < rows; row++) {
            int from = start(row);
            int to = target.start(row);
            for (int column = 0; column < columns; column++) {
                target.values[to + column] = values[from + column * columnStep];
            }
        }
    }

    /** Sets every entry of this row-major block to zero. */
    public void clear() {
        for (int row = 0; row < rows; row++) {
            Arrays.fill(values, start(row), start(row) + columns, 0);
        }
    }

    private void copyFourRows(int first, Block target) {
        double[] to = target.values;
        int row0 = target.start(first),
                row1 = row0 + target.rowStep,
                row2 = row1 + target.rowStep,
                row3 = row2 + target.rowStep;
        for (int column = 0, from = start(first); column < columns; column++, from += columnStep) {
            to[row0 + column] = values[from];
            to[row1 + column] = values[from + 1];
            to[row2 + column] = values[from + 2];
            to[row3 + column] = values[from + 3];
        }
    }
}
