package dev.ansatz.core.baseline;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.ansatz.core.Run;
import dev.ansatz.core.data.LabeledData;
import dev.ansatz.core.data.UnlabeledData;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.testing.Samples;
import dev.ansatz.core.testing.TrainerContract;
import java.util.Arrays;
import java.util.Map;
import org.apache.commons.math3.linear.Array2DRowRealMatrix;
import org.apache.commons.math3.linear.SingularValueDecomposition;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PcaTest extends TrainerContract<UnlabeledData> {
    @Override
    protected Map<HardCase, String> refusals() {
        return Map.of(HardCase.ONE_ROW, "rows are equal", HardCase.EQUAL_ROWS, "rows are equal");
    }

    @Override
    protected Pca trainer() {
        return Pca.defaults().withComponents(3);
    }

    @Override
    protected UnlabeledData data(LabeledData rows) {
        return rows.unlabeled();
    }

    @ParameterizedTest
    @CsvSource({"50, 6", "6, 50"})
    void agreesWithASingularValueDecomposition(int rows, int columns) {
        Matrix data = Samples.normal(rows, columns, 1);
        Matrix centred = Matrix.of(
                rows,
                columns,
                (i, j) ->
                        data.get(i, j) - Arrays.stream(data.column(j)).average().orElseThrow());
        SingularValueDecomposition svd = new SingularValueDecomposition(new Array2DRowRealMatrix(centred.toArray()));
        double total = Arrays.stream(svd.getSingularValues())
                .map(value -> value * value)
                .sum();

        PcaModel model = trainer().fit(UnlabeledData.of(data));
        Matrix scores = model.transform(data, Run.defaults());
        for (int k = 0; k < 3; k++) {
            double size = svd.getSingularValues()[k]
                    * Math.signum(svd.getV().getEntry(0, k) * model.axes().get(k, 0));
            assertThat(model.varianceShares()[k]).isCloseTo(size * size / total, within(1e-12));
            assertThat(scores.column(k))
                    .containsExactly(
                            svd.getU().getColumnVector(k).mapMultiply(size).toArray(), within(1e-10));
        }
    }

    @Test
    void keepsNoComponentWithoutVariance() {
        assertThat(trainer()
                        .fit(UnlabeledData.of(Matrix.of(9, 4, (i, j) -> i * j)))
                        .axes()
                        .rows())
                .isEqualTo(1);
    }
}
