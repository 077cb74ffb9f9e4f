package dev.ansatz.core.linalg;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ansatz.core.Run;
import dev.ansatz.core.testing.Samples;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;
import org.junit.jupiter.api.Test;

class MatrixTest {
    private static final Matrix SMALL = Matrix.of(new double[] {1, 2, 3}, new double[] {4, 5, 6});

    @Test
    void sharesNoArrayWithItsCaller() {
        double[] row = {1, 2};
        Matrix matrix = Matrix.of(row);
        row[0] = 9;
        matrix.row(0)[1] = 9;
        assertThat(matrix.row(0)).containsExactly(1, 2);
    }

    @Test
    void selectsAndTransposes() {
        assertThat(SMALL.transposed().toArray()).isDeepEqualTo(new double[][] {{1, 4}, {2, 5}, {3, 6}});
        assertThat(SMALL.select(new int[] {1}, new int[] {2, 0}).row(0)).containsExactly(6, 4);
        assertThat(SMALL.selectRows(1, 1, 0).column(1)).containsExactly(5, 5, 2);
    }

    @Test
    void multipliesAsEjmlDoesOnAnyNumberOfThreads() {
        Matrix left = Samples.normal(600, 270, 1);
        Matrix right = Samples.normal(270, 190, 2);
        Matrix product = left.times(right, Run.defaults().withThreads(4));
        DMatrixRMaj expected =
                CommonOps_DDRM.mult(new DMatrixRMaj(left.toArray()), new DMatrixRMaj(right.toArray()), null);
        assertThat(Samples.largestDifference(product, Matrix.of(600, 190, expected::get)))
                .isLessThan(1e-12);
        assertThat(left.times(right, Run.defaults().withThreads(1))).isEqualTo(product);
    }

    @Test
    void refusesShapesThatDoNotFit() {
        assertThatThrownBy(() -> Matrix.of(new double[2], new double[3])).hasMessageContaining("row 2 has 3 values");
        assertThatThrownBy(() -> SMALL.times(SMALL)).hasMessageContaining("inner sizes");
        assertThatThrownBy(() -> SMALL.get(0, 3)).isInstanceOf(IndexOutOfBoundsException.class);
        assertThatThrownBy(() -> Matrix.of(90_000, 90_000, (i, j) -> 0)).hasMessageContaining("60 GB");
    }
}
