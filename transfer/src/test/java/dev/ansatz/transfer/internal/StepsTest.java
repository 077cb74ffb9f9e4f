package dev.ansatz.transfer.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.ansatz.core.Run;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.spi.Fields;
import dev.ansatz.core.testing.Samples;
import dev.ansatz.core.toolkit.math.Arithmetic;
import dev.ansatz.core.toolkit.math.Block;
import dev.ansatz.core.toolkit.math.LogSum;
import dev.ansatz.core.toolkit.math.Matrices;
import dev.ansatz.transfer.em.ExpectationStep;
import dev.ansatz.transfer.em.MaximizationStep;
import dev.ansatz.transfer.em.SufficientStatistics;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Checks the E-step and the M-steps against reference values from NumPy, and against the whole kernel matrix. */
class StepsTest {
    private static final Run RUN = Run.defaults();

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2})
    void thePapersStepMatchesStackedLeastSquares(int index) {
        Fields file = Samples.json("/reference/em-step.json");
        Fields expected = file.children("cases").get(index);
        Matrix target = file.matrix("Y");
        SufficientStatistics statistics = new ExpectationStep(
                        file.matrix("Z").view(),
                        target.times(file.matrix("W")).view(),
                        expected.number("sigmaSquared"),
                        false,
                        Arithmetic.scalar())
                .run(RUN);
        double[] ridges = DoubleStream.generate(() -> expected.number("ridge"))
                .limit(target.columns())
                .toArray();
        assertThat(statistics.masses())
                .containsExactly(
                        Matrices.meanRow(expected.matrix("responsibilities").view()), within(1e-9));
        assertThat(statistics.logLikelihood()).isCloseTo(expected.number("meanLogLikelihood"), within(1e-9));
        assertThat(Samples.largestDifference(
                        MaximizationStep.solve(
                                target, statistics.masses(), Matrix.wrap(statistics.moments()), ridges, RUN),
                        expected.matrix("nextW")))
                .isLessThan(1e-9);
    }

    @Test
    void columnsAreStretchedAndMeasuredAsByHand() {
        Matrix scaled =
                Algebra.scaleColumns(Matrix.of(new double[] {1, 2}, new double[] {3, 0}), column -> 2.0 + column);
        assertThat(Algebra.meanSquares(scaled)).containsExactly((4 + 36) / 2.0, 36 / 2.0);
    }

    @Test
    void theOrthogonalStepMatchesNumpy() {
        Fields file = Samples.json("/reference/orthogonal-step.json");
        Matrix none = Matrix.of(0, 3, (i, j) -> 0);
        AlignmentProblem problem = new AlignmentProblem(
                file.matrix("Z"),
                file.matrix("U"),
                new int[0],
                new int[0],
                new Anchors(none, none),
                Arithmetic.scalar());
        Matrix map = file.matrix("Q");
        assertThat(Samples.largestDifference(
                        problem.crossCovariance(file.matrix("U").times(map), file.number("sigmaSquared"), RUN),
                        file.matrix("cross")))
                .isLessThan(1e-9);
        assertThat(Samples.largestDifference(
                        problem.procrustesSteps(map, 1, file.number("sigmaSquared"), RUN), file.matrix("nextQ")))
                .isLessThan(1e-9);
        assertThat(problem.mismatch(map)).isCloseTo(file.number("mismatch"), within(1e-9));
    }

    @ParameterizedTest
    @CsvSource({"2, 0.3", "9, 1", "9, 1e-2", "9, 1e-3", "40, 0.04", "2, 1e-7"})
    void twoSidedSumsEqualThoseOfTheWholeMatrixEvenWhereItUnderflows(int dimensions, double variance) {
        Matrix source = Samples.normal(70, dimensions, 1);
        Matrix centroids = Samples.normal(45, dimensions, 2);
        Matrix exponents = Matrix.of(
                70,
                45,
                (n, k) -> -Arithmetic.scalar().squaredDistance(source.row(n), 0, centroids.row(k), 0, dimensions)
                        / (2 * variance));
        Block byRow = exponents.view().copy();
        Block byColumn = exponents.view().transposed().copy();
        Arithmetic.scalar().softmax(byRow);
        Arithmetic.scalar().softmax(byColumn);
        Matrix weights = Matrix.of(45, 70, (k, n) -> (byRow.get(n, k) / 70 + byColumn.get(k, n) / 45) / 2);
        SufficientStatistics statistics =
                new ExpectationStep(source.view(), centroids.view(), variance, true, Arithmetic.fastest()).run(RUN);
        assertThat(Samples.largestDifference(Matrix.wrap(statistics.moments()), weights.times(source)))
                .isLessThan(1e-13);
        assertThat(statistics.masses())
                .containsExactly(weights.times(Matrix.of(70, 1, (n, j) -> 1)).column(0), within(1e-13));
        double meanLogTotal = IntStream.range(0, 70)
                .mapToDouble(n -> LogSum.of(exponents.row(n), 0, 45))
                .average()
                .orElseThrow();
        assertThat(statistics.logLikelihood() + Math.log(45) + dimensions / 2.0 * Math.log(2 * Math.PI * variance))
                .isCloseTo(meanLogTotal, within(1e-10 * Math.abs(meanLogTotal)));
    }

    @Test
    void theStepHasTheSameBitsOnAnyNumberOfThreads() {
        ExpectationStep step = new ExpectationStep(
                Samples.normal(1000, 9, 1).view(), Samples.normal(300, 9, 2).view(), 5e-3, true, Arithmetic.scalar());
        assertThat(step.run(RUN.withThreads(3)).moments().values())
                .isEqualTo(step.run(RUN.withThreads(1)).moments().values());
    }
}
