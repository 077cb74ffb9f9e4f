package dev.ansatz.core.internal.simd;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.testing.Samples;
import dev.ansatz.core.toolkit.math.Arithmetic;
import dev.ansatz.core.toolkit.math.Block;
import dev.ansatz.core.toolkit.math.ChainStep;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ChainStepTest {
    @ParameterizedTest
    @ValueSource(ints = {1, 3, 4, 5, 8, 9, 16, 23})
    void bothTwinsWeighAndMultiply(int states) {
        Matrix matrix = Samples.normal(states, states, 1);
        Matrix inputs = Matrix.of(2, states, (row, i) -> 1 + row + i);
        Matrix weighed = Matrix.of(1, states, (only, i) -> inputs.get(0, i) * inputs.get(1, i));
        for (Arithmetic arithmetic : List.of(Arithmetic.scalar(), Arithmetic.fastest())) {
            ChainStep step = arithmetic.chainStep(matrix.view());
            Block rows = Block.zeros(2, step.width());
            inputs.view().copyTo(rows);
            double[] carried = rows.rowsFrom(1, 1).copy().values();
            Block inPlace = new Block(carried, 0, 3, step.width(), 0, 1);
            assertThat(step.run(rows.rowsFrom(0, 1), inPlace)).isEqualTo(1);
            assertThat(Arrays.copyOf(rows.values(), states)).containsExactly(weighed.row(0));
            assertThat(Arrays.copyOf(carried, states))
                    .containsExactly(weighed.times(matrix).row(0), within(1e-10));
            Arrays.fill(carried, 1e-60);
            assertThat(step.run(rows, inPlace)).as("the step that gets small").isZero();
        }
    }
}
