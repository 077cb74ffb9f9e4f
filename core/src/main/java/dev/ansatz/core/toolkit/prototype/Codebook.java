package dev.ansatz.core.toolkit.prototype;

import java.io.Serializable;

/**
 * The class of each prototype.
 *
 * @param classOf the class of each prototype
 * @param classes the number of classes, at least two, each with a prototype
 */
public record Codebook(int[] classOf, int classes) implements Serializable {
    /** Returns the number of prototypes. */
    public int size() {
        return classOf.length;
    }

    /** Returns the nearest prototype of the class. */
    public int nearestOf(int label, double[] distances) {
        return nearest(distances, label, true);
    }

    /** Returns the nearest prototype of any other class. */
    public int nearestRival(int label, double[] distances) {
        return nearest(distances, label, false);
    }

    /** Returns the sum of the prototypes' values for each class. */
    public double[] sumByClass(double[] values) {
        double[] sums = new double[classes];
        for (int k = 0; k < classOf.length; k++) {
            sums[classOf[k]] += values[k];
        }
        return sums;
    }

    /** Returns |d⁺ − d⁻| as a cost without a gradient. Its mean sets the scale of RSLVQ's width. */
    public RowCost absoluteMargin() {
        return (distances, label, gradient) ->
                Math.abs(distances[nearestOf(label, distances)] - distances[nearestRival(label, distances)]);
    }

    private int nearest(double[] distances, int label, boolean ofThatClass) {
        int best = -1;
        for (int k = 0; k < classOf.length; k++) {
            if ((classOf[k] == label) == ofThatClass && (best < 0 || distances[k] < distances[best])) {
                best = k;
            }
        }
        return best;
    }
}
