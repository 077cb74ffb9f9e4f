package dev.ansatz.hmm.internal.learning;

import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.math.LogSum;
import dev.ansatz.hmm.internal.StochasticRows;
import java.util.Arrays;

/**
 * The maximum-likelihood estimate of a reversible transition matrix from transition counts c. The symmetric fluxes x
 * are the fixed point of <i>x<sub>ij</sub> = (c<sub>ij</sub> + c<sub>ji</sub>) / (c<sub>i</sub>/x<sub>i</sub> +
 * c<sub>j</sub>/x<sub>j</sub>)</i>, where one index means the sum of a row. Prinz and others (2011), <cite>Markov
 * models of molecular kinetics</cite>.
 */
final class ReversibleEstimator {
    private static final int MOST_ROUNDS = 20_000;
    private static final double TOLERANCE = 1e-12;

    private ReversibleEstimator() {}

    static Matrix estimate(Matrix counts) {
        int states = counts.rows();
        double[] leaving = StochasticRows.rowSums(counts);
        double[][] both = Matrix.of(states, states, (i, j) -> counts.get(i, j) + counts.get(j, i))
                .toArray();
        // c_i / x_i, which is near 1 from the start where the counts are nearly symmetric.
        double[] ratios = Arrays.stream(leaving).map(count -> count > 0 ? 1 : 0).toArray();
        for (int round = 0; round < MOST_ROUNDS && improve(ratios, both, leaving) > TOLERANCE; round++) {
            // Only the proportions of the ratios count, and they must not drift out of range.
            double largest = LogSum.largest(ratios, 0, states);
            Arrays.setAll(ratios, i -> ratios[i] / largest);
        }
        Matrix fluxes = Matrix.of(states, states, (i, j) -> flux(both[i][j], ratios[i] + ratios[j]));
        return StochasticRows.normalize(fluxes, Matrix.of(states, states, (i, j) -> i == j ? 1 : 0));
    }

    /** Updates each ratio in turn, and returns the largest relative change. */
    private static double improve(double[] ratios, double[][] both, double[] leaving) {
        double change = 0;
        for (int i = 0; i < ratios.length; i++) {
            double fluxes = 0;
            for (int j = 0; j < ratios.length; j++) {
                fluxes += flux(both[i][j], ratios[i] + ratios[j]);
            }
            if (ratios[i] > 0 && fluxes > 0) {
                change = Math.max(change, Math.abs(leaving[i] / fluxes / ratios[i] - 1));
                ratios[i] = leaving[i] / fluxes;
            }
        }
        return change;
    }

    private static double flux(double count, double ratios) {
        return count / Math.max(ratios, 1e-200);
    }
}
