package dev.ansatz.hmm;

import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.core.toolkit.Require;
import java.util.List;
import java.util.function.IntFunction;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/**
 * A normal distribution in each state. With the mean μ and the covariance Σ = LLᵀ, the log-density of x is <i>−½
 * (|L⁻¹(x − μ)|² + ln det 2πΣ)</i>.
 */
public final class GaussianEmissions implements Emissions {
    private final Matrix means;
    private final Covariance shape;
    private final List<Normal> normals;

    private GaussianEmissions(Matrix means, Covariance shape, int spreads, IntFunction<Normal> normal) {
        Require.atLeast("the number of means", 1, means.rows() * means.columns());
        if (spreads != means.rows()) {
            throw new IllegalArgumentException("there are " + Messages.count(means.rows(), "mean")
                    + ", but variances for " + Messages.count(spreads, "state"));
        }
        this.means = means;
        this.shape = shape;
        this.normals = IntStream.range(0, means.rows()).mapToObj(normal).toList();
    }

    /** Takes a row of means and a row of variances for each state. */
    public static GaussianEmissions diagonal(Matrix means, Matrix variances) {
        return new GaussianEmissions(
                means,
                Covariance.DIAGONAL,
                variances.rows(),
                state -> Normal.independent(means.row(state), variances.row(state)));
    }

    /** Takes a row of means and a symmetric, positive definite covariance matrix for each state. */
    public static GaussianEmissions full(Matrix means, List<Matrix> covariances) {
        return new GaussianEmissions(
                means,
                Covariance.FULL,
                covariances.size(),
                state -> Normal.correlated(means.row(state), covariances.get(state)));
    }

    /** Returns a row of means for each state. */
    public Matrix means() {
        return means;
    }

    /** Returns a row of variances for each state. */
    public Matrix variances() {
        return Matrix.of(states(), dimension(), (state, j) -> normals.get(state).covariance(j, j));
    }

    /** Returns a state's covariance matrix. */
    public Matrix covariance(int state) {
        return Matrix.of(dimension(), dimension(), normals.get(state)::covariance);
    }

    /** Tells whether the features may be correlated within a state. */
    public Covariance shape() {
        return shape;
    }

    @Override
    public int states() {
        return means.rows();
    }

    @Override
    public int dimension() {
        return means.columns();
    }

    @Override
    public int parameters() {
        return states()
                * (dimension() + (shape == Covariance.FULL ? dimension() * (dimension() + 1) / 2 : dimension()));
    }

    @Override
    public void logDensities(double[] values, int from, double[] target) {
        for (int state = 0; state < normals.size(); state++) {
            target[state] = logDensity(state, values, from);
        }
    }

    @Override
    public void marginalLogDensities(double[] values, int from, double[] target) {
        for (int state = 0; state < normals.size(); state++) {
            target[state] = marginalLogDensity(state, values, from);
        }
    }

    @Override
    public double[] sample(int state, RandomGenerator random) {
        return normals.get(state).sample(random);
    }

    double logDensity(int state, double[] values, int from) {
        return normals.get(state).logDensity(values, from);
    }

    double marginalLogDensity(int state, double[] values, int from) {
        return normals.get(state).marginalLogDensity(values, from);
    }
}
