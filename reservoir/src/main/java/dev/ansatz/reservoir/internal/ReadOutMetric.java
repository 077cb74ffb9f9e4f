package dev.ansatz.reservoir.internal;

import dev.ansatz.core.Run;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.Seeds;
import dev.ansatz.core.toolkit.math.Arithmetic;
import dev.ansatz.core.toolkit.math.Block;
import dev.ansatz.core.toolkit.math.Covariance;
import dev.ansatz.core.toolkit.math.Statistics;
import dev.ansatz.reservoir.Distance;
import java.util.stream.IntStream;

/**
 * Computes the linear map after which a {@link Distance} between read-outs is Euclidean, and the scale of distances.
 */
final class ReadOutMetric {
    private static final int SAMPLE = 1000;

    private ReadOutMetric() {}

    /** Returns M such that d² = |Δ M|² for read-outs that differ by Δ, given the mean of z zᵀ over the states z. */
    static Matrix of(Distance distance, Matrix stateMoments) {
        int size = stateMoments.rows();
        if (distance == Distance.UNIFORM) {
            return Matrix.of(size, size, (i, j) -> i != j ? 0 : i == size - 1 ? 1 : Math.sqrt(1 / 3.0));
        }
        Covariance.Spectrum spectrum = Covariance.spectrum(stateMoments.view());
        Matrix axes = spectrum.vectors();
        return Matrix.of(size, size, (i, axis) -> axes.get(axis, i) * Math.sqrt(Math.max(0, spectrum.values()[axis])))
                .times(axes, Run.defaults().withThreads(1));
    }

    /**
     * Returns the median of d² over the pairs of at most 1000 points that differ by more than rounding, or 1 if none
     * do.
     */
    static double medianSquare(Matrix points) {
        Block some = points.selectRows(Seeds.sample(points.rows(), SAMPLE, Seeds.stream(0, 0)))
                .view();
        double[] squares = IntStream.range(0, some.rows())
                .boxed()
                .flatMapToDouble(one -> IntStream.range(0, one)
                        .mapToDouble(other -> some.squaredDistance(one, some, other, Arithmetic.scalar())))
                .filter(square -> square > 1e-20)
                .toArray();
        return squares.length == 0 ? 1 : Statistics.median(squares);
    }
}
