package dev.ansatz.coreset;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.ansatz.core.DataException;
import dev.ansatz.core.kernel.Kernel;
import dev.ansatz.core.kernel.KernelMatrix;
import dev.ansatz.core.kernel.Kernels;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.spi.Fields;
import dev.ansatz.core.testing.Samples;
import dev.ansatz.core.toolkit.math.Arithmetic;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MinimumBallTest {
    private static final Fields REFERENCE = Samples.json("/reference/enclosing-ball.json");
    private static final Matrix POINTS = REFERENCE.matrix("points");
    private static final List<Kernel> KERNELS = List.of(Kernels.linear(), Kernels.rbfSigma(2), Kernels.elm());

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2})
    void findsTheRadiusOfAConeSolver(int index) {
        double radius = REFERENCE.children("cases").get(index).number("radius");
        KernelMatrix items = KERNELS.get(index).over(POINTS);
        assertThat(MinimumBall.exact().fit(items).radius()).isCloseTo(radius, within(1e-6));
        for (int seed = 0; seed < 10; seed++) {
            EnclosingBall rough = MinimumBall.defaults().withSeed(seed).fit(items);
            assertThat(rough.epsilon()).isLessThanOrEqualTo(0.1);
            assertThat(radius).isBetween(rough.radius() - 1e-6, rough.radius() * (1 + rough.epsilon()) + 1e-6);
        }
    }

    @Test
    void findsTheCentreWhereTheDiagonalVaries() {
        EnclosingBall ball = MinimumBall.exact().fit(Kernels.linear().over(POINTS));
        assertThat(centre(ball, POINTS))
                .containsExactly(REFERENCE.children("cases").get(0).numbers("centre"), within(1e-4));
    }

    @Test
    void reportsTheBoundThatSamplingReallyReached() {
        Matrix rows = Samples.normal(20_000, 3, 1);
        EnclosingBall ball = MinimumBall.defaults().fit(Kernels.linear().over(rows));
        double[] centre = centre(ball, rows);
        double[] distances = Arrays.stream(rows.toArray())
                .mapToDouble(row -> Math.sqrt(Arithmetic.scalar().squaredDistance(row, 0, centre, 0, 3)))
                .sorted()
                .toArray();
        assertThat(ball.epsilon())
                .isGreaterThan(0.1)
                .isCloseTo(distances[distances.length - 1] / ball.radius() - 1, within(1e-9));
        assertThat(distances[19_000]).isLessThan(1.1 * ball.radius());
    }

    @Test
    void coversRepeatedCoplanarAndCosphericalPoints() {
        Matrix circle = Matrix.of(
                600, 3, (row, j) -> j == 2 ? 4 : (1 + 1e-9 * (row % 7)) * Math.cos(row % 300 + j * Math.PI / 2));
        EnclosingBall ball = MinimumBall.exact().fit(Kernels.linear().over(circle));
        assertThat(ball.radius()).isCloseTo(1, within(1e-7));
        assertThat(ball.epsilon()).isLessThan(1e-8);
        assertThat(MinimumBall.exact()
                        .fit(Kernels.linear().over(Matrix.of(9, 2, (row, j) -> 3)))
                        .radius())
                .isZero();
    }

    @Test
    void refusesNoItemsAndBrokenKernels() {
        assertThatThrownBy(() -> MinimumBall.exact().fit(Kernels.precomputed(Matrix.of())))
                .hasMessageContaining("no rows");
        assertThatThrownBy(() -> MinimumBall.exact()
                        .fit(Kernels.precomputed(Matrix.of(3, 3, (i, j) -> i == j ? 1 : Double.NaN))))
                .isInstanceOf(DataException.class)
                .hasMessageContaining("NaN");
    }

    private static double[] centre(EnclosingBall ball, Matrix rows) {
        return Matrix.of(ball.weights()).times(rows.selectRows(ball.coreSet())).row(0);
    }
}
