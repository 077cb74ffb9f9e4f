package dev.ansatz.transfer.internal;

import dev.ansatz.core.data.UnlabeledData;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.math.Matrices;
import dev.ansatz.transfer.Aligner;
import java.util.Arrays;
import java.util.stream.IntStream;

/** Scales a cloud before its principal axes are computed. */
final class CloudScaling {
    /** A column whose standard deviation is below this share of its mean is constant up to rounding. */
    private static final double ROUNDING = 1e-13;

    private CloudScaling() {}

    /** Returns the cloud in this scale. Nothing is centred. */
    static UnlabeledData apply(Aligner.Scale scale, UnlabeledData cloud) {
        Matrix rows = cloud.features();
        double[] factors = columnFactors(scale, rows);
        return switch (scale) {
            case STANDARD -> UnlabeledData.of(Algebra.scaleColumns(rows, j -> factors[j]), cloud.space());
            case ROWS -> UnlabeledData.of(unitRows(rows), cloud.space());
            case NONE, AUTO -> cloud;
        };
    }

    /** Returns what each column is multiplied by. Standardising drops a constant column. */
    static double[] columnFactors(Aligner.Scale scale, Matrix rows) {
        if (scale != Aligner.Scale.STANDARD) {
            return IntStream.range(0, rows.columns()).mapToDouble(j -> 1).toArray();
        }
        double[] means = Matrices.meanRow(rows.view());
        double[] variances = Algebra.meanSquares(Matrix.wrap(Matrices.centred(rows.view(), means, 1)));
        return IntStream.range(0, means.length)
                .mapToDouble(
                        j -> Math.sqrt(variances[j]) > ROUNDING * Math.abs(means[j]) ? 1 / Math.sqrt(variances[j]) : 0)
                .toArray();
    }

    /** Returns each row divided by its Euclidean length. A row of zeros stays. */
    static Matrix unitRows(Matrix rows) {
        double[] lengths = IntStream.range(0, rows.rows())
                .mapToDouble(row -> length(rows.row(row)))
                .toArray();
        return Matrix.of(
                rows.rows(), rows.columns(), (row, j) -> lengths[row] > 0 ? rows.get(row, j) / lengths[row] : 0);
    }

    /** Returns the Euclidean length. It divides by the largest entry first, so that no square overflows. */
    private static double length(double[] row) {
        double largest = Arrays.stream(row).map(Math::abs).max().orElse(0);
        return largest == 0
                ? 0
                : largest
                        * Math.sqrt(Arrays.stream(row)
                                .map(value -> (value / largest) * (value / largest))
                                .sum());
    }
}
