package dev.ansatz.cli;

import static dev.ansatz.cli.Shell.ansatz;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.ansatz.core.data.Table;
import dev.ansatz.core.spi.Fields;
import dev.ansatz.core.testing.Samples;
import dev.ansatz.report.Drawing;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class HmmCommandsTest {
    @TempDir
    Path folder;

    private Path data;
    private Path model;

    /**
     * Two towns whose rows alternate. Each has 20 wet days and then 20 dry ones, the second town the other way round.
     */
    @BeforeEach
    void writeWeather() throws IOException {
        model = folder.resolve("m.json");
        String rows = IntStream.range(0, 800)
                .mapToObj(row -> "town" + row % 2 + ","
                        + (row == 10
                                ? "NA"
                                : List.of("rain", "snow", "sun", "wind")
                                        .get((row / 40 + row) % 2 * 2 + row / 2 % 3 / 2)))
                .collect(Collectors.joining("\n"));
        data = Files.writeString(folder.resolve("weather.csv"), "town,sky\n" + rows);
    }

    @Test
    void decodesInterleavedSequencesOfWordsWithAGap() throws IOException {
        Fields fit = ansatz("fit hmm {} --sequence town --states 2 -o {} --json", data, model)
                .json();
        // Of 798 transitions, 38 change the state: the second eigenvalue is 1 − 2 · 38 / 798.
        assertThat(fit.numbers("timescales")[0]).isCloseTo(-1 / Math.log(1 - 76.0 / 798), within(0.02));
        Table states = Samples.csv(ansatz("predict {} {}", model, data).ok());
        assertThat(states.names()).containsExactly("prediction", "score_0", "score_1");
        assertThat(states.column("prediction").numbers())
                .containsExactly(IntStream.range(0, 800)
                        .mapToDouble(row -> (row / 40 + row) % 2)
                        .toArray());
        assertThat(ansatz("show {}", model).ok()).contains("rain (6", "stationary");
        assertThat(ansatz("evaluate hmm {} --test {} --sequence town --start {} --json", data, data, model)
                        .json()
                        .number("logLikelihood"))
                .isCloseTo(fit.number("objective") / 799, within(1e-6));
        Shell.Outcome hail = Shell.withInput("town,sky\na,sun\na,hail\na,sun\n", "predict {} -", model);
        assertThat(Samples.csv(hail.ok()).column("prediction").numbers()).containsExactly(1, 1, 1);
        assertThat(hail.err()).contains("never saw the symbol of 1 step");
    }

    @Test
    void heldOutBlocksChooseTheNumberOfStates() throws IOException {
        assertThat(ansatz("fit hmm {} --sequence town --tune states=1,2 --json", data)
                        .json()
                        .child("options")
                        .text("states"))
                .isEqualTo("2");
        Fields single = ansatz("evaluate hmm {} --sequence town --states 1 --json", data)
                .json();
        double entropy = -2.0 / 3 * Math.log(1.0 / 3) - 1.0 / 3 * Math.log(1.0 / 6);
        assertThat(single.number("logLikelihood")).isCloseTo(-entropy, within(0.01));
    }

    @Test
    void theSparseModelCountsSlowProcessesAndBothDraw() throws IOException {
        Fields fit = ansatz("fit sparse-hmm double-well --lag 50 --chains 1 --max-iterations 800 -o {} --json", model)
                .json();
        assertThat(fit.integer("slowProcesses")).isEqualTo(1);
        assertThat(fit.numbers("timescales")[0]).isBetween(290.0, 390.0);
        assumeTrue(Drawing.isPossible(), "this machine has no fonts");
        ansatz("show {} --plot {}", model, folder.resolve("model.svg")).ok();
        assertThat(folder.resolve("model.svg"))
                .content(UTF_8)
                .contains("Transition probabilities", "Emissions", "Spectrum", "The number of slow processes");
        ansatz("predict {} double-well --plot {}", model, folder.resolve("states.svg"))
                .ok();
        assertThat(folder.resolve("states.svg"))
                .content(UTF_8)
                .contains("Predictions for")
                .doesNotContain("(b)");
    }

    @Test
    void refusesWhatWouldSpoilASequence() {
        ansatz("fit hmm {}", data).failed(1, "--sequence");
        ansatz("fit hmm {} --sequence town --missing drop", data).failed(1, "cannot be dropped");
        ansatz("fit hmm {} --sequence town --emissions gaussian", data).failed(1, "holds text");
        ansatz("fit hmm double-well --scale standard").failed(1, "--scale");
    }
}
