package dev.ansatz.hmm.internal.sampling;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.ansatz.hmm.HmmPosterior;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ChainDiagnosticsTest {
    /** The values are those of ArviZ 0.23.4, for four autoregressive chains of which the first is moved or widened. */
    @ParameterizedTest
    @CsvSource({
        "0, 1, 1.0138561367, 234.93287, 413.22810",
        "0.5, 1, 1.1793806087, 17.239829, 80.629632",
        "0, 3, 1.1393123036, 241.52245, 48.623791"
    })
    void agreesWithArviz(double shift, double scale, double rHat, double bulk, double tail) {
        double[][] chains = new double[4][400];
        for (int chain = 0; chain < 4; chain++) {
            long lehmer = 12_345 + 1000L * chain;
            double value = 0;
            for (int draw = 0; draw < 400; draw++) {
                lehmer = lehmer * 48_271 % Integer.MAX_VALUE;
                value = 0.8 * value + (double) lehmer / Integer.MAX_VALUE - 0.5;
                chains[chain][draw] = chain == 0 ? value * scale + shift : value;
            }
        }
        HmmPosterior.Convergence found = ChainDiagnostics.of(chains);
        assertThat(found.rHat()).isCloseTo(rHat, within(1e-9));
        assertThat(found.bulkSize()).isCloseTo(bulk, withinPercentage(0.01));
        assertThat(found.tailSize()).isCloseTo(tail, withinPercentage(0.01));
    }
}
