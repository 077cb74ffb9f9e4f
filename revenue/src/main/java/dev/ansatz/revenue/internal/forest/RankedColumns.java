package dev.ansatz.revenue.internal.forest;

import dev.ansatz.core.Run;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.Parallel;
import dev.ansatz.revenue.internal.DoubleArrays;
import java.util.Arrays;

/**
 * The features as ranks, so that a node can sort its rows by integer keys.
 *
 * @param levels each feature's distinct values, ascending
 * @param ranks for each feature, each row's index among its levels
 */
record RankedColumns(double[][] levels, int[][] ranks) {
    static RankedColumns of(Matrix rows, Run run) {
        RankedColumns columns = new RankedColumns(new double[rows.columns()][], new int[rows.columns()][]);
        Parallel.forEach(run, rows.columns(), j -> {
            // Adding 0 turns −0 into 0.
            double[] values = DoubleArrays.map(rows.column(j), value -> value + 0.0);
            columns.levels[j] = distinct(values);
            columns.ranks[j] = Arrays.stream(values)
                    .mapToInt(value -> Arrays.binarySearch(columns.levels[j], value))
                    .toArray();
        });
        return columns;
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
