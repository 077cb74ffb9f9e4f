package dev.ansatz.transfer.paper;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ansatz.core.Run;
import dev.ansatz.core.spi.Experiment;
import dev.ansatz.core.spi.Result;
import java.util.Map;
import java.util.stream.Collectors;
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

    @Test
    void labelsCarryBetweenTwoSamplesOfPhonemes() {
        Map<String, Double> values = new Unpaired()
                .run(Experiment.Effort.QUICK, Run.defaults()).results().stream()
                        .filter(result -> result.id().equals("phoneme"))
                        .collect(Collectors.toMap(Result::metric, Result::value));

        // The target is a rotated second sample, so a right map leaves only sampling noise: a ratio near 1.
        assertThat(values.get("relative mismatch")).isBetween(0.9, 1.1);
        // Guessing the largest of the five classes gets about a quarter right.
        assertThat(values.get("labels right, %")).isGreaterThan(87);
    }
}
