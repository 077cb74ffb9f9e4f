package dev.ansatz.cli;

import static dev.ansatz.cli.Shell.withInput;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ansatz.core.data.Table;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.testing.Samples;
import java.io.IOException;
import java.nio.file.Path;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** One column of an unusual kind does not overrule the others. */
class MixedColumnsTest {
    private static final int ROWS = 300;
    private static final Matrix NOISE = Samples.normal(ROWS, 2, 1);

    @Test
    void aCategoryDoesNotCutTheGroups() throws IOException {
        String blobs = file(
                "x,y,sex,blob",
                row -> (8 * (row % 3) + NOISE.get(row, 0)) + "," + NOISE.get(row, 1) + "," + (row % 2 == 0 ? "f" : "m")
                        + ",b" + row % 3);

        assertThat(withInput(blobs, "group - --label blob --json").json().integer("count"))
                .isEqualTo(3);
    }

    @Test
    void aFeatureThatRestsAtZeroDoesNotRuleItsStateOut(@TempDir Path folder) {
        Path model = folder.resolve("model.json");
        String day = file(
                "pulse,steps",
                row -> row / 50 % 2 == 0
                        ? (65 + 4 * NOISE.get(row, 0)) + ",0"
                        : (95 + 8 * NOISE.get(row, 0)) + "," + Math.round(40 + 8 * NOISE.get(row, 1)));
        withInput(day, "fit hmm - -o {}", model).ok();

        Table decoded = Samples.csv(withInput("pulse,steps\n64,0\n58,3\n66,0\n97,41\n", "predict {} -", model)
                .ok());

        assertThat(decoded.column("prediction").texts()).containsExactly("0", "0", "0", "1");
    }

    private static String file(String header, IntFunction<String> row) {
        return IntStream.range(0, ROWS).mapToObj(row).collect(Collectors.joining("\n", header + "\n", "\n"));
    }

    @Test
    void aDetectorDoesNotLearnARowWithNoValues() throws IOException {
        String rows = file("u,v", row -> row == 0 ? "NA,NA" : NOISE.get(row, 0) + "," + NOISE.get(row, 1));

        assertThat(withInput(rows, "fit cvdd - --json").json().integer("rows")).isEqualTo(ROWS - 1);
    }
}
