package dev.ansatz.hmm;

import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.core.toolkit.Require;
import dev.ansatz.core.toolkit.math.Arithmetic;
import dev.ansatz.hmm.internal.MissingPatterns;
import java.util.Arrays;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.decomposition.TriangularSolver_DDRM;
import org.ejml.dense.row.factory.DecompositionFactory_DDRM;
import org.ejml.interfaces.decomposition.CholeskyDecomposition_F64;

/**
 * A multivariate normal distribution, with the mean μ and the covariance LLᵀ. For independent features only the
 * diagonals of the matrices are stored.
 */
final class Normal {
    private final double[] mean;
    private final boolean correlated;
    private final double[] covariance;

    /** The inverse Cholesky factor L⁻¹, row by row. */
    private final double[] whitener;

    private final double logNormalizer;

    private final MissingPatterns<Normal> marginals = new MissingPatterns<>(this::marginal);

    private Normal(double[] mean, boolean correlated, double[] covariance, double[] whitener) {
        Arrays.stream(mean).forEach(value -> Require.finite("a mean", value));
        this.mean = mean;
        this.correlated = correlated;
        this.covariance = covariance;
        this.whitener = whitener;
        this.logNormalizer = IntStream.range(0, mean.length)
                .mapToDouble(j -> Math.log(whitener[diagonal(j)] / Math.sqrt(2 * Math.PI)))
                .sum();
    }

    static Normal independent(double[] mean, double[] variances) {
        if (variances.length != mean.length) {
            throw new IllegalArgumentException("a state has " + Messages.count(mean.length, "mean") + " but "
                    + Messages.count(variances.length, "variance"));
        }
        return new Normal(
                mean,
                false,
                variances,
                Arrays.stream(variances)
                        .map(variance -> 1 / Math.sqrt(Require.positive("a variance", variance)))
                        .toArray());
    }

    static Normal correlated(double[] mean, Matrix covariance) {
        int size = mean.length;
        boolean square = covariance.rows() == size && covariance.columns() == size;
        CholeskyDecomposition_F64<DMatrixRMaj> cholesky = DecompositionFactory_DDRM.chol(size, true);
        if (!square || !isSymmetric(covariance) || !cholesky.decompose(new DMatrixRMaj(covariance.toArray()))) {
            throw new IllegalArgumentException(
                    "a covariance matrix must be " + size + " x " + size + ", symmetric and positive definite");
        }
        double[] lower = cholesky.getT(null).getData();
        TriangularSolver_DDRM.invertLower(lower, size);
        return new Normal(mean, true, covariance.view().values(), lower);
    }

    double covariance(int one, int other) {
        if (correlated) {
            return covariance[one * mean.length + other];
        }
        return one == other ? covariance[one] : 0;
    }

    double logDensity(double[] values, int from) {
        double square = 0;
        for (int j = 0; j < mean.length; j++) {
            double white = whitener[diagonal(j)] * (values[from + j] - mean[j]);
            for (int k = 0; correlated && k < j; k++) {
                white += whitener[j * mean.length + k] * (values[from + k] - mean[k]);
            }
            square += white * white;
        }
        // An overflow on the way may have left NaN.
        return square < Double.MAX_VALUE ? logNormalizer - square / 2 : Double.NEGATIVE_INFINITY;
    }

    /** Returns the log-density of the values that are not NaN, of which there is at least one. */
    double marginalLogDensity(double[] values, int from) {
        if (correlated) {
            double[] seen = new double[mean.length];
            int count = 0;
            for (int j = 0; j < mean.length; j++) {
                if (!Double.isNaN(values[from + j])) {
                    seen[count++] = values[from + j];
                }
            }
            return marginals.of(values, from, mean.length).logDensity(seen, 0);
        }
        double square = 0;
        double logScale = logNormalizer;
        for (int j = 0; j < mean.length; j++) {
            if (Double.isNaN(values[from + j])) {
                logScale -= Math.log(whitener[j] / Math.sqrt(2 * Math.PI));
            } else {
                double white = whitener[j] * (values[from + j] - mean[j]);
                square += white * white;
            }
        }
        return logScale - square / 2;
    }

    /** Draws a point x, by solving L⁻¹(x − μ) = standard normal noise with forward substitution. */
    double[] sample(RandomGenerator random) {
        double[] offset = new double[mean.length];
        for (int j = 0; j < mean.length; j++) {
            double earlier = correlated ? Arithmetic.scalar().dot(whitener, j * mean.length, offset, 0, j) : 0;
            offset[j] = (random.nextGaussian() - earlier) / whitener[diagonal(j)];
        }
        Arrays.setAll(offset, j -> mean[j] + offset[j]);
        return offset;
    }

    private Normal marginal(int[] features) {
        return correlated(
                Arrays.stream(features).mapToDouble(j -> mean[j]).toArray(),
                Matrix.of(features.length, features.length, (j, k) -> covariance(features[j], features[k])));
    }

    private int diagonal(int j) {
        return correlated ? j * mean.length + j : j;
    }

    private static boolean isSymmetric(Matrix matrix) {
        return IntStream.range(0, matrix.rows())
                .allMatch(i -> IntStream.rangeClosed(0, i)
                        .allMatch(j -> Math.abs(matrix.get(i, j) - matrix.get(j, i))
                                <= 1e-9 * Math.sqrt(matrix.get(i, i)) * Math.sqrt(matrix.get(j, j))));
    }
}
