package dev.ansatz.oscillators.internal;

import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.Seeds;
import dev.ansatz.core.toolkit.math.Arithmetic;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.apache.commons.math3.special.Erf;

/**
 * Tests whether rows come from one Gaussian. Henze and Zirkler (1990), <cite>A class of invariant consistent tests for
 * multivariate normality</cite>.
 */
public final class HenzeZirkler {
    private static final int MOST_ROWS = 2000;
    /** A column that the earlier ones explain up to this share of its length is left out. */
    private static final double DEPENDENT = 1e-6;

    private HenzeZirkler() {}

    /** Returns the p-value for rows that are not all equal. Of many rows, a sample is tested. */
    public static double pValue(Matrix points) {
        double[][] columns = whitened(points, Seeds.sample(points.rows(), MOST_ROWS, Seeds.stream(0, 0)));
        double d = columns.length;
        int n = columns[0].length;
        double b = Math.pow((2 * d + 1) * n / 4, 2 / (d + 4)) / 2;
        double statistic = 1 + n * Math.pow(1 + 2 * b, -d / 2);
        for (int i = 0; i < n; i++) {
            double norm = 0;
            for (double[] column : columns) {
                norm += column[i] * column[i];
            }
            statistic -= 2 * Math.pow(1 + b, -d / 2) * Math.exp(-b / (2 + 2 * b) * norm);
            for (int j = 0; j < i; j++) {
                double distance = 0;
                for (double[] column : columns) {
                    distance += (column[i] - column[j]) * (column[i] - column[j]);
                }
                statistic += 2 * Math.exp(-b / 2 * distance) / n;
            }
        }
        return logNormalTail(statistic, d, b);
    }

    /**
     * Returns the upper tail of the statistic's log-normal approximation, for d dimensions. Here b is the paper's β².
     */
    private static double logNormalTail(double statistic, double d, double b) {
        double u = Math.pow(b / (1 + 2 * b), 2);
        double w = (1 + b) * (1 + 3 * b);
        double v = b * b / w;
        double mean = 1 - Math.pow(1 + 2 * b, -d / 2) * (1 + d * Math.sqrt(u) + d * (d + 2) * u / 2);
        double variance = 2 * Math.pow(1 + 4 * b, -d / 2)
                + 2 * Math.pow(1 + 2 * b, -d) * (1 + 2 * d * u + 3 * d * (d + 2) * u * u / 4)
                - 4 * Math.pow(w, -d / 2) * (1 + 3 * d * v / 2 + d * (d + 2) * v * v / 2);
        double logVariance = Math.log1p(variance / (mean * mean));
        return Erf.erfc((Math.log(statistic / mean) + logVariance / 2) / Math.sqrt(2 * logVariance)) / 2;
    }

    /** Returns uncorrelated columns of mean 0 and variance 1, by Gram–Schmidt. */
    private static double[][] whitened(Matrix points, int[] rows) {
        Arithmetic arithmetic = Arithmetic.scalar();
        int n = rows.length;
        List<double[]> basis = new ArrayList<>();
        basis.add(Arrays.stream(rows).mapToDouble(row -> 1).toArray());
        for (int j = 0; j < points.columns(); j++) {
            double[] values = points.column(j);
            double[] column = Arrays.stream(rows)
                    .mapToDouble(row -> values[row] - values[rows[0]])
                    .toArray();
            double before = Math.sqrt(arithmetic.dot(column, 0, column, 0, n) / n);
            for (double[] earlier : basis) {
                arithmetic.addScaled(-arithmetic.dot(column, 0, earlier, 0, n) / n, earlier, 0, column, 0, n);
            }
            double after = Math.sqrt(arithmetic.dot(column, 0, column, 0, n) / n);
            if (after > DEPENDENT * before) {
                basis.add(Arrays.stream(column).map(value -> value / after).toArray());
            }
        }
        return basis.stream().skip(1).toArray(double[][]::new);
    }
}
