package dev.ansatz.core.toolkit.math;

import dev.ansatz.core.DataException;
import dev.ansatz.core.Run;
import dev.ansatz.core.toolkit.Memory;
import dev.ansatz.core.toolkit.Span;
import java.io.Serializable;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;

/**
 * A matrix that leaves out its zeros, in the compressed sparse row layout. Nobody may write to its arrays.
 *
 * @param starts where each row's entries begin in the other two arrays, and lastly their number
 * @param indices the column of each entry, rising within a row
 * @param values the value of each entry, which is not 0
 * @param columns the number of columns
 */
public record SparseRows(int[] starts, int[] indices, double[] values, int columns) implements Serializable {
    /** A method that takes dense rows holds them, their scaled copy and often a third. */
    private static final double DENSE_COPIES = 2.2;

    /** Returns the rows with these columns, in any order, and values. It leaves out zeros. */
    public static SparseRows of(int columns, List<int[]> indices, List<double[]> values) {
        int most = Memory.requireMatrix(
                1, indices.stream().mapToLong(row -> row.length).sum());
        SparseRows rows = new SparseRows(new int[indices.size() + 1], new int[most], new double[most], columns);
        int count = 0;
        boolean rising = true;
        for (int row = 0; row < indices.size(); row++) {
            int[] places = indices.get(row);
            double[] entries = values.get(row);
            for (int i = 0; i < places.length; i++) {
                rising &= i == 0 || places[i] > places[i - 1];
                if (entries[i] != 0) {
                    rows.indices[count] = places[i];
                    rows.values[count++] = entries[i];
                }
            }
            rows.starts[row + 1] = count;
        }
        SparseRows exact = count == most
                ? rows
                : new SparseRows(
                        rows.starts, Arrays.copyOf(rows.indices, count), Arrays.copyOf(rows.values, count), columns);
        return rising ? exact : exact.transposed().transposed();
    }

    /** Returns the entries of a block that are not 0. */
    public static SparseRows of(Block dense) {
        int[] starts = new int[dense.rows() + 1];
        for (int row = 0; row < dense.rows(); row++) {
            starts[row + 1] = starts[row];
            for (int column = 0; column < dense.columns(); column++) {
                starts[row + 1] += dense.get(row, column) != 0 ? 1 : 0;
            }
        }
        int count = starts[dense.rows()];
        SparseRows rows = new SparseRows(starts, new int[count], new double[count], dense.columns());
        for (int row = 0, next = 0; row < dense.rows(); row++) {
            for (int column = 0; column < dense.columns(); column++) {
                if (dense.get(row, column) != 0) {
                    rows.indices[next] = column;
                    rows.values[next++] = dense.get(row, column);
                }
            }
        }
        return rows;
    }

    /** Checks that the heap can hold sparse data of this shape with its zeros, and else names the ways out. */
    public static void requireRoomForZeros(int rows, int columns) {
        double entries = (double) rows * columns;
        if (entries > Memory.LONGEST_ARRAY || !Memory.fits(DENSE_COPIES * Double.BYTES * entries)) {
            throw new DataException("with their zeros, these " + rows + " x " + columns + " sparse values take "
                    + Memory.size(Double.BYTES * entries) + ", too much for the heap; lda, ridge, pca, glvq, gmlvq,"
                    + " rslvq, cvdd and svdd need no zeros unless option `scale` is standard or robust,"
                    + " and any other method can follow option `features=pca:components=100`");
        }
    }

    /** Returns the number of rows. */
    public int rows() {
        return starts.length - 1;
    }

    /** Returns one entry. */
    public double get(int row, int column) {
        int at = Arrays.binarySearch(indices, starts[row], starts[row + 1], column);
        return at < 0 ? 0 : values[at];
    }

    /** Returns a row with its zeros. */
    public double[] row(int row) {
        double[] dense = new double[columns];
        addTo(dense, 0, 1, row);
        return dense;
    }

    /** Adds factor times a row to a part of an array. */
    public void addTo(double[] target, int from, double factor, int row) {
        for (int i = starts[row]; i < starts[row + 1]; i++) {
            target[from + indices[i]] += factor * values[i];
        }
    }

