package dev.ansatz.transfer.internal;

import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.math.Arithmetic;
import dev.ansatz.core.toolkit.math.Block;
import dev.ansatz.core.toolkit.math.Distances;
import dev.ansatz.core.toolkit.math.Statistics;
import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** Computes mean squared nearest-neighbour distances, without a matrix of all pairs. */
final class NearestDistances {
    private static final int BAND = 16;

    private NearestDistances() {}

    /**
     * Returns the mismatch e, which is the Chamfer distance: the mean squared distance to the other cloud's nearest
     * row, averaged over both directions.
     */
    static double mismatch(Matrix one, Matrix other, Arithmetic arithmetic) {
        return squares(one, other, false, arithmetic).stream()
                .mapToDouble(NearestDistances::mean)
                .average()
                .orElseThrow();
    }

    /** Returns the spacing: the mean squared distance to the nearest other row of one cloud, or 0 for a single row. */
    static double spacing(Matrix rows, Arithmetic arithmetic) {
        return rows.rows() < 2 ? 0 : mean(squares(rows, rows, true, arithmetic).get(0));
    }

    /** Like {@link #spacing}, without the repeated rows that would make a cloud seem denser than it is. */
    static double spacingOfDistinct(Matrix rows, Arithmetic arithmetic) {
        return spacing(
                Matrix.of(IntStream.range(0, rows.rows())
                        .mapToObj(rows::selectRows)
                        .distinct()
                        .map(row -> row.row(0))
                        .toArray(double[][]::new)),
                arithmetic);
    }

    /** Returns the standard error of the difference between two clouds' mismatches with one source, row by row. */
    static double errorOfDifference(Matrix source, Matrix one, Matrix other, Arithmetic arithmetic) {
        List<double[]> ofOne = squares(source, one, false, arithmetic);
        List<double[]> ofOther = squares(source, other, false, arithmetic);
        double variance = 0;
        for (int side = 0; side < 2; side++) {
            double[] differences = ofOne.get(side);
            arithmetic.addScaled(-1, ofOther.get(side), 0, differences, 0, differences.length);
            variance += Math.pow(Statistics.standardDeviation(differences).orElse(0), 2) / differences.length;
        }
        return Math.sqrt(variance) / 2;
    }

    private static double mean(double[] values) {
        return Arrays.stream(values).average().orElseThrow();
    }

    /** Returns the squared distance of each row of one cloud to the other, and then the reverse. */
    private static List<double[]> squares(Matrix one, Matrix other, boolean skipsSelf, Arithmetic arithmetic) {
        Block rows = one.view();
        Distances toOthers = new Distances(arithmetic, other.view());
        double[] norms = arithmetic.squaredNorms(rows);
        double[] ofOthers = DoubleStream.generate(() -> Double.POSITIVE_INFINITY)
                .limit(other.rows())
                .toArray();
        double[] band = new double[BAND * other.rows()];
        double[] ofOne = new double[rows.rows()];
        for (int first = 0; first < rows.rows(); first += BAND) {
            Block some = rows.rowsFrom(first, BAND);
            Arrays.fill(band, 0);
            toOthers.fill(some, norms, first, Block.of(band, 0, some.rows(), other.rows()));
            for (int row = 0; row < some.rows(); row++) {
                int start = row * ofOthers.length;
                if (skipsSelf) {
                    band[start + first + row] = Double.POSITIVE_INFINITY;
                }
                double nearest = Double.POSITIVE_INFINITY;
                for (int k = 0; k < ofOthers.length; k++) {
                    nearest = band[start + k] < nearest ? band[start + k] : nearest;
                    ofOthers[k] = band[start + k] < ofOthers[k] ? band[start + k] : ofOthers[k];
                }
                ofOne[first + row] = nearest;
            }
        }
        return List.of(ofOne, ofOthers);
    }
}
