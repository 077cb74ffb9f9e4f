package dev.ansatz.coreset.internal.oneclass;

import dev.ansatz.core.Run;
import dev.ansatz.core.internal.Require;
import dev.ansatz.core.internal.numeric.Matrices;
import dev.ansatz.core.linalg.Matrix;
import java.io.Serializable;
import java.util.Arrays;

/**
 * Where normal ends.
 *
 * @param normality g
 * @param rho the level of g that scores 0
 * @param threshold the largest score that is normal
 */
record Boundary(Expansion normality, double rho, double threshold) implements Serializable {
    double score(double g) {
        return 1 - g / rho;
    }

    double[] scores(Matrix rows, Run run) {
        double[] scores = normality.at(Matrices.view(rows), run);
        Arrays.setAll(scores, row -> score(scores[row]));
        return scores;
    }

    Boundary withThreshold(double moved) {
        return new Boundary(normality, rho, Require.finite("the threshold", moved));
    }
}