    /** Returns the matrix with its zeros, or a {@link DataException} if the heap has no room for them. */
    public Block dense() {
        requireRoomForZeros(rows(), columns);
        Block dense = Block.zeros(rows(), columns);
        for (int row = 0; row < rows(); row++) {
            addTo(dense.values(), dense.start(row), 1, row);
        }
        return dense;
    }

    /** Returns these rows, in this order. */
    public SparseRows selectRows(int... chosen) {
        int[] newStarts = new int[chosen.length + 1];
        for (int i = 0; i < chosen.length; i++) {
            int row = Objects.checkIndex(chosen[i], rows());
            newStarts[i + 1] = Math.addExact(newStarts[i], starts[row + 1] - starts[row]);
        }
        int count = newStarts[chosen.length];
        SparseRows selected = new SparseRows(newStarts, new int[count], new double[count], columns);
        for (int i = 0; i < chosen.length; i++) {
            int length = newStarts[i + 1] - newStarts[i];
            System.arraycopy(indices, starts[chosen[i]], selected.indices, newStarts[i], length);
            System.arraycopy(values, starts[chosen[i]], selected.values, newStarts[i], length);
        }
        return selected;
    }

    /** Returns the transpose, by a counting sort. */
    public SparseRows transposed() {
        int[] newStarts = new int[columns + 1];
        for (int column : indices) {
            newStarts[column + 1]++;
        }
        for (int column = 0; column < columns; column++) {
            newStarts[column + 1] += newStarts[column];
        }
        int[] next = newStarts.clone();
        SparseRows transposed = new SparseRows(newStarts, new int[values.length], new double[values.length], rows());
        for (int row = 0; row < rows(); row++) {
            for (int i = starts[row]; i < starts[row + 1]; i++) {
                int at = next[indices[i]]++;
                transposed.indices[at] = row;
                transposed.values[at] = values[i];
            }
        }
        return transposed;
    }

    /** Returns each row's squared length. */
    public double[] squaredNorms() {
        double[] norms = new double[rows()];
        Arrays.setAll(
                norms,
                row -> Arithmetic.scalar()
                        .dot(values, starts[row], values, starts[row], starts[row + 1] - starts[row]));
        return norms;
    }

    /** Returns this·other for a row-major block. The result does not depend on the run's threads. */
    public Block times(Block other, Run run) {
        Block product = Block.zeros(rows(), other.columns());
        addProduct(other, product, run);
        return product;
    }

    /** Adds this·other to a block. Both are row-major. */
    public void addProduct(Block other, Block target, Run run) {
        double operations = 2.0 * values.length * other.columns();
        // A solver takes many products, so the faster arithmetic pays for its start.
        Arithmetic arithmetic = Arithmetic.forJob(10 * operations);
        Span.forEach(run, rows(), 4 * operations / Math.max(1, rows()), span -> {
            double[] factors = new double[4];
            int[] places = new int[4];
            for (int row = span.first(); row < span.end(); row++) {
                if (other.columns() == 1) {
                    target.add(row, 0, dot(row, other));
                } else {
                    addRowProduct(row, other, target, arithmetic, factors, places);
                }
            }
        });
    }

    private double dot(int row, Block column) {
        double sum = 0;
        for (int i = starts[row]; i < starts[row + 1]; i++) {
            sum += values[i] * column.values()[column.start(indices[i])];
        }
        return sum;
    }

    /** Takes four entries at a time, so that four rows of the other factor are on their way from memory at once. */
    private void addRowProduct(
            int row, Block other, Block target, Arithmetic arithmetic, double[] factors, int[] places) {
        double[] from = other.values();
        double[] to = target.values();
        int start = target.start(row);
        int width = other.columns();
        int i = starts[row];
        for (; i + 4 <= starts[row + 1]; i += 4) {
            for (int k = 0; k < 4; k++) {
                factors[k] = values[i + k];
                places[k] = other.start(indices[i + k]);
            }
            arithmetic.addFourScaled(factors, from, places, to, start, width);
        }
        for (; i < starts[row + 1]; i++) {
            arithmetic.addScaled(values[i], from, other.start(indices[i]), to, start, width);
        }
    }
}
