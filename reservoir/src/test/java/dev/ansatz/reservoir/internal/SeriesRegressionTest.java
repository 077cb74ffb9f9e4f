package dev.ansatz.reservoir.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.ansatz.core.Run;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.testing.Samples;
import dev.ansatz.core.toolkit.math.Block;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.apache.commons.math3.linear.LUDecomposition;
import org.apache.commons.math3.linear.MatrixUtils;
import org.apache.commons.math3.linear.RealMatrix;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SeriesRegressionTest {
    private static final int FEATURES = 60;

    @Test
    void theSampleHasEveryClassInProportion() {
        int[] labels = IntStream.range(0, 10_000)
                .map(row -> row < 8 ? 0 : row < 2500 ? 1 : 2)
                .toArray();
        int[] counts = new int[3];
        IntStream.of(SeriesFit.stratifiedSample(labels)).distinct().forEach(row -> counts[labels[row]]++);

        assertThat(counts).containsExactly(5, 99, 296);
        assertThat(SeriesFit.stratifiedSample(new int[] {1, 0, 1})).containsExactly(0, 1, 2);
    }

    @ParameterizedTest
    @CsvSource({"40, 1e-6", "600, 5e-3"})
    void conjugateGradientsReachTheLeastPenalisedError(int count, double tolerance) {
        Matrix rows = features(count, 1);
        Matrix targets = targets(rows, 0.3);
        Matrix sample = rows.selectRows(IntStream.range(0, 40).toArray());
        List<float[]> stored = IntStream.range(0, count)
                .mapToObj(row -> {
                    float[] values = new float[FEATURES];
                    IntStream.range(0, FEATURES).forEach(j -> values[j] = (float) rows.get(row, j));
                    return values;
                })
                .toList();

        Block found = new ConjugateRidge(
                        stored, sample.view(), sample.times(sample.transposed()).view(), 0.01, Run.defaults())
                .solve(targets.view())
                .coefficients();

        RealMatrix x = real(rows);
        RealMatrix y = real(targets);
        double least = penalisedError(x, y, solve(system(x, 0.01), x.transpose().multiply(y)));
        assertThat(penalisedError(x, y, real(Matrix.wrap(found)).transpose()))
                .isCloseTo(least, within(tolerance * least));
    }

    @Test
    void theGroupThatTheTargetsDependOnGetsTheWeight() {
        Matrix rows = features(80, 2);
        int[] groups = IntStream.range(0, FEATURES).map(j -> j / 10).toArray();

        double[] weights =
                new GroupWeights(rows.view(), groups, targets(rows, 0.1).view(), Run.defaults()).fit(Run.defaults());

        assertThat(weights[0] / DoubleStream.of(weights).sum()).isGreaterThan(0.95);
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.05, 0.5})
    void thePenaltyIsTheBestWhenEachRowIsLeftOutInTurn(double noise) {
        Matrix rows = features(70, 3);
        Matrix targets = targets(rows, noise);
        GroupWeights one = new GroupWeights(rows.view(), new int[FEATURES], targets.view(), Run.defaults());

        // A constant feature of 10 is the intercept, since it adds 100 to each entry of the Gram matrix.
        RealMatrix x = real(Matrix.of(70, FEATURES + 1, (row, j) -> j < FEATURES ? rows.get(row, j) : 10));
        double least = DoubleStream.of(1e-4, 1e-3, 0.01, 0.03, 0.1, 0.3, 1, 3, 10)
                .map(penalty -> leftOutError(x, real(targets), penalty))
                .min()
                .orElseThrow();
        assertThat(leftOutError(x, real(targets), one.penalty(one.gram(new double[] {1}), Run.defaults())))
                .isEqualTo(least);
    }

    private static double leftOutError(RealMatrix x, RealMatrix y, double penalty) {
        RealMatrix system = system(x, penalty);
        RealMatrix sums = x.transpose().multiply(y);
        return IntStream.range(0, x.getRowDimension())
                .mapToDouble(out -> {
                    RealMatrix row = x.getRowMatrix(out);
                    RealMatrix fit = solve(
                            system.subtract(row.transpose().multiply(row)),
                            sums.subtract(row.transpose().multiply(y.getRowMatrix(out))));
                    return Math.pow(
                            row.multiply(fit).subtract(y.getRowMatrix(out)).getFrobeniusNorm(), 2);
                })
                .sum();
    }

    private static RealMatrix system(RealMatrix x, double penalty) {
        return x.transpose()
                .multiply(x)
                .add(MatrixUtils.createRealIdentityMatrix(x.getColumnDimension())
                        .scalarMultiply(penalty));
    }

    private static RealMatrix solve(RealMatrix system, RealMatrix rightSides) {
        return new LUDecomposition(system).getSolver().solve(rightSides);
    }

    private static double penalisedError(RealMatrix x, RealMatrix y, RealMatrix fit) {
        return Math.pow(x.multiply(fit).subtract(y).getFrobeniusNorm(), 2) + 0.01 * Math.pow(fit.getFrobeniusNorm(), 2);
    }

    /** Returns rows of mean squared length 1. */
    private static Matrix features(int count, long seed) {
        Matrix normal = Samples.normal(count, FEATURES, seed);
        return Matrix.of(count, FEATURES, (row, j) -> normal.get(row, j) / Math.sqrt(FEATURES));
    }

    /** Returns two targets, which depend on the first four features alone. */
    private static Matrix targets(Matrix rows, double noise) {
        Matrix normal = Samples.normal(rows.rows(), 2, 9);
        return Matrix.of(
                rows.rows(), 2, (row, j) -> 4 * (rows.get(row, j) - rows.get(row, j + 2)) + noise * normal.get(row, j));
    }

    private static RealMatrix real(Matrix matrix) {
        return MatrixUtils.createRealMatrix(matrix.toArray());
    }
}
