package dev.ansatz.coreset;

import static dev.ansatz.core.learn.OutlierDetector.INLIER;
import static dev.ansatz.core.learn.OutlierDetector.OUTLIER;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import com.sun.management.ThreadMXBean;
import dev.ansatz.core.DataException;
import dev.ansatz.core.data.Column;
import dev.ansatz.core.data.Input;
import dev.ansatz.core.data.Table;
import dev.ansatz.core.data.UnlabeledData;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.model.Pipeline;
import dev.ansatz.core.model.PipelineTrainer;
import dev.ansatz.core.spi.Fields;
import dev.ansatz.core.testing.Samples;
import dev.ansatz.core.toolkit.math.Arithmetic;
import java.lang.management.ManagementFactory;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OneClassTest {
    private static final UnlabeledData CLOUD = UnlabeledData.of(Samples.normal(400, 2, 1));

    @ParameterizedTest
    @CsvSource({"svdd, 0", "svdd, 1", "svdd-monotone, 0", "svdd-monotone, 1"})
    void matchesAConeSolverOnThePrimal(String file, int index) {
        Fields problem = Samples.json("/reference/" + file + ".json");
        Fields expected = problem.children("cases").get(index);
        Svdd plain = Svdd.defaults()
                .withSigma(problem.number("sigma"))
                .withC(expected.number("C"))
                .withTolerance(1e-8)
                .withFalseAlarms(0.9);
        Svdd trainer = problem.has("knots") ? plain.withRisesAt("x1", problem.matrix("knots")) : plain;
        OneClassModel model = trainer.fit(UnlabeledData.of(problem.matrix("train")));

        Matrix probes = problem.matrix("probes");
        double[] scores = model.scores(probes);
        assertThat(model.rho()).isCloseTo(expected.number("rho"), within(1e-5));
        assertThat(Math.exp(model.logLevel())).isCloseTo(expected.number("minTrainScore"), within(1e-5));
        for (int probe = 0; probe < probes.rows(); probe++) {
            assertThat(Math.exp(model.logLevel() - scores[probe]))
                    .isCloseTo(Math.max(0, expected.numbers("probeScores")[probe]), within(1e-5));
            assertThat(model.score(probes.row(probe))).isCloseTo(scores[probe], within(1e-12));
            assertThat(model.isOutlier(probes.row(probe)))
                    .isEqualTo(((List<?>) expected.entries().get("probeIsOutlier")).get(probe));
        }
        assertThat(spread(model.vectors(), model.vectorWeights(), problem.matrix("train")))
                .containsExactly(expected.numbers("alpha"), within(1e-3));
        if (problem.has("knots")) {
            assertThat(spread(model.knots(), model.knotWeights(), problem.matrix("knots")))
                    .containsExactly(expected.numbers("beta"), within(1e-3));
        }
    }

    @Test
    void theCoreSetHoldsEveryRowWithinEpsilon() {
        UnlabeledData rows = UnlabeledData.of(Samples.normal(20_000, 5, 2));
        OneClassModel rough = Cvdd.defaults().withSigma(3).withEpsilon(0.02).fit(rows);
        OneClassModel exact = Svdd.defaults().withSigma(3).fit(rows);
        double highest = Arrays.stream(rough.scores(rows.features())).max().orElseThrow();
        assertThat(Math.exp(rough.logLevel() - highest)).isGreaterThanOrEqualTo((1 - 0.02) * rough.rho());
        assertThat(exact.rho()).isBetween(rough.rho() * Math.pow(1 - 0.02, 2), rough.rho());
        assertThat(rough.vectors().rows()).isLessThan(exact.vectors().rows());
    }

    @ParameterizedTest
    @CsvSource({"0, 1000", "1e-9, 1000", "0, 1e-4"})
    void acceptsEveryCleanRowAtAnyC(double nu, double c) {
        OneClassModel model = Cvdd.defaults().withNu(nu).withC(c).fit(CLOUD);
        assertThat(Arrays.stream(CLOUD.features().toArray())).noneMatch(model::isOutlier);
        assertThat(model.isOutlier(new double[] {7, 0})).isTrue();
        assertThat(model.score(new double[] {1e300, -1e300})).isBetween(1e100, Double.MAX_VALUE);
        assertThat(model.scores(Matrix.of(new double[] {1e300, -1e300}))[0]).isBetween(1e100, Double.MAX_VALUE);
    }

    @Test
    void oneAbsurdRowDoesNotBlurTheOthers() {
        Matrix rows = Matrix.of(
                CLOUD.size(), 2, (row, j) -> row == 5 ? 1e12 : CLOUD.features().get(row, j));
        OneClassModel model = Cvdd.defaults().fit(UnlabeledData.of(rows));
        assertThat(Arrays.stream(rows.toArray())).noneMatch(model::isOutlier);
        assertThat(model.isOutlier(new double[] {6, 6})).isTrue();
    }

    @ParameterizedTest
    @CsvSource({"1, 0.01", "1, 0.05", "2, 0.05", "2, 0.2", "8, 0.05"})
    void nuFlagsTheOuterRows(int columns, double nu) {
        Matrix rows = Samples.normal(4000, columns, 3);
        OneClassModel model = Cvdd.defaults().withNu(nu).fit(UnlabeledData.of(rows));
        ToDoubleFunction<double[]> length = row -> Arithmetic.scalar().dot(row, 0, row, 0, columns);
        double inner = Arrays.stream(rows.toArray())
                .mapToDouble(length)
                .sorted()
                .toArray()[(int) (4000 * (1 - 2 * Math.max(0.05, nu)))];
        assertThat(Arrays.stream(rows.toArray()).filter(model::isOutlier))
                .hasSizeBetween((int) (0.9 * nu * 4000), (int) (nu * 4000))
                .allMatch(row -> length.applyAsDouble(row) > inner);
    }

    @ParameterizedTest
    @CsvSource({"1, STRETCH", "-1, STRETCH", "1, KNOTS", "-1, KNOTS"})
    void knowledgeExtendsOneSideInTheUsersUnits(int sign, Trends how) {
        Table table = Table.of(
                Column.ofNumbers(
                        "load",
                        Arrays.stream(CLOUD.features().column(0))
                                .map(x -> 500 + 10 * x)
                                .toArray()),
                Column.ofNumbers("heat", CLOUD.features().column(1)));
        Cvdd trainer = sign > 0
                ? Cvdd.defaults().withRises("Load", 600)
                : Cvdd.defaults().withFalls("load", 400);
        Pipeline pipeline = PipelineTrainer.of(
                        Input.UNLABELED, trainer.withTrends(how).withValidRange("heat", -1.5, 9))
                .fit(table);
        BiFunction<Integer, Double, String> verdict =
                (beyond, heat) -> pipeline.predict(Map.of("load", 500 + sign * beyond, "heat", heat))
                        .label();
        assertThat(IntStream.rangeClosed(0, 100))
                .allMatch(beyond -> verdict.apply(beyond, 0.0).equals(INLIER));
        assertThat(List.of(verdict.apply(-60, 0.0), verdict.apply(200, 0.0), verdict.apply(0, -1.51)))
                .containsOnly(OUTLIER);
        assertThat(pipeline.predict(Map.of("load", 500, "heat", -1.5)).number("score"))
                .as("the end of a range is valid")
                .isLessThan(1);
        assertThat(pipeline.report().notices()).anyMatch(notice -> notice.contains("outside a valid range"));
    }

    @Test
    void refusesKnowledgeThatCannotHold() {
        Cvdd rising = Cvdd.defaults().withRises("x1", 6);
        Matrix origin = Matrix.of(new double[2]);
        Map.of(
                        rising.withRises("x3", 1),
                        "'x3', which is not",
                        rising.withFalls("X1", -6),
                        "both rises and falls",
                        rising.withRises("x1", 7),
                        "two limits",
                        rising.withValidRange("x1", -5, 5),
                        "outside its valid range",
                        rising.withRisesAt("x2", origin).withFallsAt("x2", origin),
                        "falls at [0.0, 0.0]",
                        rising.withRises("x2", -50),
                        "is there already",
                        rising.withRises("x2", 1e9).withTrends(Trends.KNOTS),
                        "kernel widths",
                        rising.withValidRange("x2", 50, 60),
                        "no training row")
                .forEach((trainer, message) -> assertThatThrownBy(() -> trainer.fit(CLOUD))
                        .isInstanceOf(DataException.class)
                        .hasMessageContaining(message));
        assertThatThrownBy(() -> rising.withValidRange("x2", 1, 0)).hasMessageContaining("is empty");
    }

    @Test
    void trendsAreImposedInTheOrderInWhichTheyWereStated() {
        OneClassModel model =
                Cvdd.defaults().withFalls("x2", -6).withRises("x1", 6).fit(CLOUD);
        assertThat(Samples.saved(model)).containsSubsequence("\"rises\": false", "\"rises\": true");
        assertThat(model.report().options())
                .containsEntry("rises", "x1:6")
                .containsEntry("falls", "x2:-6")
                .containsEntry("range", "none");
    }

    @Test
    void theThresholdMovesWithoutAFit() {
        OneClassModel model = Cvdd.defaults().fit(CLOUD);
        double[] far = {6, 0};
        OneClassModel lenient =
                Samples.loaded(Samples.saved(model.withThreshold(model.score(far))), OneClassModel.class);
        assertThat(model.isOutlier(far)).isTrue();
        assertThat(lenient.isOutlier(far)).isFalse();
        assertThat(lenient.isOutlier(new double[] {6.1, 0})).isTrue();
    }

    @Test
    void tooFewRoundsAreNotConvergence() {
        assertThat(Cvdd.defaults().withMaxIterations(2).fit(CLOUD).report().converged())
                .isFalse();
        assertThat(Cvdd.defaults().fit(CLOUD).report().converged()).isTrue();
    }

    @Test
    void scoringARowMakesNoMoreGarbageInALargerModel() {
        OneClassModel large = Cvdd.defaults().withC(1e-3).fit(CLOUD);
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        large.score(new double[2]);
        long before = threads.getCurrentThreadAllocatedBytes();
        large.score(new double[2]);
        long garbage = threads.getCurrentThreadAllocatedBytes() - before;
        assertThat(garbage).isLessThan((long) large.vectors().rows() * Double.BYTES / 4);
    }

    /** Returns a weight for each of all points, 0 for those that the model does not hold. */
    private static double[] spread(Matrix held, double[] weights, Matrix all) {
        return Arrays.stream(all.toArray())
                .mapToDouble(point -> IntStream.range(0, weights.length)
                        .filter(i -> Arrays.equals(held.row(i), point))
                        .mapToDouble(i -> weights[i])
                        .sum())
                .toArray();
    }
}
