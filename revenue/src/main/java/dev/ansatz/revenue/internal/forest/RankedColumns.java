package dev.ansatz.revenue.internal.forest;

import dev.ansatz.core.Run;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.Parallel;
import java.util.Arrays;

/**
 * Features as ranks, so that a node sorts its rows as whole numbers.
 *
 * @param levels each feature's different values, rising
 * @param ranks for each feature, each row's index among those
 */
record RankedColumns(double[][] levels, int[][] ranks) {
    static RankedColumns of(Matrix rows, Run run) {
        RankedColumns columns = new RankedColumns(new double[rows.columns()][], new int[rows.columns()][]);
        Parallel.forEach(run, rows.columns(), j -> {
            // Adding 0 turns −0 into 0.
            double[] values =
                    Arrays.stream(rows.column(j)).map(value -> value + 0.0).toArray();
            columns.levels[j] = Arrays.stream(values).sorted().distinct().toArray();
            columns.ranks[j] = Arrays.stream(values)
                    .mapToInt(value -> Arrays.binarySearch(columns.levels[j], value))
                    .toArray();
        });
        return columns;
    }

    /** Returns the middle of two levels, or the lower if they are neighbouring doubles. */
    double between(int feature, int lowerRank, int upperRank) {
        double middle = levels[feature][lowerRank] / 2 + levels[feature][upperRank] / 2;
        return middle < levels[feature][upperRank] ? middle : levels[feature][lowerRank];
    }
}
