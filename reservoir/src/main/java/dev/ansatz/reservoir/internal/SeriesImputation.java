package dev.ansatz.reservoir.internal;

import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.Messages;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** Masks wild values and interpolates missing ones, in a series that is known as a whole. */
final class SeriesImputation {
    /** A value is wild if it lies this many times the range of all others away from them. */
    static final double WILD = 20;

    private static final int FEWEST_VALUES = 20;

    private SeriesImputation() {}

    /**
     * Returns the series with NaN for each wild value, such as −9999 for "no reading". Only a channel's very lowest or
     * highest value can be one, and only if it is rare, so that real spikes, which vary, are kept.
     */
    static List<Matrix> withoutWild(List<Matrix> series, List<String> names, Consumer<String> notices) {
        double[][] kept = IntStream.range(0, names.size())
                .mapToObj(channel -> {
                    double[] sorted = series.stream()
                            .flatMapToDouble(one -> Arrays.stream(one.column(channel)))
                            .filter(value -> !Double.isNaN(value))
                            .sorted()
                            .toArray();
                    double[] range = plausibleRange(sorted);
                    long wild = Arrays.stream(sorted)
                            .filter(value -> value < range[0] || value > range[1])
                            .count();
                    if (wild > 0) {
                        notices.accept(Messages.quote(names.get(channel)) + " has " + Messages.count(wild, "value")
                                + " far beyond all others, taken as missing");
                    }
                    return range;
                })
                .toArray(double[][]::new);
        return series.stream()
                .map(one -> Matrix.of(one.rows(), one.columns(), (step, channel) -> {
                    double value = one.get(step, channel);
                    return value < kept[channel][0] || value > kept[channel][1] ? Double.NaN : value;
                }))
                .toList();
    }

    /** Returns the bounds beyond which a value is wild. They are infinite if the values are too few to tell. */
    private static double[] plausibleRange(double[] sorted) {
        double[] range = {Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY};
        double[] inner = Arrays.stream(sorted)
                .filter(value -> value != sorted[0] && value != sorted[sorted.length - 1])
                .toArray();
        if (inner.length >= FEWEST_VALUES && inner[0] < inner[inner.length - 1]) {
            double margin = WILD * (inner[inner.length - 1] - inner[0]);
            int rare = sorted.length / 20;
            range[0] = sorted[rare] > sorted[0] ? inner[0] - margin : range[0];
            range[1] = sorted[sorted.length - 1 - rare] < sorted[sorted.length - 1]
                    ? inner[inner.length - 1] + margin
                    : range[1];
        }
        return range;
    }

    /** Returns each column of a series, {@link #interpolated}. */
    static double[][] interpolatedColumns(Matrix series) {
        return IntStream.range(0, series.columns())
                .mapToObj(channel -> interpolated(series.column(channel)))
                .toArray(double[][]::new);
    }

    /**
     * Returns a copy in which missing values are interpolated linearly. At the ends they take the nearest value, or 0
     * if there is none.
     */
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
