package dev.ansatz.lvq.internal;

import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.Seeds;
import dev.ansatz.core.toolkit.math.Arithmetic;
import dev.ansatz.core.toolkit.math.Block;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Arrays;

/** Chooses the weight of the penalty against collapse. It draws towards the Euclidean distance, which may be poor. */
final class DefaultPenalty {
    private static final int SAMPLE = 100;

    /** A direction hardly varies if it has less than this share of the mean direction's variance. */
    private static final double HARDLY = 1e-3;

    /** An eigenvalue under this share of the largest is rounding error. */
    private static final double ROUNDING = 1e-13;

    private DefaultPenalty() {}

    /**
     * Returns the usual weight times the geometric over the arithmetic mean of the features' variances, to one digit.
     * If most directions hardly vary, as in smooth spectra, it is 0: a full Ω could weigh those at no cost, and the
     * penalty would bury the learned relevances under them.
     */
    static double of(double usual, boolean diagonal, TrainingRows rows) {
        if (!diagonal && mostDirectionsHardlyVary(rows)) {
            return 0;
        }
        double[] variances =
                Arrays.stream(rows.variances()).filter(variance -> variance > 0).toArray();
        double evenness =
                Math.exp(Arrays.stream(variances).map(Math::log).average().orElse(0))
                        / Arrays.stream(variances).average().orElse(1);
        return new BigDecimal(usual * evenness, new MathContext(1)).doubleValue();
    }

    /** Judges by a few rows, whose Gram matrix has the eigenvalues of their covariance however wide they are. */
    private static boolean mostDirectionsHardlyVary(TrainingRows rows) {
        Matrix all = rows.filledSample().features();
        Block few = rows.frame()
                .enter(all.selectRows(Seeds.sample(all.rows(), SAMPLE, Seeds.stream(0, 0)))
                        .view());
        Block gram = few.columns() < few.rows()
                ? Arithmetic.scalar().product(few.transposed(), few)
                : Arithmetic.scalar().product(few, few.transposed());
        double[] eigenvalues = Spectrum.of(gram, false).values();
        double[] variances = Arrays.stream(eigenvalues)
                .filter(value -> value > ROUNDING * eigenvalues[0])
                .toArray();
        return variances.length > 0
                && variances[(variances.length - 1) / 2]
                        < HARDLY * Arrays.stream(variances).average().orElseThrow();
    }
}
