package dev.ansatz.coreset;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.ansatz.core.Run;
import dev.ansatz.core.data.UnlabeledData;
import dev.ansatz.core.learn.Trainer;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.testing.ExplanationContract;
import dev.ansatz.core.testing.Samples;
import dev.ansatz.core.toolkit.math.Block;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class OneClassExplanationTest {
    private static final UnlabeledData NORMAL = UnlabeledData.of(Samples.normal(200, 4, 1));

    static Stream<Trainer<UnlabeledData, OneClassModel>> trainers() {
        return Stream.of(
                Svdd.defaults(),
                Cvdd.defaults().withNu(0.05),
                Cvdd.defaults().withRises("x1", 6).withValidRange("x2", -4, 4),
                Cvdd.defaults().withRises("x1", 6).withTrends(Trends.KNOTS));
    }

    @ParameterizedTest
    @MethodSource("trainers")
    void contributionsAddUpToTheScoreLessTheNormalOneAtAnyDistance(Trainer<UnlabeledData, OneClassModel> trainer) {
        OneClassModel model = trainer.fit(NORMAL);
        Matrix noise = Samples.normal(300, 4, 2);
        Matrix rows = Matrix.of(300, 4, (row, j) -> noise.get(row, j) * Math.pow(3, row % 6));

        Matrix parts = model.explain(rows, Run.defaults()).contributions();

        for (int row = 0; row < rows.rows(); row++) {
            double excess = model.score(rows.row(row)) - model.normalScore();
            assertThat(Arrays.stream(parts.row(row)).sum()).isCloseTo(excess, within(1e-7 * (1 + Math.abs(excess))));
        }
    }

    @ParameterizedTest
    @MethodSource("trainers")
    void aPlantedValueLeads(Trainer<UnlabeledData, OneClassModel> trainer) {
        Matrix noise = Samples.normal(200, 4, 2);
        Matrix rows = Matrix.of(200, 4, (row, j) -> j == 2 ? 6 - 12 * (row % 2) : noise.get(row, j));

        assertThat(ExplanationContract.shareLedBy(2, trainer.fit(NORMAL).explain(rows, Run.defaults())))
                .isGreaterThan(0.95);
    }

    @Test
    void aSingleGaussianGivesHalfTheSquaredOffsetsInWidths() {
        OneClassModel model = Svdd.defaults().withSigma(2).fit(UnlabeledData.of(Matrix.of(5, 3, (row, j) -> j)));

        assertThat(model.explain(Matrix.of(new double[] {2, 1, -2}), Run.defaults())
                        .contributions()
                        .row(0))
                .containsExactly(new double[] {0.5, 0, 2}, within(1e-9));
    }

    @Test
    void aRiseThatIsAllowedIsNotBlamedAndAValueOutsideItsRangeIs() {
        OneClassModel model =
                Cvdd.defaults().withRises("x1", 20).withValidRange("x2", -1, 9).fit(NORMAL);

        Block parts = model.explain(
                        Matrix.of(new double[] {15, 0, 0, 5}, new double[] {0, -1.01, 0, 0}), Run.defaults())
                .contributions()
                .view();

        assertThat(parts.get(0, 0)).isCloseTo(0, within(1e-9));
        assertThat(List.of(parts.largestIn(0), parts.largestIn(1))).containsExactly(3, 1);
    }

    @Test
    void aRowBetweenTwoClustersBlamesTheFeatureOfTheGap() {
        Matrix rows = Matrix.of(200, 4, (row, j) -> NORMAL.features().get(row, j) + (j == 1 ? 8 - 16 * (row % 2) : 0));
        Matrix between =
                Matrix.of(100, 4, (row, j) -> j == 1 ? 0 : NORMAL.features().get(row, j));

        assertThat(ExplanationContract.shareLedBy(
                        1, Cvdd.defaults().fit(UnlabeledData.of(rows)).explain(between, Run.defaults())))
                .isEqualTo(1);
    }
}
