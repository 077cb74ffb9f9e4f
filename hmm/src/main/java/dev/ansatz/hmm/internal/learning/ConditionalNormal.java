package dev.ansatz.hmm.internal.learning;

import dev.ansatz.core.DataException;
import dev.ansatz.core.linalg.Matrix;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;

/**
 * The distribution of a Gaussian's missing features m, given its observed ones o. With the deviations d from the mean
 * and the covariance Σ, it has the mean <i>Σ<sub>mo</sub> Σ<sub>oo</sub>⁻¹ d<sub>o</sub></i> and the covariance
 * <i>Σ<sub>mm</sub> − Σ<sub>mo</sub> Σ<sub>oo</sub>⁻¹ Σ<sub>om</sub></i>.
 *
 * @param observed the indices o
 * @param missing the indices m, rising
 * @param slopes Σ<sub>mo</sub> Σ<sub>oo</sub>⁻¹
 * @param covariance the covariance that remains
 */
record ConditionalNormal(int[] observed, int[] missing, Matrix slopes, Matrix covariance) {
    static ConditionalNormal of(Matrix whole, int[] observed) {
        int[] missing = IntStream.range(0, whole.rows())
                .filter(j -> Arrays.binarySearch(observed, j) < 0)
                .toArray();
        DMatrixRMaj inverse = new DMatrixRMaj(whole.select(observed, observed).toArray());
        if (!CommonOps_DDRM.invertSPD(inverse, inverse)) {
            throw new DataException("a covariance matrix could not be inverted; use option `covariance=diagonal`");
        }
        Matrix slopes =
                whole.select(missing, observed).times(Matrix.of(observed.length, observed.length, inverse::get));
        Matrix explained = slopes.times(whole.select(observed, missing));
        return new ConditionalNormal(
                observed,
                missing,
                slopes,
                Matrix.of(
                        missing.length,
                        missing.length,
                        (j, k) -> whole.get(missing[j], missing[k]) - explained.get(j, k)));
    }

    /** Replaces the missing deviations by their expected values. */
    void complete(double[] deviations) {
        for (int j = 0; j < missing.length; j++) {
            double sum = 0;
            for (int k = 0; k < observed.length; k++) {
                sum += slopes.get(j, k) * deviations[observed[k]];
            }
            deviations[missing[j]] = sum;
        }
    }
}
