package dev.ansatz.revenue.internal.predictor;

import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.spi.Fields;
import dev.ansatz.core.toolkit.Require;
import dev.ansatz.core.toolkit.math.Frame;
import dev.ansatz.revenue.internal.DoubleArrays;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.stream.IntStream;

/**
 * Scales heavy-tailed features for networks and the SVM: it takes sign(x) ln(1 + |x|), clips that to the training
 * range, standardises it, and clips it again to a limit.
 *
 * @param statistics rows for the minimum, maximum, mean and standard deviation of each logarithm
 * @param limit the largest absolute value of a result
 */
public record LogScaler(Matrix statistics, double limit) {
    /** The limit, in standard deviations, of all but the paper's single network. */
    public static final double DEFAULT_LIMIT = 5;

    /** Returns sign(x) ln(1 + |x|). */
    public static double signedLog(double value) {
        return value == 0 ? 0 : Math.copySign(Math.log1p(Math.abs(value)), value);
    }

    /** Learns from at least one row. */
    public static LogScaler fit(Matrix rows, double limit) {
        double[][] columns = IntStream.range(0, rows.columns())
                .mapToObj(j -> {
                    double[] logs = DoubleArrays.map(rows.column(j), LogScaler::signedLog);
                    DoubleSummaryStatistics range = Arrays.stream(logs).summaryStatistics();
                    Frame frame = Frame.of(Matrix.of(logs).transposed());
                    return new double[] {range.getMin(), range.getMax(), frame.origin()[0], frame.unit()};
                })
                .toArray(double[][]::new);
        return new LogScaler(Matrix.of(columns).transposed(), limit);
    }

    /** Returns the scaled rows. */
    public Matrix apply(Matrix rows) {
        return Matrix.of(rows.rows(), rows.columns(), (row, j) -> {
            double clipped =
                    Math.max(statistics.get(0, j), Math.min(statistics.get(1, j), signedLog(rows.get(row, j))));
            return Math.max(-limit, Math.min(limit, (clipped - statistics.get(2, j)) / statistics.get(3, j)));
        });
    }

    Fields write() {
        return Fields.empty().with("logStatistics", statistics).with("limit", limit);
    }

    static LogScaler read(Fields fields, int inputs) {
        Matrix statistics = fields.matrix("logStatistics", 4, inputs);
        Arrays.stream(statistics.row(3)).forEach(deviation -> Require.positive("a deviation", deviation));
        double limit = fields.number("limit");
        return new LogScaler(
                statistics, limit == Double.POSITIVE_INFINITY ? limit : Require.positive("'limit'", limit));
    }
}
