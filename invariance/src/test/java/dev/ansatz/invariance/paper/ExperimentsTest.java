package dev.ansatz.invariance.paper;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ansatz.core.Run;
import dev.ansatz.core.spi.Experiment;
import dev.ansatz.core.spi.Result;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class ExperimentsTest {
    @Test
    void shiftsChangeNeitherSignature() {
        Map<String, Double> spreads = new Shifts()
                .run(Experiment.Effort.QUICK, Run.defaults()).results().stream()
                        .filter(result -> result.metric().equals("spread"))
                        .collect(Collectors.toMap(Result::id, Result::value));
        assertThat(spreads.get("known group")).isLessThan(1e-12);
        assertThat(spreads.get("learned")).isLessThan(0.02);
        assertThat(spreads.get("learned and polished")).isLessThan(1e-6);
    }
}
