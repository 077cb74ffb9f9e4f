package dev.ansatz.revenue.internal.forest;

import dev.ansatz.core.Run;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.Parallel;
import java.util.Arrays;

/**
 * The features as ranks, so that a node can sort its rows by integer keys.
 *
 * @param levels each feature's distinct values, ascending
 * @param ranks for each feature, each row's index among its levels
 * @param ranksByRow the same ranks, row after row
 */
record RankedColumns(double[][] levels, int[][] ranks, int[] ranksByRow) {
    /**
     * A node with under 1/16 of the rows would miss the cache on nearly every read of a column, so it reads by row.
     */
    private static final int SCATTERED = 16;

    static RankedColumns of(Matrix rows, Run run) {
        int features = rows.columns();
        RankedColumns columns = new RankedColumns(
                new double[features][], new int[features][rows.rows()], new int[rows.rows() * features]);
        Parallel.forEach(run, features, j -> columns.rank(j, rows.column(j)));
        return columns;
    }

    private void rank(int feature, double[] values) {
        // Adding 0 turns −0 into 0.
        Arrays.setAll(values, row -> values[row] + 0.0);
        levels[feature] = distinct(values);
        for (int row = 0; row < values.length; row++) {
            ranks[feature][row] = Arrays.binarySearch(levels[feature], values[row]);
            ranksByRow[row * ranks.length + feature] = ranks[feature][row];
        }
    }

    int rows() {
        return ranks[0].length;
    }

    /**
     * Copies a feature's ranks of the rows at a range of places to the start of an array. A small node reads them by
     * row, so that its rows stay in the cache for the other features and for its children.
     */
    void gather(int feature, int[] rows, int from, int to, int[] gathered) {
        boolean byRow = to - from < rows() / SCATTERED;
        int[] source = byRow ? ranksByRow : ranks[feature];
        int offset = byRow ? feature : 0;
        int step = byRow ? ranks.length : 1;
        for (int place = from; place < to; place++) {
            gathered[place - from] = source[offset + rows[place] * step];
        }
    }

    /** A stream would box every value to find these. */
    private static double[] distinct(double[] values) {
        double[] sorted = values.clone();
        Arrays.sort(sorted);
        int count = 0;
        for (double value : sorted) {
            if (count == 0 || value != sorted[count - 1]) {
                sorted[count++] = value;
            }
        }
        return Arrays.copyOf(sorted, count);
    }

    /** Returns the threshold between two levels: their midpoint, or the lower if they are adjacent doubles. */
    double between(int feature, int lowerRank, int upperRank) {
        double middle = levels[feature][lowerRank] / 2 + levels[feature][upperRank] / 2;
        return middle < levels[feature][upperRank] ? middle : levels[feature][lowerRank];
    }
}
