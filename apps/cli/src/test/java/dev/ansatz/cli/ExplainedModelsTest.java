package dev.ansatz.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.ansatz.core.data.Table;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.model.Models;
import dev.ansatz.core.model.Pipeline;
import dev.ansatz.core.testing.Samples;
import dev.ansatz.coreset.OneClassModel;
import dev.ansatz.reservoir.FaultModel;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The explanations of streams, and those of the model files of every format outside the LVQ family. */
class ExplainedModelsTest {
    private static final Path STORED = Path.of("src", "test", "resources", "models");

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "lda",
                "lda-format-2",
                "knn",
                "forest-classifier",
                "forest-classifier-format-2",
                "mlp-classifier",
                "ripper",
                "kernel-rslvq",
                "kernel-rslvq-2",
                "invariance",
                "invariance-format-2"
            })
    void aStoredClassifierLeadsItsRivalInEveryRow(String name) {
        Table rows = explained(name);

        assertThat(rows.column("margin").numbers()).containsExactly(sums(rows), within(1e-9));
        for (int row = 0; row < rows.size(); row++) {
            assertThat(rows.column("margin").number(row)).isFinite().isGreaterThan(-1e-9);
            assertThat(rows.column("rival").text(row))
                    .isNotEqualTo(rows.column("prediction").text(row));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"one-class", "one-class-2"})
    void aStoredDetectorSplitsItsScoreLessTheNormalOne(String name) {
        double normal = Models.load(STORED.resolve(name + ".json"), Pipeline.class)
                .model(OneClassModel.class)
                .normalScore();
        Table rows = explained(name);

        assertThat(Arrays.stream(sums(rows)).map(sum -> sum + normal).toArray())
                .containsExactly(rows.column("score").numbers(), within(1e-9));
    }

    @ParameterizedTest
    @ValueSource(strings = {"model-space", "model-space-format-2"})
    void aStoredClassifierOfOneChannelSaysWhyItCannot(String name) {
        Shell.ansatz(
                        "predict {} {} --explain",
                        STORED.resolve("others/" + name + ".json"),
                        STORED.resolve("others/series.csv"))
                .failed(1, "explains by channel");
    }

    @ParameterizedTest
    @ValueSource(strings = {"faults", "faults-format-2"})
    void aStoredModelOfAStreamGivesItsScoreToItsOneChannel(String name) {
        Path file = STORED.resolve("others/" + name + ".json");
        double normal = Models.load(file, FaultModel.class).normalScore();

        Table verdicts =
                Samples.csv(Shell.ansatz("faults watch {} {} --explain", file, STORED.resolve("others/stream.csv"))
                        .ok());

        assertThat(verdicts.column("channel").texts()).containsOnly("level");
        assertThat(Arrays.stream(sums(verdicts)).map(sum -> sum + normal).toArray())
                .containsExactly(verdicts.column("score").numbers(), within(1e-9));
    }

    @ParameterizedTest
    @ValueSource(strings = {"", " --detector svdd:nu=0.05"})
    void anAlarmNamesTheChannelThatShifted(String flags) {
        Path model = folder.resolve("faults.json");
        Shell.withInput(stream(1200, 0), "faults fit - -o {}" + flags, model).ok();

        Table verdicts = Samples.csv(Shell.withInput(stream(600, 3), "faults watch {} - --explain", model)
                .ok());

        assertThat(verdicts.names())
                .containsExactly(
                        "step", "score", "prediction", "channel", "contribution_flow", "contribution_heat, °C");
        assertThat(verdicts.column("score").numbers()).containsExactly(sums(verdicts), within(1e-9));
        assertThat(IntStream.range(0, verdicts.size())
                        .filter(row -> verdicts.column("step").number(row) > 410)
                        .mapToObj(row -> verdicts.column("prediction").text(row) + " "
                                + verdicts.column("channel").text(row)))
                .containsOnly("outlier heat, °C");
    }

    /** Returns two noisy waves, of which the second is shifted from step 400 on. */
    private static String stream(int steps, double shift) {
        Matrix noise = Samples.normal(steps, 2, steps);
        return IntStream.range(0, steps)
                .mapToObj(step -> (Math.sin(step / 3.0) + noise.get(step, 0) / 10) + ","
                        + (Math.sin(step / 5.0) + noise.get(step, 1) / 10 + (step < 400 ? 0 : shift)))
                .collect(Collectors.joining("\n", "flow,\"heat, °C\"\n", "\n"));
    }

    private static Table explained(String name) {
        return Samples.csv(
                Shell.ansatz("predict {} {} --explain", STORED.resolve(name + ".json"), STORED.resolve("rows.csv"))
                        .ok());
    }

    private static double[] sums(Table table) {
        return IntStream.range(0, table.size())
                .mapToDouble(row -> table.columns().stream()
                        .filter(column -> column.name().startsWith("contribution_"))
                        .mapToDouble(column -> column.number(row))
                        .sum())
                .toArray();
    }
}
