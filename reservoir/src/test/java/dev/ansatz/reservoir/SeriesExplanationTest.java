package dev.ansatz.reservoir;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.ansatz.core.Run;
import dev.ansatz.core.data.Input;
import dev.ansatz.core.data.LabeledData;
import dev.ansatz.core.data.Table;
import dev.ansatz.core.learn.Explanations;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.model.PipelineTrainer;
import dev.ansatz.core.testing.ExplanationContract;
import dev.ansatz.core.testing.Samples;
import dev.ansatz.core.toolkit.math.Matrices;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SeriesExplanationTest {
    private static final int STEPS = 60;

    @ParameterizedTest
    @CsvSource({"0, true", "1, true", "2, true", "0, false", "2, false"})
    void theChannelInWhichTheClassesDifferLeadsAndThePartsAddUpToTheMargin(int planted, boolean byPeriod) {
        ModelSpaceClassifier model = trainer(3).fit(series(60, planted, byPeriod, 1));
        Matrix rows = series(40, planted, byPeriod, 2).features();

        Explanations why = model.explain(rows, Run.defaults());

        assertThat(why.contributions().columns()).isEqualTo(3);
        assertThat(ExplanationContract.shareLedBy(planted, why)).isGreaterThan(0.85);
        Matrix scores = model.scores(rows);
        for (int row = 0; row < rows.rows(); row++) {
            assertThat(Arrays.stream(why.contributions().row(row)).sum())
                    .isCloseTo(Math.abs(scores.get(row, 0) - scores.get(row, 1)), within(1e-9));
        }
    }

    @Test
    void aPipelineNamesTheChannels() {
        Table table = Samples.table(series(20, 0, true, 1));

        assertThat(PipelineTrainer.of(Input.LABELED_SERIES, trainer(3))
                        .fit(table)
                        .explain(table)
                        .names())
                .endsWith(
                        "rival",
                        "margin",
                        "contribution_channel_1",
                        "contribution_channel_2",
                        "contribution_channel_3");
    }

    @ParameterizedTest
    @CsvSource({"1, true", "5, true", "3, false", "6, false"})
    void ofASingleChannelThePartInWhichTheClassesDifferLeads(int planted, boolean byLevel) {
        ModelSpaceClassifier model = trainer(1).fit(oneChannel(60, planted, byLevel, 1));
        Matrix rows = oneChannel(40, planted, byLevel, 2).features();

        Matrix parts = model.explain(rows, Run.defaults()).contributions();

        assertThat(model.contributionNames()).hasSize(9).startsWith("part_1").endsWith("part_8", "whole");
        assertThat(Matrix.of(Matrices.meanRow(parts.view())).view().largestIn(0))
                .isEqualTo(planted);
        Matrix scores = model.scores(rows);
        for (int row = 0; row < rows.rows(); row++) {
            assertThat(Arrays.stream(parts.row(row)).sum())
                    .isCloseTo(Math.abs(scores.get(row, 0) - scores.get(row, 1)), within(1e-9));
        }
    }

    /** Returns noise of 160 steps. In one eighth of it, one class has a higher level or a fast wave. */
    private static LabeledData oneChannel(int rows, int planted, boolean byLevel, long seed) {
        Matrix noise = Samples.normal(rows, 160, seed);
        return LabeledData.of(
                Matrix.of(rows, 160, (row, step) -> {
                    double mark = byLevel ? 1.5 : 3 * Math.sin(2 * step + row);
                    return noise.get(row, step) + (step / 20 == planted ? mark * (row % 2) : 0);
                }),
                Samples.blobs(rows, 1, 2, 0, seed).labels());
    }

    private static ModelSpace trainer(int channels) {
        return ModelSpace.defaults()
                .withReadOuts(ReadOuts.defaults()
                        .withChannels(channels)
                        .withReservoir(Reservoir.defaults().withUnits(20)));
    }

    /**
     * Returns three noisy waves of random phase. In one of them the classes differ, by the period or by a bump's place.
     */
    private static LabeledData series(int rows, int planted, boolean byPeriod, long seed) {
        Matrix noise = Samples.normal(rows, 3 * STEPS, seed);
        Matrix phases = Samples.normal(rows, 3, -seed);
        return LabeledData.of(
                Matrix.of(rows, 3 * STEPS, (row, j) -> {
                    int channel = j / STEPS;
                    int step = j % STEPS;
                    double speed = 0.4 + 0.3 * channel + (channel == planted && byPeriod ? 0.3 * (row % 2) : 0);
                    double bump = channel == planted && !byPeriod && step / 10 == 2 + row % 2 ? 2 : 0;
                    return Math.sin(speed * step + 9 * phases.get(row, channel)) + bump + 0.2 * noise.get(row, j);
                }),
                Samples.blobs(rows, 1, 2, 0, seed).labels());
    }
}
