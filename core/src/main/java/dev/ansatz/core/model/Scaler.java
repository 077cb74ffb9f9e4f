package dev.ansatz.core.model;

import dev.ansatz.core.DataException;
import dev.ansatz.core.Run;
import dev.ansatz.core.data.FeatureSpace;
import dev.ansatz.core.data.UnlabeledData;
import dev.ansatz.core.internal.Require;
import dev.ansatz.core.internal.Words;
import dev.ansatz.core.internal.arithmetic.Block;
import dev.ansatz.core.internal.numeric.Matrices;
import dev.ansatz.core.learn.FitReport;
import dev.ansatz.core.learn.VectorTransformer;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.spi.Fields;
import dev.ansatz.core.spi.ModelFormat;
import java.util.Arrays;
import java.util.List;

/**
 * Standardises each feature: (value − mean) / scale.
 *
 * @param featureNames the features
 * @param means their training means
 * @param scales their training standard deviations, or something harmless for a constant feature
 */
record Scaler(List<String> featureNames, double[] means, double[] scales) implements VectorTransformer {
    static final ModelFormat<Scaler> FORMAT =
            ModelFormat.of("standard-scaler", 1, Scaler.class, Scaler::write, (fields, report) -> read(fields));

    /** A feature whose values differ by less than this share of their size differs only by rounding. */
    private static final double ROUNDING = 4e-15;

    static Scaler fit(UnlabeledData data) {
        Block rows = Matrices.view(data.features());
        double[] means = Matrices.meanRow(rows);
        // Deviations are measured against the largest one, so that their squares neither overflow nor underflow.
        double[] largest = new double[means.length];
        for (int row = 0; row < rows.rows(); row++) {
            for (int j = 0; j < means.length; j++) {
                largest[j] = Math.max(largest[j], Math.abs(rows.get(row, j) - means[j]));
            }
        }
        double[] squares = new double[means.length];
        for (int row = 0; row < rows.rows(); row++) {
            for (int j = 0; j < means.length; j++) {
                double share = (rows.get(row, j) - means[j]) / largest[j];
                squares[j] += share * share;
            }
        }
        double[] scales = new double[means.length];
        for (int j = 0; j < means.length; j++) {
            if (!Double.isFinite(largest[j])) {
                throw new DataException(
                        "the values of " + Words.quote(data.space().names().get(j))
                                + " are too large to compute with; divide them by a constant");
            }
            scales[j] = scale(means[j], largest[j], squares[j] / rows.rows());
        }
        return new Scaler(data.space().names(), means, scales);
    }

    /** Fits to rows in which a value far outside the central 90 % of its feature is replaced by the median. */
    static Scaler fitRobustly(UnlabeledData data) {
        Block tamed = Matrices.view(data.features()).copy();
        for (int j = 0; j < tamed.columns(); j++) {
            double[] sorted = Arrays.stream(data.features().column(j)).sorted().toArray();
            double low = sorted[sorted.length / 20];
            double high = sorted[sorted.length - 1 - sorted.length / 20];
            double reach = high > low ? 3 * (high - low) : Double.POSITIVE_INFINITY;
            for (int row = 0; row < tamed.rows(); row++) {
                if (tamed.get(row, j) < low - reach || tamed.get(row, j) > high + reach) {
                    tamed.set(row, j, sorted[sorted.length / 2]);
                }
            }
        }
        return fit(UnlabeledData.of(Matrices.freeze(tamed), data.space()));
    }

    private static double scale(double mean, double largestDeviation, double relativeVariance) {
        if (largestDeviation < Double.MIN_NORMAL) {
            return 1;
        }
        if (largestDeviation <= ROUNDING * Math.abs(mean)) {
            return Math.max(1, Math.abs(mean));
        }
        return largestDeviation * Math.sqrt(relativeVariance);
    }

    @Override
    public Matrix transform(Matrix rows, Run run) {
        Matrices.requireUsable(rows, featureNames);
        return Matrix.of(rows.rows(), means.length, (row, j) -> (rows.get(row, j) - means[j]) / scales[j]);
    }

    @Override
    public FeatureSpace outputSpace(FeatureSpace input) {
        return input.standardized(means, scales);
    }

    @Override
    public FitReport report() {
        return FitReport.notFitted();
    }

    private Fields write() {
        return Fields.empty()
                .with("features", featureNames)
                .with("means", means)
                .with("scales", scales);
    }

    private static Scaler read(Fields fields) {
        List<String> names = fields.names("features");
        double[] scales = fields.numbers("scales", names.size());
        Arrays.stream(scales).forEach(scale -> Require.positive("each of 'scales'", scale));
        return new Scaler(names, fields.numbers("means", names.size()), scales);
    }
}
