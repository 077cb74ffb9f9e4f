package dev.ansatz.coreset.internal.oneclass;

import dev.ansatz.core.Run;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.Seeds;
import dev.ansatz.core.toolkit.Span;
import dev.ansatz.core.toolkit.math.Arithmetic;
import dev.ansatz.core.toolkit.math.Block;
import dev.ansatz.core.toolkit.math.Frame;
import dev.ansatz.core.toolkit.math.Statistics;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;
import java.util.SplittableRandom;

/** Measures the distances between nearest neighbours in a sample of the rows, in which equal rows count once. */
final class NeighbourDistances {
    private static final int SAMPLE = 1000;

    private final double unit;
    private final double[][] squares;
    private final Run run;

    NeighbourDistances(Matrix rows, SplittableRandom random, Run run) {
        if (rows.isSparse()) {
            Set<Matrix> seen = new HashSet<>();
            int[] distinct = Arrays.stream(Seeds.sample(rows.rows(), SAMPLE, random))
                    .filter(row -> seen.add(rows.selectRows(row)))
                    .toArray();
            this.unit = 1;
            this.run = run;
            this.squares =
                    SparseExpansion.squaredDistances(rows.selectRows(distinct).sparseView(), run);
            return;
        }
        Matrix distinct = Matrix.of(Arrays.stream(Seeds.sample(rows.rows(), SAMPLE, random))
                .mapToObj(rows::selectRows)
                .distinct()
                .map(row -> row.row(0))
                .toArray(double[][]::new));
        Frame frame = Frame.of(distinct).exact(distinct);
        Block points = frame.enter(distinct.view());
        int size = points.rows();
        Arithmetic arithmetic = Arithmetic.forJob(3.0 * size * size * points.columns());
        this.unit = frame.unit();
        this.run = run;
        this.squares = new double[size][size];
        Span.forEach(run, size, 3.0 * size * points.columns(), span -> {
            for (int i = span.first(); i < span.end(); i++) {
                for (int j = 0; j < size; j++) {
                    squares[i][j] = points.squaredDistance(i, points, j, arithmetic);
                }
            }
        });
    }

    /** Returns the number of different rows in the sample. */
    int size() {
        return squares.length;
    }

    /** Returns the median distance from a row to its k-th nearest neighbour, or 1 if all rows are equal. */
    double medianDistanceTo(int k) {
        int rank = Math.min(Math.max(1, k), size() - 1);
        double[] toNeighbour = new double[size()];
        Span.forEach(run, size(), 30.0 * size(), span -> {
            for (int i = span.first(); i < span.end(); i++) {
                toNeighbour[i] = Statistics.ranked(squares[i], rank);
            }
        });
        double square = Statistics.ranked(toNeighbour, size() / 2);
        return square > 0 ? unit * Math.sqrt(square) : 1;
    }
}
