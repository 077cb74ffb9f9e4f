package dev.ansatz.spiking.paper;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ansatz.core.Run;
import dev.ansatz.core.spi.Experiment;
import dev.ansatz.core.spi.Result;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ExperimentsTest {
    @Test
    void theSmallCircuitsDoWhatTheoryPredicts() {
        assertThat(results(new Circuits()).map(Result::value))
                .containsExactly(-4.05, 4.05, 22.0, 43.0, 8.0, 20.0, 29.0, 3.0, 660.0, 660.0, 340.0, 20.0);
    }

    @Test
    void ordersAreToldApartUnderJitter() {
        Map<String, Double> shares = byId(new RankOrder());
        assertThat(shares.get("delay lines, jitter 0")).isEqualTo(1);
        assertThat(shares.get("delay lines, jitter 0.5")).isGreaterThanOrEqualTo(0.8);
        assertThat(shares.get("order-only neurons, jitter 1")).isGreaterThanOrEqualTo(0.99);
    }

    @Test
    void onlyStdpLearnsTiming() {
        Map<String, Double> accuracies = byId(new StdpVersusHebb());
        assertThat(Stream.of("rate, hebb", "rate, stdp", "timing, stdp").map(accuracies::get))
                .allMatch(accuracy -> accuracy >= 0.95);
        assertThat(Stream.of("rate, untrained", "timing, hebb").map(accuracies::get))
                .allMatch(accuracy -> accuracy <= 0.35);
    }

    @Test
    void regionsFireTogether() {
        Map<String, Double> values = byId(new ImageSegmentation());
        assertThat(values)
                .containsEntry("noise 0", 1.0)
                .containsEntry("coins", 24.0)
                .containsEntry("12 discs, noise 10", 12.0);
        assertThat(values.get("noise 10")).isGreaterThanOrEqualTo(0.93);
    }

    @Test
    void theSmallBrunelNetworkFiresAtAboutBrian2sRate() {
        assertThat(byId(new Brunel()).get("1250 neurons")).isBetween(45.0, 80.0);
    }

    /** Brian2 gives 5.8 Hz, with a standard deviation of 0.2 Hz between wirings, and a CV of 0.59. */
    @Test
    void theRateCurveIsExactAndCubaFiresAsInBrian2() {
        double[] values = results(new Cuba()).mapToDouble(Result::value).toArray();
        assertThat(values[0]).isEqualTo(25);
        assertThat(values[1]).isBetween(5.2, 6.2);
        assertThat(values[2]).isBetween(0.56, 0.62);
    }

    @Test
    void learnedDelaysDetectAPatternAndRandomOnesDoNot() {
        Map<String, Double> shares = results(new PatternDetection())
                .collect(Collectors.toMap(result -> result.id() + ", " + result.metric(), Result::value));
        assertThat(shares.get("no learning, hits") - shares.get("no learning, false alarms"))
                .isLessThan(0.5);
        for (String training : List.of("with a teacher", "without a teacher")) {
            assertThat(shares.get(training + ", hits")).isGreaterThan(0.9);
            assertThat(shares.get(training + ", false alarms")).isLessThan(0.1);
        }
    }

    private static Stream<Result> results(Experiment experiment) {
        return experiment.run(Experiment.Effort.QUICK, Run.defaults()).results().stream();
    }

    private static Map<String, Double> byId(Experiment experiment) {
        return results(experiment).collect(Collectors.toMap(Result::id, Result::value));
    }
}
