package dev.ansatz.transfer.paper;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ansatz.core.Run;
import dev.ansatz.core.data.LabeledData;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.spi.Experiment;
import dev.ansatz.core.spi.Report;
import dev.ansatz.core.spi.Result;
import dev.ansatz.core.testing.Samples;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ExperimentsTest {
    @Test
    void theToySetsAreMatchedButNotByThePrintedAlgorithm() {
        Map<String, Double> hits = new Correspondences()
                .run(Experiment.Effort.QUICK, Run.defaults()).results().stream()
                        .filter(result -> result.metric().startsWith("k = 1"))
                        .collect(Collectors.toMap(Result::id, Result::value));
        assertThat(Stream.of("set 1", "set 2", "set 3", "set 4", "bent L, kernel form")
                        .map(hits::get))
                .allMatch(share -> share >= 97);
        assertThat(Stream.of("set 2, as printed", "set 4, as printed", "bent L, linear")
                        .map(hits::get))
                .allMatch(share -> share < 50);
    }

    /** The real sets do not ship, so the protocol for the phonemes runs on four generated classes. */
    @Test
    void labelsCarryBetweenTwoSamplesWithoutACommonRow() {
        // The shares 0.4, 0.3, 0.2 and 0.1 leave no symmetry, and the means lie over 7 standard deviations apart.
        int[] classes = IntStream.range(0, 1800)
                .map(row -> "0000111223".charAt(row % 10) - '0')
                .toArray();
        Matrix noise = Samples.normal(classes.length, 4, 1);
        LabeledData data = LabeledData.of(
                Matrix.of(classes.length, 4, (row, j) -> noise.get(row, j) + (j == classes[row] ? 5 + j : 0)),
                IntStream.of(classes).mapToObj(Integer::toString).toList());
        Report.Builder report = Report.titled("generated");

        Unpaired.addSet(report, "phoneme", data, 1, Run.defaults());

        Map<String, Double> values =
                report.build().results().stream().collect(Collectors.toMap(Result::metric, Result::value));
        assertThat(values.get("labels right, %")).isGreaterThan(99);
        // Both sides sample one distribution, so a right map leaves rows as far from the other side as from their own.
        assertThat(values.get("relative mismatch")).isBetween(0.85, 1.15);
    }
}
