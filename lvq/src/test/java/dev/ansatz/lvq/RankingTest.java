package dev.ansatz.lvq;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.ansatz.core.Run;
import dev.ansatz.core.data.LabeledData;
import dev.ansatz.core.eval.ConfusionMatrix;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.testing.Samples;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Scores rise with the evidence, and a rare class is not given up. */
class RankingTest {
    @Test
    void theScoreIsLinearThroughAndBeyondBothPrototypes() {
        LvqModel model = LvqModel.of(LabeledData.of(Matrix.of(new double[] {0}, new double[] {2}), List.of("a", "b")));

        // By hand: (x² − (x − 2)²) / 2² = x − 1.
        for (double x : new double[] {-50, 0, 1, 2, 3, 1000}) {
            assertThat(model.scores(new double[] {x})).containsExactly(new double[] {1 - x, x - 1}, within(1e-9));
        }
    }

    @Test
    void aRareClassIsRankedAndTheAccuracyHolds() {
        LabeledData train = rareClass(1);
        LabeledData test = rareClass(2);

        LvqModel automatic = Glvq.defaults().fit(train);
        LvqModel plain = Glvq.defaults().withBalancedClasses(false).fit(train);

        // Unit Gaussians 1.5 apart allow a ROC AUC of Φ(1.5 / √2) = 0.856.
        assertThat(auc(automatic, test)).isGreaterThan(0.82).isGreaterThan(auc(plain, test) + 0.02);
        assertThat(accuracy(automatic, test)).isGreaterThan(accuracy(plain, test) - 0.005);
        assertThat(automatic.report().notices()).anyMatch(notice -> notice.contains("rare class"));
    }

    @Test
    void aModelFileHoldsNothingThatGrowsWithTheRows() {
        Glvq trainer = Glvq.defaults().withMaxIterations(0);

        assertThat(Samples.saved(trainer.fit(Samples.blobs(2000, 2, 2, 3, 1))).length())
                .isCloseTo(
                        Samples.saved(trainer.fit(Samples.blobs(20, 2, 2, 3, 1)))
                                .length(),
                        within(60));
    }

    /** One marker among 19 irrelevant flags, which are rare and so large once they are standardised. */
    private static LabeledData rareClass(long seed) {
        Matrix noise = Samples.normal(3000, 20, seed);
        return LabeledData.of(
                Matrix.of(
                        3000,
                        20,
                        (row, j) ->
                                j == 0 ? noise.get(row, 0) + (row % 30 == 0 ? 1.5 : 0) : noise.get(row, j) > 2 ? 6 : 0),
                IntStream.range(0, 3000)
                        .mapToObj(row -> row % 30 == 0 ? "rare" : "common")
                        .toList());
    }

    private static double accuracy(LvqModel model, LabeledData data) {
        return ConfusionMatrix.of(data.labels(), model.predict(data.features())).accuracy();
    }

    /** By its definition: the share of the pairs of a rare and a common row that are in the right order. */
    private static double auc(LvqModel model, LabeledData data) {
        double[] scores = model.scores(data.features(), Run.defaults()).column(1);
        List<int[]> rows = data.rowsByClass();
        return Arrays.stream(rows.get(1))
                        .mapToDouble(rare -> Arrays.stream(rows.get(0))
                                .filter(common -> scores[rare] > scores[common])
                                .count())
                        .average()
                        .orElseThrow()
                / rows.get(0).length;
    }
}
