package dev.ansatz.core.model;

import dev.ansatz.core.Run;
import dev.ansatz.core.data.FeatureSpace;
import dev.ansatz.core.data.UnlabeledData;
import dev.ansatz.core.learn.FitReport;
import dev.ansatz.core.learn.VectorTransformer;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.spi.Fields;
import dev.ansatz.core.spi.ModelFormat;
import dev.ansatz.core.toolkit.Require;
import dev.ansatz.core.toolkit.math.Matrices;
import dev.ansatz.core.toolkit.math.SparseRows;
import java.util.Arrays;
import java.util.List;

/**
 * Multiplies each feature by its inverse document frequency, 1 + ln((1 + n) / (1 + m)) if m of n training rows are not
 * 0 in it, and then gives each row length 1. Zeros stay zeros. Salton and Buckley (1988), <cite>Term-weighting
 * approaches in automatic text retrieval</cite>.
 *
 * @param featureNames the features
 * @param weights their inverse document frequencies
 */
record TfIdf(List<String> featureNames, double[] weights) implements VectorTransformer {
    static final ModelFormat<TfIdf> FORMAT =
            ModelFormat.of("tf-idf", 1, TfIdf.class, TfIdf::write, (fields, report) -> read(fields));

    static TfIdf fit(UnlabeledData rows) {
        double[] weights = new double[rows.features().columns()];
        for (int feature : rows.features().sparseView().indices()) {
            weights[feature]++;
        }
        Arrays.setAll(weights, j -> 1 + Math.log((1.0 + rows.size()) / (1 + weights[j])));
        return new TfIdf(rows.space().names(), weights);
    }

    @Override
    public Matrix transform(Matrix rows, Run run) {
        Matrices.requireUsable(rows, featureNames);
        SparseRows given = rows.sparseView();
        double[] values = given.values().clone();
        for (int row = 0; row < given.rows(); row++) {
            weigh(values, given.indices(), given.starts()[row], given.starts()[row + 1]);
        }
        SparseRows weighted = new SparseRows(given.starts(), given.indices(), values, given.columns());
        return rows.isSparse() ? Matrix.wrap(weighted) : Matrix.wrap(weighted.dense());
    }

    /** Weighs one row in place. It is divided by its largest value first, so that no square overflows. */
    private void weigh(double[] values, int[] features, int from, int to) {
        double largest = 0;
        for (int i = from; i < to; i++) {
            largest = Math.max(largest, Math.abs(values[i]));
        }
        double square = 0;
        for (int i = from; i < to; i++) {
            values[i] = values[i] / largest * weights[features[i]];
            square += values[i] * values[i];
        }
        double length = Math.sqrt(square);
        for (int i = from; i < to; i++) {
            values[i] /= length;
        }
    }

    @Override
    public boolean takesSparse() {
        return true;
    }

    @Override
    public FeatureSpace outputSpace(FeatureSpace input) {
        return input;
    }

    @Override
    public FitReport report() {
        return FitReport.notFitted();
    }

    private Fields write() {
        return Fields.empty().with("features", featureNames).with("weights", weights);
    }

    private static TfIdf read(Fields fields) {
        List<String> names = fields.names("features");
        double[] weights = fields.numbers("weights", names.size());
        Arrays.stream(weights).forEach(weight -> Require.positive("each of 'weights'", weight));
        return new TfIdf(names, weights);
    }
}
