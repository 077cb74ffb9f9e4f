package dev.ansatz.core.model;

import dev.ansatz.core.toolkit.math.LogSum;
import dev.ansatz.core.toolkit.solve.Objective;
import java.util.Arrays;
import java.util.List;

/**
 * The mean log loss of a {@link Calibration}, as a function of the classes' intercepts and then the slope. Each of n
 * rows counts as (n + 1)/(n + 2) of its class, so that separable scores give a finite slope and no probability of
 * exactly 0. Platt (1999) takes each class's own n, which makes the probabilities of many small classes too timid.
 */
final class SmoothedLogLoss implements Objective {
    private final List<double[]> evidence;
    private final int[] truth;
    private final int[] counts;

    SmoothedLogLoss(List<double[]> evidence, int[] truth, int classes) {
        this.evidence = evidence;
        this.truth = truth.clone();
        this.counts = new int[classes];
        Arrays.stream(truth).forEach(c -> counts[c]++);
    }

    @Override
    public double evaluate(double[] point, double[] gradient) {
        int classes = counts.length;
        Arrays.fill(gradient, 0);
        double[] logits = new double[classes];
        double loss = 0;
        for (int row = 0; row < truth.length; row++) {
            double[] values = evidence.get(row);
            Arrays.setAll(logits, c -> point[classes] * values[c] + point[c]);
            double total = LogSum.of(logits, 0, classes);
            for (int c = 0; c < classes; c++) {
                double target = target(truth[row], c);
                double error = (Math.exp(logits[c] - total) - target) / truth.length;
                loss += target * (total - logits[c]);
                gradient[c] += error;
                gradient[classes] += error * values[c];
            }
        }
        return loss / truth.length;
    }

    /** Returns the best point whose slope is 0. */
    double[] withoutEvidence() {
        double[] point = new double[counts.length + 1];
        for (int c = 0; c < counts.length; c++) {
            for (int own = 0; own < counts.length; own++) {
                point[c] += counts[own] * target(own, c);
            }
            point[c] = Math.log(point[c] / truth.length);
        }
        return point;
    }

    private double target(int own, int c) {
        double doubt = 1.0 / (truth.length + 2);
        return c == own ? 1 - doubt : doubt / (counts.length - 1);
    }
}
