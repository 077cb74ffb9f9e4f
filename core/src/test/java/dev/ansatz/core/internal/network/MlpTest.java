package dev.ansatz.core.internal.network;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.ansatz.core.internal.arithmetic.Arithmetic;
import dev.ansatz.core.internal.arithmetic.Block;
import dev.ansatz.core.internal.numeric.Matrices;
import dev.ansatz.core.testing.Samples;
import java.util.SplittableRandom;
import java.util.function.DoubleSupplier;
import org.junit.jupiter.api.Test;

class MlpTest {
    @Test
    void theGradientMatchesFiniteDifferences() {
        Mlp shape = new Mlp(3, 4, 2);
        double[] weights = shape.randomWeights(new SplittableRandom(1));
        Block rows = Matrices.view(Samples.normal(5, 3, 2));
        Block slopes = Matrices.view(Samples.normal(5, 2, 3));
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
}
