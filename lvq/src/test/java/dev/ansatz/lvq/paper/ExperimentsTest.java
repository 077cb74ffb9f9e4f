package dev.ansatz.lvq.paper;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.ansatz.core.Run;
import dev.ansatz.core.spi.Experiment;
import dev.ansatz.core.spi.Report;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Each experiment against the figures of an independent implementation in Python. */
class ExperimentsTest {
    private static final String TEST = "test accuracy, %";
    private static final String TRAINING = "training accuracy, %";

    @Test
    void toyPrototypesMoveTogetherAndGainAccuracy() {
        Report report = new GaussianToy().run(Experiment.Effort.FULL, Run.defaults());
        List<String> alphas = List.of("0", "2.5", "5", "7.5");
        assertThat(values(report, "constrained-glvq, alpha ", alphas, TRAINING))
                .containsExactly(new double[] {87.8, 90.0, 90.5, 90.6}, within(0.5));
        assertThat(values(report, "constrained-glvq, alpha ", alphas, "gap of"))
                .containsExactly(new double[] {1, 0.55, 0.24, 0.004}, within(0.05));
        assertThat(value(report, "constrained-glvq, alpha 7.5", "distance of prototype 3"))
                .isLessThan(0.05);
        assertThat(value(report, "constrained-rslvq, sigma 1, alpha 5", TRAINING))
                .isGreaterThan(89);
        assertThat(value(report, "constrained-rslvq, sigma 1, alpha 15", TRAINING))
                .isGreaterThan(90);
    }

    @Test
    void tecatorIsErrorFreeWithTypicalPrototypes() {
        Report report = new Tecator().run(Experiment.Effort.FULL, Run.defaults());
        assertThat(value(report, "class means", TRAINING)).isCloseTo(100 * 89 / 129.0, within(1e-9));
        assertThat(value(report, "class means", TEST)).isCloseTo(100 * 59 / 86.0, within(1e-9));
        assertThat(value(report, "glvq, identity", TRAINING)).isBetween(66.0, 71.0);
        assertThat(value(report, "glvq, beta 100", "QE")).isGreaterThan(1.5);
        assertThat(Arrays.stream(values(report, "", List.of("glvq, beta 100", "rslvq", "gmlvq, no penalty"), TEST)))
                .allMatch(accuracy -> accuracy >= 95);
        assertThat(values(report, "constrained-glvq, alpha ", List.of("1.25", "2.25", "5", "10"), TEST))
                .containsExactly(new double[] {83.7, 91.9, 90.7, 91.9}, within(2.4));
        assertThat(value(report, "constrained-glvq, alpha 14.5 to 25", "lowest"))
                .isEqualTo(100);
        assertThat(value(report, "constrained-glvq, alpha 25", "QE")).isLessThan(1.18);
        assertThat(values(report, "constrained-rslvq, alpha ", List.of("30", "50"), TEST))
                .containsOnly(100);
        assertThat(value(report, "gmlvq, no penalty", "most relevant")).isBetween(39.0, 43.0);
    }

    @Test
    void spamScoresAsExpected() {
        Report report = new FiveFold().run(Experiment.Effort.QUICK, Run.defaults());
        assertThat(values(
                        report,
                        "spambase, 1 a class, ",
                        List.of("start", "glvq", "rslvq", "constrained-glvq", "gmlvq"),
                        TEST))
                .containsExactly(new double[] {89.7, 90.7, 92.7, 92.2, 92.8}, within(1.5));
    }

    private static double[] values(Report report, String prefix, List<String> ids, String metric) {
        return ids.stream()
                .mapToDouble(id -> value(report, prefix + id, metric))
                .toArray();
    }

    private static double value(Report report, String id, String metric) {
        return report.results().stream()
                .filter(result -> result.id().equals(id) && result.metric().startsWith(metric))
                .findFirst()
                .orElseThrow()
                .value();
    }
}
