package dev.ansatz.cli.streams;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ansatz.core.Run;
import dev.ansatz.core.spi.Experiment;
import dev.ansatz.core.spi.Plugins;
import org.junit.jupiter.api.Test;

class SvddFaultsTest {
    @Test
    void isRegisteredAfterTheModulesOtherExperiment() {
        assertThat(Plugins.experiments().stream().map(Experiment::name))
                .containsSequence("reservoir-series", "reservoir-faults");
    }

    /** Every segment has the same mean and variance, so a detector that misses the dynamics has a ROC AUC of 0.5. */
    @Test
    void separatesEachSimulatedFaultFromTheNormalWindows() {
        assertThat(new SvddFaults().run(Experiment.Effort.QUICK, Run.defaults()).results())
                .filteredOn(result ->
                        result.id().startsWith("narma") && result.metric().startsWith("ROC"))
                .hasSize(3)
                .allMatch(result -> result.value() > 0.9);
    }
}
