package dev.ansatz.reservoir.internal;

import dev.ansatz.core.linalg.Matrix;
import java.util.stream.IntStream;
import java.util.Arrays;

/** Fills the missing values of a series that is known as a whole. */
final class MissingValues {
    private MissingValues() {}

    /** Returns each column of a series, {@link #interpolated}. */
    static double[][] interpolatedColumns(Matrix series) {
        return IntStream.range(0, series.columns())
                .mapToObj(channel -> interpolated(series.column(channel)))
                .toArray(double[][]::new);
    }

    /** Returns a copy with straight lines across NaN. The ends repeat the nearest value, or are 0 if there is none. */
    static double[] interpolated(double[] values) {
        double[] filled = values.clone();
        int last = -1;
        for (int step = 0; step < values.length; step++) {
            if (!Double.isNaN(values[step])) {
                for (int between = last + 1; between < step; between++) {
                    filled[between] = last < 0
                            ? values[step]
                            : values[last] + (values[step] - values[last]) * (between - last) / (step - last);
                }
                last = step;
            }
        }
        Arrays.fill(filled, last + 1, filled.length, last < 0 ? 0 : values[last]);
        return filled;
    }
}
