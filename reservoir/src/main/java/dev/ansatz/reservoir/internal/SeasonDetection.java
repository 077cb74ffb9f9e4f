package dev.ansatz.reservoir.internal;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.math3.stat.regression.SimpleRegression;
import org.apache.commons.math3.transform.DftNormalization;
import org.apache.commons.math3.transform.FastFourierTransformer;
import org.apache.commons.math3.transform.TransformType;

/** Proposes seasonal periods: the lags of the highest peaks of the autocorrelation. */
final class SeasonDetection {
    private static final int PEAKS = 4;

    /** Only the latest steps of a longer series are searched. */
    private static final int MOST_STEPS = 1 << 17;

    private SeasonDetection() {}

    /**
     * Returns rising lengths that fit twice into the longest series. The differences show a short season under a
     * wandering level, and the detrended values a long one under noise.
     */
    static int[] candidates(List<double[]> series) {
        List<double[]> latest = series.stream()
                .filter(one -> one.length > 2)
                .map(one -> Arrays.copyOfRange(one, Math.max(0, one.length - MOST_STEPS), one.length))
                .toList();
        return Stream.concat(
                        peaks(latest.stream().map(SeasonDetection::differences).toList()),
                        peaks(latest.stream().map(SeasonDetection::detrended).toList()))
                .mapToInt(lag -> lag)
                .distinct()
                .sorted()
                .toArray();
    }

    /** Returns the lags of the highest local maxima of the pooled autocorrelation that exceed those of white noise. */
    private static Stream<Integer> peaks(List<double[]> series) {
        int longest = series.stream().mapToInt(one -> one.length).max().orElse(0);
        double steps = series.stream().mapToDouble(one -> one.length).sum();
        double[] sums = new double[longest];
        for (double[] one : series) {
            double[] products = autocovariance(one);
            IntStream.range(0, one.length).forEach(lag -> sums[lag] += products[lag]);
        }
        // The largest of k autocorrelations of white noise is about √(2 ln k / n).
        return IntStream.rangeClosed(2, longest / 2)
                .filter(lag -> sums[lag] > sums[0] * Math.sqrt(2 * Math.log(lag + 4.0) / steps))
                .filter(lag -> sums[lag] >= sums[lag - 1] && isPeak(sums, lag))
                .boxed()
                .sorted(Comparator.comparingDouble(lag -> -sums[lag]))
                .limit(PEAKS);
    }

    private static boolean isPeak(double[] sums, int lag) {
        return IntStream.rangeClosed(1, Math.max(1, lag / 4))
                .allMatch(apart -> sums[lag] >= Math.max(sums[lag - apart], sums[lag + apart]));
    }

    /** Returns Σ x(t) x(t + lag) for each lag, by the Wiener–Khinchin theorem. */
    private static double[] autocovariance(double[] values) {
        int size = 4 * Integer.highestOneBit(values.length);
        double[][] parts = {Arrays.copyOf(values, size), new double[size]};
        FastFourierTransformer.transformInPlace(parts, DftNormalization.STANDARD, TransformType.FORWARD);
        Arrays.setAll(parts[0], i -> parts[0][i] * parts[0][i] + parts[1][i] * parts[1][i]);
        Arrays.fill(parts[1], 0);
        FastFourierTransformer.transformInPlace(parts, DftNormalization.STANDARD, TransformType.INVERSE);
        return parts[0];
    }

    private static double[] differences(double[] values) {
        double drift = (values[values.length - 1] - values[0]) / (values.length - 1);
        return IntStream.range(1, values.length)
                .mapToDouble(step -> values[step] - values[step - 1] - drift)
                .toArray();
    }

    private static double[] detrended(double[] values) {
        SimpleRegression line = new SimpleRegression();
        IntStream.range(0, values.length).forEach(step -> line.addData(step, values[step]));
        return IntStream.range(0, values.length)
                .mapToDouble(step -> values[step] - line.predict(step))
                .toArray();
    }
}
