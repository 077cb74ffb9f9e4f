package dev.ansatz.core.toolkit.prototype;

import java.util.function.IntPredicate;

/**
 * The responsibilities of Gaussian prototypes for a row: the softmax of −d / width over some of them.
 *
 * @param shares each prototype's share, 0 for those left out
 * @param energy −log Σ e<sup>−d / width</sup>
 */
public record Mixture(double[] shares, double energy) {
    /** Computes the responsibilities of all prototypes. */
    public static Mixture ofAll(double[] distances, double width) {
        return of(distances, width, prototype -> true);
    }

    /** Computes the responsibilities within one class. */
    public static Mixture ofClass(double[] distances, double width, Codebook codebook, int label) {
        return of(distances, width, prototype -> codebook.classOf()[prototype] == label);
    }

    /** Computes the softmax relative to the nearest prototype, whose term is then 1, so the sum cannot underflow. */
    private static Mixture of(double[] distances, double width, IntPredicate included) {
        double nearest = Double.POSITIVE_INFINITY;
        for (int k = 0; k < distances.length; k++) {
            nearest = included.test(k) ? Math.min(nearest, distances[k]) : nearest;
        }
        double[] shares = new double[distances.length];
        double sum = 0;
        for (int k = 0; k < distances.length; k++) {
            shares[k] = included.test(k) ? Math.exp((nearest - distances[k]) / width) : 0;
            sum += shares[k];
        }
        for (int k = 0; k < distances.length; k++) {
            shares[k] /= sum;
        }
        return new Mixture(shares, nearest / width - Math.log(sum));
    }
}
