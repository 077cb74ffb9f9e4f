package dev.ansatz.competition.paper;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ansatz.core.Run;
import dev.ansatz.core.data.LabeledData;
import dev.ansatz.core.data.Split;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.spi.Report;
import dev.ansatz.core.spi.Result;
import dev.ansatz.core.testing.Samples;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** MNIST does not ship, so this runs the experiment's protocol on generated images. */
class RobustnessTest {
    @Test
    void everyCodeSeparatesCleanImagesAndLosesAccuracyUnderOcclusion() {
        Report report = Robustness.compare(
                Report.titled("strokes"), new Split<>(strokes(1), strokes(2)), 1, 12, Run.defaults());
        Map<String, List<Double>> curves = report.results().stream()
                .collect(Collectors.groupingBy(Result::id, Collectors.mapping(Result::value, Collectors.toList())));
        assertThat(curves).hasSize(8);
        for (String method : List.of("pcbc", "hebbian", "nmfsc", "fastica", "inputs")) {
            // Clean strokes are separable. At 60 % both pixels of a stroke are lost in 36 % of the images,
            // and a guess among four classes is then wrong 3 times in 4, so about 73 % is the best possible.
            assertThat(curves.get(method)).as(method).hasSize(4).satisfies(curve -> {
                assertThat(curve.get(0)).isGreaterThan(95);
                assertThat(curve.get(3)).isBetween(45.0, 80.0);
            });
        }
    }

    /** Returns faintly noisy 12 x 12 images, in which each of four classes has a stroke of two pixels. */
    private static LabeledData strokes(long seed) {
        Matrix noise = Samples.normal(400, 144, seed);
        return LabeledData.of(
                Matrix.of(
                        400,
                        144,
                        (row, pixel) -> 0.02 * noise.get(row, pixel) + (pixel / 2 == 7 + 19 * (row % 4) ? 1 : 0)),
                IntStream.range(0, 400).mapToObj(row -> "c" + row % 4).toList());
    }
}
