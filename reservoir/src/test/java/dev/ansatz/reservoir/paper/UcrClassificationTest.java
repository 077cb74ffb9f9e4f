package dev.ansatz.reservoir.paper;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ansatz.core.Run;
import dev.ansatz.core.data.LabeledData;
import dev.ansatz.core.eval.ConfusionMatrix;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.testing.Samples;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class UcrClassificationTest {
    /** Three standard errors above guessing, for 40 series of two classes: 0.5 + 3 √(0.25 / 40). */
    private static final double BEYOND_CHANCE = 0.74;

    @Test
    void warpingFindsAShiftOnlyWithinItsBand() {
        double[] early = {0, 3, 0, 0, 0};
        double[] late = {0, 0, 0, 3, 0};
        assertThat(IntStream.of(0, 1, 2)
                        .mapToDouble(
                                band -> UcrClassification.warpingDistance(early, late, band, Double.POSITIVE_INFINITY)))
                .containsExactly(18.0, 18.0, 0.0);
    }

    /** Autoregressive series share no shape, so only a method that sees their dynamics can beat the 50 % of chance. */
    @Test
    void theModelSpaceBeatsTheEuclideanBaselineOnClassesOfDynamics() {
        LabeledData test = autoregressive(2);

        Map<String, List<String>> predictions =
                UcrClassification.predictions(autoregressive(1), test.features(), Run.defaults());

        ToDoubleFunction<String> accuracy = method ->
                ConfusionMatrix.of(test.labels(), predictions.get(method)).accuracy();
        assertThat(predictions).containsOnlyKeys("1-NN", "1-NN DTW", "model space", "sampled");
        assertThat(accuracy.applyAsDouble("model space")).isGreaterThan(BEYOND_CHANCE);
        assertThat(accuracy.applyAsDouble("sampled")).isGreaterThan(BEYOND_CHANCE);
        assertThat(accuracy.applyAsDouble("1-NN")).isLessThan(BEYOND_CHANCE);
    }

    /** Returns 40 series of 150 steps with x(t) = ±0.5 x(t − 1) + noise. The sign is the class. */
    private static LabeledData autoregressive(long seed) {
        double[][] series = Samples.normal(40, 150, seed).toArray();
        for (int row = 0; row < series.length; row++) {
            for (int step = 1; step < series[row].length; step++) {
                series[row][step] += (row % 2 == 0 ? 0.5 : -0.5) * series[row][step - 1];
            }
        }
        return LabeledData.of(
                Matrix.of(series),
                IntStream.range(0, series.length)
                        .mapToObj(row -> row % 2 == 0 ? "smooth" : "rough")
                        .toList());
    }
}
