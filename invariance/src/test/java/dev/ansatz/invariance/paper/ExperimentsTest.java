package dev.ansatz.invariance.paper;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ansatz.core.Run;
import dev.ansatz.core.data.LabeledData;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.spi.Experiment;
import dev.ansatz.core.spi.Report;
import dev.ansatz.core.spi.Result;
import dev.ansatz.core.testing.Samples;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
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

    /** MNIST does not ship, so this runs its protocol on images whose class means coincide. */
    @Test
    void theDigitsProtocolSeparatesClassesThatPixelMeansCannot() {
        LabeledData train = signedBars(1);
        Report report = new Digits().compare(Report.titled("bars"), train, train, signedBars(2), true, Run.defaults());
        Map<String, Double> errors = report.results().stream().collect(Collectors.toMap(Result::id, Result::value));
        // The error by chance is 67 %, while the squared sum over a bar separates the classes without error.
        assertThat(errors).hasSize(4);
        assertThat(errors.get("pixel centres")).isGreaterThan(40);
        assertThat(errors.get("2 projections, our front end")).isLessThan(5);
        assertThat(errors.get("10 projections, our front end")).isLessThan(5);
        assertThat(report.figures()).hasSize(3);
    }

    /** Returns noisy 4 x 4 images. Class c has a bar in row c, which is positive as often as negative. */
    private static LabeledData signedBars(long seed) {
        Matrix noise = Samples.normal(120, 16, seed);
        return LabeledData.of(
                Matrix.of(
                        120,
                        16,
                        (row, pixel) -> 0.05 * noise.get(row, pixel) + (pixel / 4 == row % 3 ? 1 - 2 * (row % 2) : 0)),
                IntStream.range(0, 120).mapToObj(row -> "c" + row % 3).toList());
    }
}
