package dev.ansatz.invariance.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.ansatz.core.Run;
import dev.ansatz.core.data.ImageShape;
import dev.ansatz.core.data.LabeledData;
import dev.ansatz.core.eval.ConfusionMatrix;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.testing.Samples;
import dev.ansatz.core.toolkit.math.Arithmetic;
import dev.ansatz.core.toolkit.solve.Objective;
import dev.ansatz.invariance.Invariance;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class InvarianceCostTest {
    private static final InvarianceCost COST = new InvarianceCost(3, 2, 2, 3, Arithmetic.scalar());

    @Test
    void theCostIsAsWorkedByHand() {
        // x = (1, 2, 0) gives y = (1 + 4, 9 + 0). Two targets coincide, and the third is 0.5 from both.
        double[] point = {1, 0, 1, 0, 0, 1, 1, 0, 7, 7, 7, 7, 4, 7, 4, 7, 4, 7.5};
        double[] gradient = new double[point.length];
        double cost = COST.overAll(Matrix.of(new double[] {1, 2, 0}), new int[] {0}, 5, true, Run.defaults())
                .evaluate(point, gradient);
        assertThat(cost).isCloseTo(5 * (1 + 4) + 0.99 * 2 * (1 + 0.25 + 0.25), within(1e-12));
        assertThat(Arrays.stream(gradient)).allMatch(Double::isFinite);
    }

    @Test
    void theGradientMatchesFiniteDifferences() {
        LabeledData data = Samples.blobs(9, 3, 3, 1, 1);
        Objective cost = COST.overAll(data.features(), data.classIndices(), 5, true, Run.defaults());
        double[] point = new SplittableRandom(1).doubles(18, -0.4, 0.4).toArray();
        double[] gradient = new double[point.length];
        cost.evaluate(point, gradient);
        for (int i = 0; i < point.length; i++) {
            double[] moved = point.clone();
            moved[i] += 1e-6;
            double above = cost.evaluate(moved, new double[point.length]);
            moved[i] -= 2e-6;
            assertThat(gradient[i])
                    .isCloseTo((above - cost.evaluate(moved, new double[point.length])) / 2e-6, within(1e-6));
        }
    }

    @Test
    void adamLearnsRingsThatNoLineParts() {
        Matrix rows = Samples.normal(3000, 2, 1);
        List<String> labels = IntStream.range(0, 3000)
                .mapToObj(row -> Math.hypot(rows.get(row, 0), rows.get(row, 1)) > 1.2 ? "outer" : "inner")
                .toList();
        assertThat(ConfusionMatrix.of(
                                labels,
                                Invariance.defaults()
                                        .fit(LabeledData.of(rows, labels))
                                        .predict(rows))
                        .accuracy())
                .isGreaterThan(0.88);
    }

    @Test
    void deskewingCentresADiagonalAndSetsItUpright() {
        double[] diagonal = IntStream.range(0, 35)
                .mapToDouble(pixel -> pixel / 7 == pixel % 7 && pixel < 21 ? 1 : 0)
                .toArray();
        double[] upright = IntStream.range(0, 35)
                .mapToDouble(pixel -> pixel % 7 == 3 && pixel > 6 && pixel < 28 ? 1 : 0)
                .toArray();
        assertThat(Deskewing.deskewed(diagonal, new ImageShape(5, 7))).containsExactly(upright, within(1e-12));
    }

    @Test
    void theCostIsAMeanOverTheRows() {
        double[] point = new SplittableRandom(1).doubles(18, -0.4, 0.4).toArray();
        double[] row = {1, 2, 0};
        double once = COST.overAll(Matrix.of(row), new int[1], 5, true, Run.defaults())
                .evaluate(point, new double[18]);
        double thrice = COST.overAll(Matrix.of(row, row, row), new int[3], 5, true, Run.defaults())
                .evaluate(point, new double[18]);
        assertThat(thrice).isCloseTo(once, within(1e-12));
    }

    @Test
    void eachProjectionHasAllItsMomentsInTurn() {
        Matrix weights = Matrix.of(new double[] {1, 2, 3, 4});
        Matrix signature =
                Moments.of(Matrix.of(new double[] {1}), rows -> rows, weights, 2, new int[] {2, 4}, Run.defaults());
        assertThat(signature.row(0)).containsExactly(new double[] {1 + 4, 1 + 16, 9 + 16, 81 + 256}, within(1e-12));
    }
}
