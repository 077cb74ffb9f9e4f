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
    public boolean takesSparse() {
        return true;
    }

    @Override
    public double[] predict(Matrix rows, Run run) {
        Matrices.requireUsable(rows, featureNames);
        double[] predictions = Arrays.stream(deviations(rows, run))
                .map(deviation -> meanTarget + deviation)
                .toArray();
        Frame.requireInReach(Arrays.stream(predictions).map(Math::abs).toArray(), 0);
        return predictions;
    }

    private double[] deviations(Matrix rows, Run run) {
        Block column = Block.of(coefficients, 0, coefficients.length, 1);
        if (rows.isSparse()) {
            return Matrices.centredTimes(rows, mean, Matrix.wrap(column), run).column(0);
        }
        Block centred = Matrices.centred(rows.view(), mean, 1);
        double[] deviations = new double[rows.rows()];
        Arrays.setAll(
                deviations,
                row -> Arithmetic.scalar().dot(coefficients, 0, centred.values(), centred.start(row), mean.length));
        return deviations;
    }
}
