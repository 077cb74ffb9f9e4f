package dev.ansatz.hmm.paper;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ansatz.core.Run;
import dev.ansatz.core.spi.Experiment;
import dev.ansatz.core.spi.Result;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class ExperimentsTest {
    @Test
    void onlyBaumWelchInventsSlowProcesses() {
        Map<String, Double> values = values(new PlantedChain());
        assertThat(values.get("sparse-hmm: P(2 slow processes)")).isGreaterThan(0.9);
        assertThat(values.get("sparse-hmm: time scale 1")).isBetween(75.0, 130.0);
        assertThat(values.get("Baum-Welch: slow processes")).isGreaterThanOrEqualTo(5);
        assertThat(values.get("reversible Baum-Welch: slow processes")).isGreaterThanOrEqualTo(5);
    }

    @Test
    void thePriorStaysSparse() {
        assertThat(values(new PriorSparsity()).values()).hasSize(3).allMatch(mean -> mean > 0.18 && mean < 0.45);
    }

    @Test
    void theDoubleWellHasOneSlowProcess() {
        Map<String, Double> values = values(new Molecules());
        assertThat(values.get("double-well, lag 50: slow processes")).isEqualTo(1);
        assertThat(values.get("double-well, lag 50: time scale 1")).isBetween(300.0, 370.0);
    }

    @Test
    void aNetworkFindsTheRings() {
        assertThat(values(new Rings()).get("rings: purity")).isGreaterThan(0.97);
    }

    private static Map<String, Double> values(Experiment experiment) {
        return experiment.run(Experiment.Effort.QUICK, Run.defaults()).results().stream()
                .collect(Collectors.toMap(result -> result.id() + ": " + result.metric(), Result::value));
    }
}
