package dev.ansatz.revenue.internal.feature;

import dev.ansatz.core.toolkit.math.Arithmetic;
import dev.ansatz.revenue.internal.DoubleArrays;
import dev.ansatz.revenue.internal.predictor.LogScaler;

/**
 * Rao's score test of whether a feature explains some of what a prediction μ of r has missed, under the Tweedie loss of
 * power 1.5. It takes one pass over the users, so it can sift thousands of features.
 */
final class ScoreTest {
    /** A prediction counts as at least this share of the mean, so that no single user decides. */
    private static final double FLOOR = 0.01;

    private final double[] weights;
    private final double[] residuals;
    private final double dispersion;

    ScoreTest(double[] truth, double[] predicted) {
        double floor = Math.max(Double.MIN_NORMAL, FLOOR * DoubleArrays.sum(truth) / truth.length);
        this.weights = DoubleArrays.map(predicted, mean -> Math.sqrt(Math.max(floor, mean)));
        this.residuals = DoubleArrays.of(truth.length, user -> (truth[user] - predicted[user]) / weights[user]);
        this.dispersion =
                DoubleArrays.sum(DoubleArrays.map(residuals, value -> value * value)) / DoubleArrays.sum(weights);
    }

    /** Returns the larger |z| of a straight and a U-shaped effect of the feature's logarithm. */
    double z(double[] feature) {
        double[] straight = centred(DoubleArrays.map(feature, LogScaler::signedLog));
        return Math.max(ofCentred(straight), ofCentred(centred(DoubleArrays.map(straight, Math::abs))));
    }

    /** Returns the correlation of two features' logarithms, with the users weighted as in the test. */
    double correlation(double[] one, double[] other) {
        double[] x = centred(DoubleArrays.map(one, LogScaler::signedLog));
        double[] y = centred(DoubleArrays.map(other, LogScaler::signedLog));
        return product(x, y) / Math.sqrt(product(x, x) * product(y, y));
    }

    private double product(double[] x, double[] y) {
        return DoubleArrays.sum(DoubleArrays.of(x.length, user -> weights[user] * x[user] * y[user]));
    }

    /** The variance is the larger of the model's and the observed one, since either is too small for rare features. */
    private double ofCentred(double[] feature) {
        double score = 0;
        double expected = 0;
        double observed = 0;
        for (int user = 0; user < feature.length; user++) {
            double term = feature[user] * residuals[user];
            score += term;
            observed += term * term;
            expected += dispersion * weights[user] * feature[user] * feature[user];
        }
        return expected > 0 ? Math.abs(score) / Math.sqrt(Math.max(expected, observed)) : 0;
    }

    private double[] centred(double[] values) {
        double mean = Arithmetic.scalar().dot(values, 0, weights, 0, values.length) / DoubleArrays.sum(weights);
        return DoubleArrays.map(values, value -> value - mean);
    }
}
