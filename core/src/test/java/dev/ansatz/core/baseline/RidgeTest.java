package dev.ansatz.core.baseline;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.ansatz.core.Run;
import dev.ansatz.core.data.RegressionData;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.testing.RegressorContract;
import dev.ansatz.core.testing.Samples;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RidgeTest extends RegressorContract {
    private static final Matrix ROWS =
            Matrix.of(30, 12, (row, j) -> 5 + 3 * Samples.normal(30, 12, 1).get(row, j));
    private static final RegressionData DATA = RegressionData.of(
            ROWS,
            IntStream.range(0, 30)
                    .mapToDouble(row -> ROWS.get(row, 0) + 2 * Math.sin(row * row))
                    .toArray());

    @Override
    protected Ridge trainer() {
        return Ridge.defaults();
    }

    @ParameterizedTest
    @ValueSource(doubles = {0, 0.5, 400})
    void theSlopeOfThePenalisedErrorIsZero(double penalty) {
        RidgeModel model = Ridge.defaults().withPenalty(penalty).fit(DATA);
        double[] residuals = IntStream.range(0, 30)
                .mapToDouble(row -> DATA.targets()[row] - model.predict(ROWS.row(row)))
                .toArray();
        assertThat(Arrays.stream(residuals).sum()).isCloseTo(0, within(1e-9));
        double[] pulls = Matrix.of(residuals).times(ROWS, Run.defaults()).row(0);
        assertThat(pulls)
                .containsExactly(
                        Arrays.stream(model.weights())
                                .map(weight -> penalty * weight)
                                .toArray(),
                        within(1e-8));
    }

    @Test
    void theChosenPenaltyBeatsItsNeighboursWhenRowsAreReallyLeftOut() {
        double chosen = Ridge.defaults().fit(DATA).penalty();
        assertThat(leaveOneOutError(chosen))
                .isLessThan(leaveOneOutError(10 * chosen))
                .isLessThan(leaveOneOutError(chosen / 10));
    }

    private static double leaveOneOutError(double penalty) {
        return IntStream.range(0, 30)
                .mapToDouble(left -> {
                    RegressionData others = DATA.selectRows(
                            IntStream.range(0, 30).filter(row -> row != left).toArray());
                    return Math.pow(
                            Ridge.defaults().withPenalty(penalty).fit(others).predict(ROWS.row(left))
                                    - DATA.targets()[left],
                            2);
                })
                .sum();
    }
}
