package dev.ansatz.coreset.internal.oneclass;

import java.io.Serializable;

/**
 * One term of the normality g. For a row z it is the Gaussian k(x, z) of width σ. For a knot z with the feature j and
 * the sign s, it is that Gaussian's signed derivative, <i>s k(x, z) (x<sub>j</sub> − z<sub>j</sub>) / σ</i>.
 *
 * @param point z
 * @param feature j, for a knot
 * @param sign s for a knot, and 0 for a row
 * @param row which training row it is, or −1 for a knot
 */
record KernelTerm(double[] point, int feature, int sign, int row) implements Serializable {
    /** The squared distance in widths beyond which a Gaussian is taken as 0. A larger one may have overflowed. */
    private static final double UNDERFLOW = 1400;

    static KernelTerm ofRow(double[] point, int row) {
        return new KernelTerm(point, 0, 0, row);
    }

    static KernelTerm ofKnot(double[] point, int feature, int sign) {
        return new KernelTerm(point, feature, sign, -1);
    }

    boolean isKnot() {
        return sign != 0;
    }

    private double valueAt(double[] x, double sigma) {
        double gaussian = gaussianAt(x, sigma);
        return isKnot() && gaussian > 0 ? gaussian * signedDistance(x, sigma) : gaussian;
    }

    /** Returns what the Gaussian is multiplied by: 1 for a row. */
    double factorAt(double[] x, double sigma) {
        return isKnot() ? signedDistance(x, sigma) : 1;
    }

    /** Returns the inner product in feature space: a value of the kernel, or of its first or second derivative. */
    double times(KernelTerm other, double sigma) {
        if (!other.isKnot()) {
            return valueAt(other.point, sigma);
        }
        if (!isKnot()) {
            return other.valueAt(point, sigma);
        }
        double gaussian = gaussianAt(other.point, sigma);
        double parallel = feature == other.feature ? sign * other.sign : 0;
        return gaussian == 0
                ? 0
                : gaussian * (parallel + signedDistance(other.point, sigma) * other.signedDistance(point, sigma));
    }

    private double signedDistance(double[] x, double sigma) {
        return sign * (x[feature] - point[feature]) / sigma;
    }

    private double gaussianAt(double[] x, double sigma) {
        double square = squaredWidths(point, x, sigma);
        return square < UNDERFLOW ? Math.exp(-square / 2) : 0;
    }

    /** Returns the squared distance of two points, in widths. */
    static double squaredWidths(double[] point, double[] x, double sigma) {
        double perWidth = 1 / sigma;
        double square = 0;
        for (int j = 0; j < point.length; j++) {
            double widths = (x[j] - point[j]) * perWidth;
            square += widths * widths;
        }
        return square;
    }
}
