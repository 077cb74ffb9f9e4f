package dev.ansatz.reservoir.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.ansatz.core.Run;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.testing.Samples;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.apache.commons.math3.linear.LUDecomposition;
import org.apache.commons.math3.linear.MatrixUtils;
import org.apache.commons.math3.linear.RealMatrix;
import org.apache.commons.math3.linear.RealVector;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class KernelRidgeTest {
    private static final int SIZE = 30;

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3})
    void theChoiceAndTheScoresAreThoseOfRefittingWithoutEachPoint(int seed) {
        Matrix points = Samples.normal(SIZE, 2, seed);
        int[] labels = IntStream.range(0, SIZE)
                .map(row -> points.get(row, 0) * points.get(row, 1) > 0.2 ? 1 : 0)
                .toArray();
        KernelRidge model =
                KernelRidge.fit(points, labels, 2, KernelRidge.tune(points, labels, 2, Run.defaults()), Run.defaults());
        assertThat(model.labels(Run.defaults())).isEqualTo(labels);

        double least = leftOutError(points, labels, model.gamma(), model.alpha());
        for (double gamma : new double[] {0.03, 0.1, 0.3, 1, 3}) {
            for (double alpha : new double[] {1e-4, 1e-3, 0.01, 0.1, 1}) {
                assertThat(leftOutError(points, labels, gamma, alpha)).isGreaterThanOrEqualTo(least);
            }
        }
        int[] all = IntStream.range(0, SIZE).toArray();
        assertThat(model.scores(points, Run.defaults()).get(0, 1))
                .isCloseTo(score(points, labels, all, 0, model.gamma(), model.alpha()), within(1e-8));
    }

    private static double leftOutError(Matrix points, int[] labels, double gamma, double alpha) {
        return IntStream.range(0, SIZE)
                .mapToDouble(out -> {
                    int[] others =
                            IntStream.range(0, SIZE).filter(row -> row != out).toArray();
                    return Math.pow(score(points, labels, others, out, gamma, alpha) - labels[out], 2);
                })
                .sum();
    }

    /** Returns one point's score for class 1, learned from the known points. */
    private static double score(Matrix points, int[] labels, int[] known, int point, double gamma, double alpha) {
        double share = Arrays.stream(labels).average().orElseThrow();
        RealMatrix gram = MatrixUtils.createRealMatrix(Matrix.of(
                        SIZE,
                        SIZE,
                        (i, j) -> Math.exp(-gamma
                                * Math.pow(
                                        Math.hypot(
                                                points.get(i, 0) - points.get(j, 0),
                                                points.get(i, 1) - points.get(j, 1)),
                                        2)))
                .toArray());
        RealMatrix system = gram.getSubMatrix(known, known)
                .add(MatrixUtils.createRealIdentityMatrix(known.length).scalarMultiply(alpha));
        RealVector targets = MatrixUtils.createRealVector(
                Arrays.stream(known).mapToDouble(row -> labels[row] - share).toArray());
        RealVector coefficients = new LUDecomposition(system).getSolver().solve(targets);
        return share
                + gram.getSubMatrix(new int[] {point}, known)
                        .operate(coefficients)
                        .getEntry(0);
    }
}
