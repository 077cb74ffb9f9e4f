package dev.ansatz.core.kernel;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.ansatz.core.Run;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.testing.Samples;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class KernelsTest {
    static Stream<Kernel> kernels() {
        return Stream.of(
                Kernels.linear(),
                Kernels.polynomial(3, 0.1, 1),
                Kernels.rbfGamma(0.05),
                Kernels.tanh(0.1, 0.2),
                Kernels.elm());
    }

    @Test
    void valuesMatchTheDefinitionsByHand() {
        // x·z = 1, x·x = 5, z·z = 10, |x − z|² = 13.
        double[] x = {1, 2};
        double[] z = {3, -1};
        assertThat(Kernels.linear().value(x, z)).isEqualTo(1);
        assertThat(Kernels.polynomial(3, 2, 1).value(x, z)).isEqualTo(27);
        assertThat(Kernels.rbfGamma(0.5).value(x, z)).isCloseTo(Math.exp(-6.5), within(1e-16));
        assertThat(Kernels.rbfSigma(2).value(x, z)).isCloseTo(Math.exp(-13 / 8.0), within(1e-16));
        assertThat(Kernels.tanh(0.5, 0.25).value(x, z)).isCloseTo(Math.tanh(0.75), within(1e-16));
        assertThat(Kernels.elm().value(x, z)).isCloseTo(2 / Math.PI * Math.asin(2 / Math.sqrt(66)), within(1e-16));
    }

    @ParameterizedTest
    @MethodSource("kernels")
    void gramAndBlocksAgreeWithSingleValues(Kernel kernel) {
        Matrix rows = Samples.normal(811, 11, 1);
        Matrix gram = kernel.gram(rows);
        Matrix expected = Matrix.of(811, 811, (i, j) -> kernel.value(rows.row(i), rows.row(j)));
        assertThat(Samples.largestDifference(gram, expected)).isLessThan(1e-12);
        assertThat(gram)
                .isEqualTo(gram.transposed())
                .isEqualTo(kernel.gram(rows, Run.defaults().withThreads(1)));

        int[] some = IntStream.range(0, 150).toArray();
        int[] others = {800, 300, 555};
        assertThat(Samples.flat(kernel.over(rows).block(some, others, Run.defaults())))
                .containsExactly(Samples.flat(expected.select(some, others)), within(1e-12));
    }

    @Test
    void rbfKeepsItsDigitsFarFromTheOrigin() {
        Matrix far = Matrix.of(new double[] {1e9, 1e9}, new double[] {1e9 + 1, 1e9 + 1});
        assertThat(Kernels.rbfGamma(0.5).gram(far).get(0, 1)).isCloseTo(Math.exp(-1), within(1e-15));
        assertThat(Kernels.rbfGamma(0.5).block(far, far.selectRows(1)).get(0, 0))
                .isCloseTo(Math.exp(-1), within(1e-15));
    }

    @Test
    void precomputedValuesMustBeSquare() {
        Matrix values = Matrix.of(new double[] {1, 2}, new double[] {2, 5});
        assertThat(Kernels.precomputed(values)
                        .block(new int[] {1}, new int[] {1, 0}, Run.defaults())
                        .row(0))
                .containsExactly(5, 2);
        assertThatThrownBy(() -> Kernels.precomputed(values.selectRows(0))).hasMessageContaining("1 x 2");
    }

    @Test
    void refusesBadParametersByName() {
        assertThatThrownBy(() -> Kernels.rbfGamma(Double.NaN)).hasMessageContaining("gamma");
        assertThatThrownBy(() -> Kernels.rbfSigma(0)).hasMessageContaining("sigma");
        assertThatThrownBy(() -> Kernels.linear().value(new double[2], new double[3]))
                .hasMessageContaining("2 and 3");
    }
}
