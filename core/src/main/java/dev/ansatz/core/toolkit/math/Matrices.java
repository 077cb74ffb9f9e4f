package dev.ansatz.core.toolkit.math;

import dev.ansatz.core.DataException;
import dev.ansatz.core.Run;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.Messages;
import java.util.Arrays;
import java.util.List;

/** Column means, centring, and the checks of rows that a model is given. */
public final class Matrices {
    private Matrices() {}

    /** Returns the mean row, or zeros if there are no rows. */
    public static double[] meanRow(Block rows) {
        double[] mean = new double[rows.columns()];
        if (rows.rows() == 0) {
            return mean;
        }
        // Summing differences from the first row makes the mean of a constant column exact.
        double[] values = rows.values();
        for (int row = 1; row < rows.rows(); row++) {
            int start = rows.start(row);
            for (int column = 0; column < mean.length; column++) {
                mean[column] += values[start + column] - values[rows.offset() + column];
            }
        }
        Arrays.setAll(mean, column -> rows.get(0, column) + mean[column] / rows.rows());
        return mean;
    }

    /** Returns (x − origin) / unit for each row x of a row-major block. */
    public static Block centred(Block rows, double[] origin, double unit) {
        Block centred = Block.zeros(rows.rows(), rows.columns());
        double[] source = rows.values();
        double[] target = centred.values();
        double factor = 1 / unit;
        for (int row = 0; row < rows.rows(); row++) {
            int from = rows.start(row);
            int to = centred.start(row);
            for (int column = 0; column < origin.length; column++) {
                target[to + column] = (source[from + column] - origin[column]) * factor;
            }
        }
        return centred;
    }

    /**
     * Checks rows that a model is given.
     *
     * @throws DataException if their width is not the expected one, or a value is not finite
     */
    public static void requireUsable(Matrix rows, List<String> featureNames) {
        requireUsable(rows, featureNames, false);
    }

    /** Tells whether a row-major block holds a NaN. */
    public static boolean hasMissing(Block rows) {
        for (int row = 0; row < rows.rows(); row++) {
            for (int i = rows.start(row); i < rows.start(row) + rows.columns(); i++) {
                if (Double.isNaN(rows.values()[i])) {
                    return true;
                }
            }
        }
        return false;
    }

    /** Like {@link #requireUsable(Matrix, List)}, optionally allowing NaN for a missing value. */
    public static void requireUsable(Matrix rows, List<String> featureNames, boolean withMissing) {
        if (rows.columns() != featureNames.size()) {
            throw new DataException("the rows have " + Messages.count(rows.columns(), "value") + " each, but "
                    + featureNames.size() + " are expected: " + Messages.list(featureNames));
        }
        double[] values = storedValues(rows);
        for (int i = 0; i < values.length; i++) {
            if (!Double.isFinite(values[i]) && !(withMissing && Double.isNaN(values[i]))) {
                int column = rows.isSparse() ? rows.sparseView().indices()[i] : i % rows.columns();
                throw new DataException("row " + (rowOfStored(rows, i) + 1) + ", column "
                        + Messages.quote(featureNames.get(column)) + " holds " + values[i]
                        + "; give a finite number, or let a pipeline impute missing values");
            }
        }
    }

    /** Tells whether a matrix, dense or sparse, holds a NaN. */
    public static boolean hasMissing(Matrix rows) {
        double[] values = storedValues(rows);
        return hasMissing(Block.of(values, 0, 1, values.length));
    }

    /** Returns (x − origin)·other for each row x, dense or sparse. */
    public static Matrix centredTimes(Matrix rows, double[] origin, Matrix other, Run run) {
        return rows.isSparse()
                ? Matrix.wrap(new FramedRows(rows.sparseView(), new Frame(origin, 1)).times(other.view(), run))
                : Matrix.wrap(centred(rows.view(), origin, 1)).times(other, run);
    }

    private static double[] storedValues(Matrix rows) {
        return rows.isSparse() ? rows.sparseView().values() : rows.view().values();
    }

    private static int rowOfStored(Matrix rows, int place) {
        return rows.isSparse()
                ? (int) Arrays.stream(rows.sparseView().starts())
                                .filter(start -> start <= place)
                                .count()
                        - 1
                : place / rows.columns();
    }
}
