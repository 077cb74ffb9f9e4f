package dev.ansatz.revenue.paper;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.ansatz.core.Run;
import dev.ansatz.core.spi.Experiment;
import dev.ansatz.core.spi.Report;
import java.util.List;
import java.util.function.ToDoubleFunction;
import org.junit.jupiter.api.Test;

/** The figures of the quick experiments on the simulated game. */
class ExperimentsTest {
    @Test
    void theModelsRankAsInTableOne() {
        Report report = quick(new ModelComparison());
        ToDoubleFunction<String> share = model -> value(report, "simulated, " + model, "MSE over the baseline's");
        // The paper has 0.926, 0.912, 0.883, 0.972 and 0.890 for the models that see spending alone.
        for (String model : List.of("improved-baseline", "least-squares", "ridge", "mlp")) {
            assertThat(share.applyAsDouble(model)).as(model).isBetween(0.83, 1.0);
        }
        assertThat(share.applyAsDouble("forest")).isBetween(0.9, 1.15);
        // With behaviour it has 0.810 and 0.743.
        assertThat(share.applyAsDouble("composite")).isBetween(0.6, 0.81);
        assertThat(share.applyAsDouble("corrected-composite")).isBetween(0.6, 0.743);
        assertThat(share.applyAsDouble("tweedie")).isBetween(0.55, share.applyAsDouble("composite"));
        assertThat(value(report, "simulated, tweedie", "predicted over true total"))
                .isCloseTo(1, within(0.1));
        assertThat(value(report, "simulated, svm", "predicted over true total")).isLessThan(0.9);
        assertThat(value(report, "simulated, tweedie", "Gini"))
                .isGreaterThan(value(report, "simulated, baseline", "Gini"));
    }

    @Test
    void theRulesFlagFewUsersWhoBringMostRevenue() {
        // The paper flags 4.6 % of the users, who bring 90 %.
        Report report = quick(new HeavyPayerRules());
        assertThat(value(report, "simulated", "users flagged, %")).isCloseTo(4.6, within(1.5));
        assertThat(value(report, "simulated", "their revenue, %")).isBetween(90.0, 100.0);
    }

    @Test
    void theErrorFallsWithAgeAndStaysBelowTheBaseline() {
        Report report = quick(new ErrorByAge());
        assertThat(value(report, "simulated, 7 days", "MSE"))
                .isLessThan(0.8 * value(report, "simulated, 3 days", "MSE"));
        for (String id : List.of("simulated, 3 days", "simulated, 7 days")) {
            assertThat(value(report, id, "MSE") / value(report, id, "baseline's MSE"))
                    .isBetween(0.4, 0.743);
        }
    }

    @Test
    void theIntervalsCoverAboutNineInTenTotals() {
        // Of 100 cohorts at a true rate of 90 %, the count has a standard deviation of 3. Three of those are allowed.
        Report report = quick(new IntervalCoverage());
        for (String id : List.of("simulated, 200 users", "simulated, 1000 users")) {
            assertThat(value(report, id, "totals inside the 90 % interval, %")).isCloseTo(90, within(9.0));
        }
    }

    @Test
    void theMapKeepsNeighboursTogether() {
        // A random map scores about 0.5, and a perfect one 1.
        assertThat(value(quick(new UserMap()), "simulated", "trustworthiness of ten neighbours"))
                .isBetween(0.96, 1.0);
    }

    private static Report quick(Experiment experiment) {
        return experiment.run(Experiment.Effort.QUICK, Run.defaults());
    }

    private static double value(Report report, String id, String metric) {
        return report.results().stream()
                .filter(result -> result.id().equals(id) && result.metric().equals(metric))
                .findFirst()
                .orElseThrow()
                .value();
    }
}
