package dev.ansatz.reservoir.paper;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ansatz.core.Run;
import dev.ansatz.core.spi.Experiment;
import dev.ansatz.core.spi.Result;
import dev.ansatz.reservoir.FaultDetection;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class FaultsTest {
    /** Every segment has the same mean and variance, so a detector that misses the dynamics has a ROC AUC of 0.5. */
    @Test
    void changesOfOrderRaiseAlarmsAndNormalWindowsFew() {
        Map<String, Double> values = new Faults(FaultDetection.defaults(), "nearest")
                .run(Experiment.Effort.QUICK, Run.defaults()).results().stream()
                        .collect(Collectors.toMap(result -> result.id() + ": " + result.metric(), Result::value));

        // The limit allows 1 % of false alarms, but they come in runs, so one stream may have several times that.
        assertThat(values.get("narma, normal: windows with an alarm, %")).isLessThan(5);
        assertThat(values.get("narma, order 12: windows with an alarm, %")).isGreaterThan(95);
        assertThat(values.get("narma, order 20: windows with an alarm, %")).isGreaterThan(95);
        assertThat(values.get("narma, feedback 0.5: ROC AUC")).isGreaterThan(0.9);
    }
}
