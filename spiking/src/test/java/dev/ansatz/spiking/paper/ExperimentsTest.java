package dev.ansatz.spiking.paper;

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
        assertThat(values).containsEntry("noise 0", 1.0).containsEntry("coins", 24.0);
        assertThat(values.get("noise 10")).isGreaterThanOrEqualTo(0.93);
    }

    @Test
    void theSmallBrunelNetworkFiresAtAboutBrian2sRate() {
        assertThat(byId(new Brunel()).get("1250 neurons")).isBetween(45.0, 80.0);
    }

    private static Stream<Result> results(Experiment experiment) {
        return experiment.run(Experiment.Effort.QUICK, Run.defaults()).results().stream();
    }

    private static Map<String, Double> byId(Experiment experiment) {
        return results(experiment).collect(Collectors.toMap(Result::id, Result::value));
    }
}
