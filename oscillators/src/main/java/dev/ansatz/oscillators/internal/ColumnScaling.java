package dev.ansatz.oscillators.internal;

import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.math.Statistics;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.Optional;
import java.util.stream.IntStream;

/** Standardises columns whose spreads differ so much that they seem to have different units. */
public final class ColumnScaling {
    private static final double SPREAD_RATIO = 4;
    /** One value in this many is winsorised at either end of a column, so that an outlier does not set the spread. */
    private static final int CLIPPED = 100;

    private ColumnScaling() {}

    /** Returns the rows with each column divided by its spread, unless the spreads are alike already. */
    public static Optional<Matrix> standardised(Matrix rows) {
        double[] spreads = IntStream.range(0, rows.columns())
                .mapToDouble(column -> spread(rows.column(column)))
                .toArray();
        DoubleSummaryStatistics range =
                Arrays.stream(spreads).filter(spread -> spread > 0).summaryStatistics();
        return range.getMax() > SPREAD_RATIO * range.getMin()
                ? Optional.of(Matrix.of(
                        rows.rows(),
                        rows.columns(),
                        (row, column) -> spreads[column] > 0 ? rows.get(row, column) / spreads[column] : 0))
                : Optional.empty();
    }

    /** Returns the winsorised standard deviation, or the plain one if nearly all values are equal. */
    private static double spread(double[] values) {
        Arrays.sort(values);
        double low = values[values.length / CLIPPED];
        double high = values[values.length - 1 - values.length / CLIPPED];
        double[] shifted = Arrays.stream(values)
                .map(value -> (low < high ? Math.max(low, Math.min(high, value)) : value) - low)
                .toArray();
        return Statistics.standardDeviation(shifted).orElse(0);
    }
}
