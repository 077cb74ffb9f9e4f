package dev.ansatz.transfer.internal;

import dev.ansatz.core.Run;
import dev.ansatz.core.kernel.Kernels;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.Seeds;
import dev.ansatz.core.toolkit.math.Covariance;
import dev.ansatz.core.toolkit.math.MedianDistance;
import java.util.Arrays;
import java.util.SplittableRandom;

/**
 * The Nyström correction that the kernel form adds to the linear map: a weighted sum of Gaussian kernels around some
 * landmarks, and a constant.
 *
 * @param start the linear map whose results the Gaussians are functions of
 * @param landmarks their centres
 * @param sigma their width
 * @param weights a row for each Gaussian, then one for the constant
 */
record NystromCorrection(Matrix start, Matrix landmarks, double sigma, Matrix weights) {
    private static final int LANDMARKS = 100;

    /**
     * Returns the correction whose outputs are the Nyström features <i>k(M₀, C) K<sub>CC</sub><sup>−1/2</sup></i> and a
     * 1. M₀ holds the initial centroids, C is a sample of them, and K<sub>CC</sub> is the Gram matrix of C under the
     * kernel k.
     */
    static NystromCorrection features(Matrix start, Matrix centroids, SplittableRandom random) {
        Matrix landmarks = centroids.selectRows(Seeds.sample(centroids.rows(), LANDMARKS, random));
        double sigma = MedianDistance.of(landmarks, random);
        Covariance.Spectrum spectrum = Covariance.spectrum(
                Kernels.rbfSigma(sigma).gram(landmarks).view().copy());
        double[] values = spectrum.values();
        int kept = (int)
                Arrays.stream(values).filter(value -> value > 1e-8 * values[0]).count();
        int count = landmarks.rows();
        return new NystromCorrection(
                start,
                landmarks,
                sigma,
                Matrix.of(
                        count + 1,
                        kept + 1,
                        (i, j) -> i < count && j < kept
                                ? spectrum.vectors().get(j, i) / Math.sqrt(values[j])
                                : i == count && j == kept ? 1 : 0));
    }

    Matrix at(Matrix rows, Run run) {
        Matrix gaussians = Kernels.rbfSigma(sigma).block(rows.times(start, run), landmarks, run);
        return Matrix.of(rows.rows(), landmarks.rows() + 1, (i, j) -> j < landmarks.rows() ? gaussians.get(i, j) : 1)
                .times(weights, run);
    }
}
