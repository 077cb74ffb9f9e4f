package dev.ansatz.revenue.internal.network;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.testing.Samples;
import dev.ansatz.core.toolkit.math.Arithmetic;
import dev.ansatz.core.toolkit.math.Mlp;
import java.util.Arrays;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ArchitectureTest {
    @ParameterizedTest
    @EnumSource(NetworkLoss.class)
    void theGradientMatchesFiniteDifferences(NetworkLoss loss) {
        Architecture architecture = new Architecture(new Mlp(3, 4, loss == NetworkLoss.CROSS_ENTROPY ? 3 : 1), true);
        TrainingBatch batch = new TrainingBatch(
                Samples.normal(12, 3, 1).view(),
                Matrix.of(12, 2, (row, j) -> j == 0 ? row % 3 : 0.5 + row / 10.0)
                        .view());
        double[] weights = Arrays.stream(
                        Samples.normal(1, architecture.size(), 2).row(0))
                .map(weight -> weight / 3)
                .toArray();
        double[] gradient = architecture.gradient(weights, batch, loss, Arithmetic.scalar());
        for (int i = 0; i < weights.length; i++) {
            double difference = 0;
            for (int sign : new int[] {1, -1}) {
                double[] moved = weights.clone();
                moved[i] += sign * 1e-6;
                difference += sign
                        * loss.toDerivatives(
                                architecture
                                        .forward(moved, batch.inputs(), Arithmetic.scalar())
                                        .outputs(),
                                batch.targets());
            }
            assertThat(gradient[i]).isCloseTo(difference / 2e-6, within(1e-6));
        }
    }
}
