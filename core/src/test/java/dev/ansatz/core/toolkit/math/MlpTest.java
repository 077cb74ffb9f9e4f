package dev.ansatz.core.toolkit.math;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.ansatz.core.testing.Samples;
import java.util.SplittableRandom;
import java.util.function.DoubleSupplier;
import org.apache.commons.math3.stat.StatUtils;
import org.junit.jupiter.api.Test;

class MlpTest {
    @Test
    void theGradientMatchesFiniteDifferences() {
        Mlp shape = new Mlp(3, 4, 2);
        double[] weights = shape.randomWeights(new SplittableRandom(1));
        Block rows = Samples.normal(5, 3, 2).view();
        Block slopes = Samples.normal(5, 2, 3).view();
        Arithmetic arithmetic = Arithmetic.fastest();
        double[] gradient = shape.backward(weights, shape.forward(weights, rows, arithmetic), slopes, arithmetic);
        DoubleSupplier loss = () -> arithmetic.dot(
                shape.forward(weights, rows, arithmetic).outputs().values(), 0, slopes.values(), 0, 10);
        for (int i = 0; i < weights.length; i++) {
            weights[i] += 1e-6;
            double above = loss.getAsDouble();
            weights[i] -= 2e-6;
            assertThat(gradient[i]).isCloseTo((above - loss.getAsDouble()) / 2e-6, within(1e-7));
            weights[i] += 1e-6;
        }
    }

    @Test
    void theOutputIsAsWorkedByHand() {
        // Each layer has a row for each input, and then the biases.
        double[] weights = {0.1, 0.2, 0.3, 0.4, 5, 6, 7};
        Block output = new Mlp(1, 2, 1)
                .forward(weights, Block.of(new double[] {2}, 0, 1, 1), Arithmetic.scalar())
                .outputs();
        assertThat(output.get(0, 0)).isCloseTo(5 * Math.tanh(0.5) + 6 * Math.tanh(0.8) + 7, within(1e-12));
    }

    @Test
    void firstWeightsHaveAVarianceOfOneOverTheInputsOfTheirUnit() {
        double[] weights = new Mlp(4, 1000, 5).randomWeights(new SplittableRandom(1));
        assertThat(StatUtils.variance(weights, 0, 5000)).isCloseTo(1 / 4.0, within(0.02));
        assertThat(StatUtils.variance(weights, 5000, 5005)).isCloseTo(1 / 1000.0, within(1e-4));
    }
}
