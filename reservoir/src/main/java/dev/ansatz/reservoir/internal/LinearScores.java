package dev.ansatz.reservoir.internal;

import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.spi.Fields;
import dev.ansatz.core.toolkit.math.Arithmetic;
import dev.ansatz.core.toolkit.math.Block;
import java.util.Arrays;

/**
 * The score of each class for the features x: its prior plus w · (x − centres).
 *
 * @param centres the features' means in training
 * @param coefficients a row w for each class
 * @param priors each class's share of the training series
 */
record LinearScores(double[] centres, Matrix coefficients, double[] priors) {
    static LinearScores read(Fields fields, int dimension, int classes) {
        return new LinearScores(
                fields.numbers("centres", dimension),
                fields.matrix("coefficients", classes, dimension),
                fields.numbers("shares", classes));
    }

    Fields write() {
        return Fields.empty().with("shares", priors).with("centres", centres).with("coefficients", coefficients);
    }

    double[] of(double[] features) {
        double[] centred = new double[features.length];
        Arrays.setAll(centred, j -> features[j] - centres[j]);
        Block rows = coefficients.view();
        double[] scores = new double[priors.length];
        Arrays.setAll(
                scores,
                label -> priors[label]
                        + Arithmetic.scalar().dot(centred, 0, rows.values(), rows.start(label), centred.length));
        return scores;
    }

    /** Returns what a value of one feature adds to a class's score. */
    double term(int label, int feature, double value) {
        return coefficients.get(label, feature) * (value - centres[feature]);
    }
}
