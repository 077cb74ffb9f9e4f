package dev.ansatz.lvq.internal;

/**
 * Which class each prototype stands for.
 *
 * @param classOf the class of each prototype
 * @param classes the number of classes, at least two, each with a prototype
 */
public record Codebook(int[] classOf, int classes) {
    int size() {
        return classOf.length;
    }

    /** Returns the nearest prototype of the class. */
    int nearestOf(int label, double[] distances) {
        return nearest(distances, label, true);
    }

    /** Returns the nearest prototype of any other class. */
    int nearestRival(int label, double[] distances) {
        return nearest(distances, label, false);
    }

    /** Returns the sum of the prototypes' values for each class. */
    double[] sumByClass(double[] values) {
        double[] sums = new double[classes];
        for (int k = 0; k < classOf.length; k++) {
            sums[classOf[k]] += values[k];
        }
        return sums;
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
