package dev.ansatz.coreset;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.ansatz.core.data.UnlabeledData;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.testing.Samples;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What the default width, score and threshold must give on planted data. */
class DefaultBoundaryTest {
    private static final double[][] CENTRES = {{0, 0}, {10, 0}, {5, 9}};

    @ParameterizedTest
    @CsvSource({"300, 0, false", "300, 0, true", "300, 0.05, false", "30000, 0, false"})
    void theSpaceBetweenClustersIsFlagged(int size, double nu, boolean exact) {
        OneClassTrainer<?> trainer = exact ? Svdd.defaults() : Cvdd.defaults();
        OneClassModel model = trainer.withNu(nu).fit(UnlabeledData.of(clusters(size)));
        assertThat(Arrays.stream(CENTRES)).noneMatch(model::isOutlier);
        assertThat(model.isOutlier(new double[] {5, 3})).isTrue();
        assertThat(model.isOutlier(new double[] {5, 0})).isTrue();
    }

    @Test
    void nuDropsOutliersBetweenClusters() {
        Matrix clean = clusters(300);
        Matrix rows = Matrix.of(300, 2, (row, j) -> row < 3 ? 5 - 2 * j + 0.1 * row : clean.get(row, j));
        assertThat(Cvdd.defaults().withNu(0.05).fit(UnlabeledData.of(rows)).isOutlier(new double[] {5, 3}))
                .isTrue();
    }

    /** Over ten fits the mean rate has a standard error of at most 0.4 points, at 130 rows. */
    @ParameterizedTest
    @CsvSource({"130, 30, 1, 0.02", "300, 2, 1, 0.02", "300, 8, 1, 0.1", "150, 8, 2, 0.02"})
    void newNormalRowsAreFlaggedAtAboutTheStatedRate(int size, int columns, int copies, double rate) {
        double stated = 0;
        double flagged = 0;
        for (int seed = 0; seed < 10; seed++) {
            Matrix rows = Samples.normal(size, columns, seed)
                    .selectRows(IntStream.range(0, copies * size)
                            .map(row -> row % size)
                            .toArray());
            OneClassModel model = Cvdd.defaults().withFalseAlarms(rate).fit(UnlabeledData.of(rows));
            stated += model.falseAlarmRate().orElseThrow() / 10;
            flagged += shareFlagged(model, Samples.normal(1000, columns, 100 + seed)) / 10;
        }
        assertThat(stated).isBetween(0.7 * rate, rate);
        assertThat(flagged).isBetween(0.4 * stated, 1.4 * stated);
    }

    @Test
    void aFullCoreSetStillKeepsTheRateAndFindsOutliers() {
        OneClassModel model = Cvdd.defaults().withMaxVectors(200).fit(UnlabeledData.of(Samples.normal(30_000, 8, 1)));
        assertThat(model.vectors().rows()).isBetween(100, 200);
        assertThat(model.report().notices()).anyMatch(notice -> notice.contains("option `max-vectors`"));
        assertThat(shareFlagged(model, Samples.normal(5000, 8, 2))).isBetween(0.01, 0.03);
        // The best test at 2 % flags a squared length above 18.17; a χ² of 8 degrees is above 18.17 / 4 in 80.5 %.
        Matrix noise = Samples.normal(2000, 8, 3);
        assertThat(shareFlagged(model, Matrix.of(2000, 8, (row, j) -> 2 * noise.get(row, j))))
                .isGreaterThan(0.7);
    }

    @ParameterizedTest
    @CsvSource({"40, 1", "300, 12"})
    void extremeTrainingRowsDoNotSetTheThreshold(int size, int extreme) {
        Matrix clean = Samples.normal(size, 2, 1);
        Matrix rows = Matrix.of(size, 2, (row, j) -> row < extreme && j == 0 ? 1e4 * (row + 1) : clean.get(row, j));
        assertThat(Cvdd.defaults().fit(UnlabeledData.of(rows)).isOutlier(new double[] {6, 0}))
                .isTrue();
    }

    @Test
    void theScoreOfOneGaussianIsHalfTheSquaredDistanceHoweverFar() {
        OneClassModel model = Cvdd.defaults().withSigma(2).fit(UnlabeledData.of(Matrix.of(new double[] {1})));
        for (double widths : new double[] {0.1, 3, 40, 1e6}) {
            double[] row = {1 + 2 * widths};
            double expected = widths * widths / 2;
            assertThat(model.score(row)).isCloseTo(expected, within(1e-7 * (1 + expected)));
            assertThat(model.scores(Matrix.of(row))[0]).isCloseTo(expected, within(1e-7 * (1 + expected)));
        }
    }

    @Test
    void aThresholdOfFivePercentMeansANormalityAboutFivePercentBelowTheBoundary() {
        OneClassModel model = Cvdd.defaults().fit(UnlabeledData.of(clusters(300)));
        double[] row = {0, 0};
        while (model.score(row) < 0.05) {
            row[0] -= 1e-4;
        }
        double g = 0;
        for (int i = 0; i < model.vectors().rows(); i++) {
            double distance = Math.hypot(
                    row[0] - model.vectors().get(i, 0), row[1] - model.vectors().get(i, 1));
            g += model.vectorWeights()[i] * Math.exp(-0.5 * Math.pow(distance / model.sigma(), 2));
        }
        assertThat(1 - g / Math.exp(model.logLevel())).isCloseTo(0.05, within(0.003));
    }

    @ParameterizedTest
    @ValueSource(doubles = {8, 1e9})
    void noScoreRisesOnTheWayToTheLimits(double limit) {
        OneClassModel model = Samples.loaded(
                Samples.saved(Cvdd.defaults()
                        .withRises("x1", limit)
                        .withFalls("x2", -limit)
                        .fit(UnlabeledData.of(Samples.normal(300, 6, 1)))),
                OneClassModel.class);
        Matrix fresh = Samples.normal(200, 6, 2);
        double[] before = model.scores(fresh);
        for (int step = 1; step <= 10; step++) {
            double share = step / 10.0;
            double[] goal = {limit, -limit};
            Matrix moved = Matrix.of(
                    200, 6, (row, j) -> j < 2 ? (1 - share) * fresh.get(row, j) + share * goal[j] : fresh.get(row, j));
            double[] after = model.scores(moved);
            for (int row = 0; row < 200; row++) {
                assertThat(after[row]).isLessThanOrEqualTo(before[row] + 1e-9);
                assertThat(model.score(moved.row(row))).isCloseTo(after[row], within(1e-9));
            }
            before = after;
        }
        assertThat(Arrays.asList(
                        new double[] {-7, 0, 0, 0, 0, 0},
                        new double[] {limit + 7, 0, 0, 0, 0, 0},
                        new double[] {limit, -limit, 7, 0, 0, 0}))
                .allMatch(model::isOutlier);
    }

    private static Matrix clusters(int size) {
        Matrix noise = Samples.normal(size, 2, 1);
        return Matrix.of(size, 2, (row, j) -> CENTRES[row % 3][j] + 0.6 * noise.get(row, j));
    }

    private static double shareFlagged(OneClassModel model, Matrix rows) {
        return (double) Arrays.stream(model.scores(rows))
                        .filter(score -> score > model.threshold())
                        .count()
                / rows.rows();
    }
}
