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
 * The one implementation of {@link RidgeModel}: level + slopes·(x − mean).
 *
 * @param featureNames the features
 * @param mean the mean training row
 * @param slopes the weights
 * @param level the mean training target
 * @param penalty λ
 * @param report the options
 */
record LinearFunction(
        List<String> featureNames, double[] mean, double[] slopes, double level, double penalty, FitReport report)
        implements RidgeModel {
    @Override
    public double[] weights() {
        return slopes.clone();
    }

    @Override
    public double intercept() {
        return level - Arithmetic.scalar().dot(slopes, 0, mean, 0, mean.length);
    }

    @Override
    public double[] predict(Matrix rows, Run run) {
        Matrices.requireUsable(rows, featureNames);
        Block centred = Matrices.centred(rows.view(), mean, 1);
        double[] predictions = new double[rows.rows()];
        Arrays.setAll(
                predictions,
                row -> level + Arithmetic.scalar().dot(slopes, 0, centred.values(), centred.start(row), slopes.length));
        Frame.requireInReach(Arrays.stream(predictions).map(Math::abs).toArray(), 0);
        return predictions;
    }
}
