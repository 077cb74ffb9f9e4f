package dev.ansatz.coreset.paper;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.ansatz.core.Run;
import dev.ansatz.core.spi.Experiment;
import dev.ansatz.core.spi.Result;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class ExperimentsTest {
    @Test
    void knowledgeLiftsAllThreeSets() {
        Map<String, Double> accuracy = accuracies(new PriorKnowledge());
        for (String method : List.of("svdd", "cvdd")) {
            assertThat(accuracy.get("DS2, " + method)).isCloseTo(85.7, within(1.0));
            for (String set : List.of("DS1, ", "DS3, ")) {
                assertThat(accuracy.get(set + method)).isBetween(58.0, 72.0);
            }
            for (String set : List.of("DS1, ", "DS2, ", "DS3, ")) {
                assertThat(accuracy.get(set + method + "-c")).isGreaterThan(89);
            }
        }
    }

    @Test
    void coreSetsLearnTheSetsThatShip() {
        Map<String, Double> accuracy = accuracies(new SparsePrototypes());
        assertThat(accuracy.get("checker, core sets")).isGreaterThan(96);
        assertThat(accuracy.get("spambase, core sets")).isGreaterThan(88);
    }

    private static Map<String, Double> accuracies(Experiment experiment) {
        return experiment.run(Experiment.Effort.QUICK, Run.defaults()).results().stream()
                .filter(result -> result.metric().startsWith("test accuracy"))
                .collect(Collectors.toMap(Result::id, Result::value));
    }
}
