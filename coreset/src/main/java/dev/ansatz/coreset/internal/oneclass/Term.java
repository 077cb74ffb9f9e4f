package dev.ansatz.coreset.internal.oneclass;

import java.io.Serializable;

/**
 * One function that g is a sum of. For a row it is the Gaussian k(x, z) around it. For a knot it is that Gaussian's
 * signed slope, <i>s k(x, z) (x<sub>j</sub> − z<sub>j</sub>) / σ</i>.
 *
 * @param point z
 * @param feature j, for a knot
 * @param sign s for a knot, and 0 for a row
 * @param row which training row it is, or −1 for a knot
 */
record Term(double[] point, int feature, int sign, int row) implements Serializable {
    /** Beyond this many squared widths a Gaussian is 0, and a distance may have overflowed. */
    private static final double OUT_OF_REACH = 1400;

    static Term ofRow(double[] point, int row) {
        return new Term(point, 0, 0, row);
    }

    static Term ofKnot(double[] point, int feature, int sign) {
        return new Term(point, feature, sign, -1);
    }

    boolean isKnot() {
        return sign != 0;
    }

    private double valueAt(double[] x, double sigma) {
        double gaussian = gaussianAt(x, sigma);
        return isKnot() && gaussian > 0 ? gaussian * lean(x, sigma) : gaussian;
    }

    /** Returns what the Gaussian is multiplied by: 1 for a row. */
    double factorAt(double[] x, double sigma) {
        return isKnot() ? lean(x, sigma) : 1;
    }

    /** Returns the inner product in feature space: an entry of K, B or H. */
    double times(Term other, double sigma) {
        if (!other.isKnot()) {
            return valueAt(other.point, sigma);
        }
        if (!isKnot()) {
            return other.valueAt(point, sigma);
        }
        double gaussian = gaussianAt(other.point, sigma);
        double parallel = feature == other.feature ? sign * other.sign : 0;
        return gaussian == 0 ? 0 : gaussian * (parallel + lean(other.point, sigma) * other.lean(point, sigma));
    }

    private double lean(double[] x, double sigma) {
        return sign * (x[feature] - point[feature]) / sigma;
    }

    private double gaussianAt(double[] x, double sigma) {
        double square = squaredWidths(point, x, sigma);
        return square < OUT_OF_REACH ? Math.exp(-square / 2) : 0;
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
