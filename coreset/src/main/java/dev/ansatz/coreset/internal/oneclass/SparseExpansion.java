package dev.ansatz.coreset.internal.oneclass;

import dev.ansatz.core.Run;
import dev.ansatz.core.toolkit.Span;
import dev.ansatz.core.toolkit.math.Arithmetic;
import dev.ansatz.core.toolkit.math.Block;
import dev.ansatz.core.toolkit.math.Frame;
import dev.ansatz.core.toolkit.math.SparseRows;
import java.util.Arrays;
import java.util.function.ObjIntConsumer;

/**
 * The normality g as a weighted sum of Gaussians on sparse rows.
 *
 * @param points the support vectors
 * @param weights their positive weights
 * @param sigma the Gaussians' width
 */
record SparseExpansion(SparseRows points, double[] weights, double sigma) {
    /** A rough count of the operations for a distance and its Gaussian. */
    private static final double OPERATIONS = 100;

    /** Returns the squared distance of each row from each other. */
    static double[][] squaredDistances(SparseRows rows, Run run) {
        double[][] squares = new double[rows.rows()][];
        forEachRow(rows, rows, run, (distances, row) -> squares[row] = distances.clone());
        return squares;
    }

    /** Returns ln g at each row. */
    double[] logAt(SparseRows rows, Run run) {
        double[] logs = new double[rows.rows()];
        forEachRow(rows, points, run, (distances, row) -> {
            // Counting from the nearest point keeps the sum above 0, however far away the row is.
            double nearest = Arrays.stream(distances).min().orElseThrow();
            Arrays.setAll(distances, i -> (distances[i] - nearest) / sigma / sigma);
            Arithmetic.scalar().exp(-0.5, distances, 0, distances.length);
            double sum = Arithmetic.scalar().dot(weights, 0, distances, 0, weights.length);
            logs[row] = Math.log(sum) - nearest / sigma / sigma / 2;
        });
        return logs;
    }

    /** Returns the weighted mean of the points. */
    Block centre() {
        Block centre = Block.zeros(1, points.columns());
        for (int i = 0; i < weights.length; i++) {
            points.addTo(centre.values(), 0, weights[i], i);
        }
        return centre;
    }

    /** Hands over each row's squared distances to the points. A feature meets only the points that have it. */
    private static void forEachRow(SparseRows rows, SparseRows points, Run run, ObjIntConsumer<double[]> consumer) {
        SparseRows byFeature = points.transposed();
        double[] ofPoints = Frame.requireInReach(points.squaredNorms(), 0);
        double[] ofRows = Frame.requireInReach(rows.squaredNorms(), 0);
        Span.forEach(run, rows.rows(), OPERATIONS * points.rows(), span -> {
            double[] distances = new double[points.rows()];
            for (int row = span.first(); row < span.end(); row++) {
                Arrays.fill(distances, 0);
                for (int i = rows.starts()[row]; i < rows.starts()[row + 1]; i++) {
                    byFeature.addTo(distances, 0, rows.values()[i], rows.indices()[i]);
                }
                Arithmetic.scalar().productsToDistances(ofRows[row], ofPoints, distances, 0);
                consumer.accept(distances, row);
            }
        });
    }
}
