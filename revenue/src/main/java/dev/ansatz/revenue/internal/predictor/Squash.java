package dev.ansatz.revenue.internal.predictor;

import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.spi.Fields;
import dev.ansatz.core.toolkit.Require;
import dev.ansatz.core.toolkit.math.Frame;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.stream.IntStream;

/**
 * Tames long tails for networks and the SVM: sign(x) ln(1 + |x|), kept to the training range, standardised, and kept to
 * a limit.
 *
 * @param statistics rows for the lowest, the highest, the mean and the standard deviation of each logarithm
 * @param limit the largest size of a result
 */
public record Squash(Matrix statistics, double limit) {
    /** The limit, in standard deviations, of all but the paper's single network. */
    public static final double USUAL_LIMIT = 5;

    /** Returns sign(x) ln(1 + |x|). */
    public static double log(double value) {
        return value == 0 ? 0 : Math.copySign(Math.log1p(Math.abs(value)), value);
    }

    /** Learns from at least one row. */
    public static Squash fit(Matrix rows, double limit) {
        double[][] columns = IntStream.range(0, rows.columns())
                .mapToObj(j -> {
                    double[] logs =
                            Arrays.stream(rows.column(j)).map(Squash::log).toArray();
                    DoubleSummaryStatistics range = Arrays.stream(logs).summaryStatistics();
                    Frame frame = Frame.of(Matrix.of(logs).transposed());
                    return new double[] {range.getMin(), range.getMax(), frame.origin()[0], frame.unit()};
                })
                .toArray(double[][]::new);
        return new Squash(Matrix.of(columns).transposed(), limit);
    }

    /** Returns the tamed rows. */
    public Matrix apply(Matrix rows) {
        return Matrix.of(rows.rows(), rows.columns(), (row, j) -> {
            double known = Math.max(statistics.get(0, j), Math.min(statistics.get(1, j), log(rows.get(row, j))));
            return Math.max(-limit, Math.min(limit, (known - statistics.get(2, j)) / statistics.get(3, j)));
        });
    }

    Fields write() {
        return Fields.empty().with("logStatistics", statistics).with("limit", limit);
    }

    static Squash read(Fields fields, int inputs) {
        Matrix statistics = fields.matrix("logStatistics", 4, inputs);
        Arrays.stream(statistics.row(3)).forEach(deviation -> Require.positive("a deviation", deviation));
        double limit = fields.number("limit");
        return new Squash(statistics, limit == Double.POSITIVE_INFINITY ? limit : Require.positive("'limit'", limit));
    }
}
