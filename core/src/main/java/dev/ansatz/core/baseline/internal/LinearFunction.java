package dev.ansatz.core.baseline.internal;

import dev.ansatz.core.Run;
import dev.ansatz.core.baseline.RidgeModel;
import dev.ansatz.core.learn.FitReport;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.math.Arithmetic;
import dev.ansatz.core.toolkit.math.Block;
import dev.ansatz.core.toolkit.math.Frame;
import dev.ansatz.core.toolkit.math.Matrices;
import java.util.Arrays;
import java.util.List;

/**
 * The one implementation of {@link RidgeModel}: meanTarget + coefficients·(x − mean).
 *
 * @param featureNames the features
 * @param mean the mean training row
 * @param coefficients the weights
 * @param meanTarget the mean training target
 * @param penalty λ
 * @param report the options
 */
record LinearFunction(
        List<String> featureNames,
        double[] mean,
        double[] coefficients,
        double meanTarget,
        double penalty,
        FitReport report)
        implements RidgeModel {
    @Override
    public double[] weights() {
        return coefficients.clone();
    }

    @Override
    public double intercept() {
        return meanTarget - Arithmetic.scalar().dot(coefficients, 0, mean, 0, mean.length);
    }

    @Override
    public double[] predict(Matrix rows, Run run) {
        Matrices.requireUsable(rows, featureNames);
        Block centred = Matrices.centred(rows.view(), mean, 1);
        double[] predictions = new double[rows.rows()];
        Arrays.setAll(
                predictions,
                row -> meanTarget
                        + Arithmetic.scalar()
                                .dot(coefficients, 0, centred.values(), centred.start(row), coefficients.length));
        Frame.requireInReach(Arrays.stream(predictions).map(Math::abs).toArray(), 0);
        return predictions;
    }
}
