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
}
