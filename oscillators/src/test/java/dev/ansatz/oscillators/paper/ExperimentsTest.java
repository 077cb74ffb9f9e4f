package dev.ansatz.oscillators.paper;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.ansatz.core.Run;
import dev.ansatz.core.spi.Experiment;
import dev.ansatz.core.spi.Result;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ExperimentsTest {
    @Test
    void theNetworkLocksAndBearsNoise() {
        Map<String, Double> values = values(new Locking());
        assertThat(values.get("noise 0.1: perfect after 10 updates, %")).isGreaterThanOrEqualTo(98);
        assertThat(values.get("noise 0.1: order r after 20 updates")).isGreaterThanOrEqualTo(0.98);
        assertThat(values.get("noise 0.3: quality q after 20 updates")).isGreaterThanOrEqualTo(0.92);
    }

    @Test
    void theSearchGainsNothingOnFreshProblems() {
        Map<String, Double> values = values(new Frequencies());
        double without = values.get("no search: q · r on fresh problems");
        assertThat(without).isBetween(0.94, 0.975);
        assertThat(values.get("mul, 2π: best fitness")).isGreaterThanOrEqualTo(0.97);
        assertThat(values.get("mul, 2π: q · r on fresh problems")).isCloseTo(without, within(0.015));
    }

    @Test
    void shapesAndTonesAreFound() {
        Map<String, Double> values = values(new Shapes());
        assertThat(Stream.of("blobs", "moons", "circles").map(shape -> values.get(shape + ": adjusted Rand index")))
                .allMatch(index -> index >= 0.95);
        assertThat(values.get("image: quality q")).isGreaterThanOrEqualTo(0.98);
    }

    private static Map<String, Double> values(Experiment experiment) {
        return experiment.run(Experiment.Effort.QUICK, Run.defaults()).results().stream()
                .collect(Collectors.toMap(result -> result.id() + ": " + result.metric(), Result::value));
    }
}
