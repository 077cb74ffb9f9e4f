package dev.ansatz.core.eval;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Curves and intervals, against values from scikit-learn, statsmodels and SciPy. */
class ScoreTest {
    private static final Ranking TIED = new Ranking(
            new double[] {0.1, 0.4, 0.4, 0.2, 0.9, 0.7, 0.7, 0.3, 0.1, 0.8, 0.4, 0.05},
            new boolean[] {false, false, true, false, true, true, false, true, false, true, false, false});

    @Test
    void aCurveWithTiesHasTheReferenceValues() {
        RocCurve curve = new RocCurve(List.of(TIED));

        assertThat(curve.area()).isCloseTo(0.8428571428571427, within(1e-12));
        assertThat(curve.averagePrecision()).isCloseTo(0.7892857142857144, within(1e-12));
        assertThat(curve.truePositiveRates(0.1, 0.3, 0.5, 0.9))
                .containsExactly(new double[] {0.54, 0.71, 1, 1}, within(1e-12));
    }

    @Test
    void aRowsInfluenceIsItsShareOfRightlyOrderedPairsLessTheArea() {
        double[] margins = TIED.margins();
        boolean[] positive = TIED.isPositive();
        double[] expected = new double[margins.length];
        for (int row = 0; row < margins.length; row++) {
            int own = row;
            double sign = positive[row] ? 1 : -1;
            double ordered = IntStream.range(0, margins.length)
                    .filter(other -> positive[other] != positive[own])
                    .mapToDouble(other -> (1 + sign * Math.signum(margins[own] - margins[other])) / 2)
                    .average()
                    .orElseThrow();
            expected[row] = (ordered - 0.8428571428571427) * 12 / (positive[row] ? 5 : 7);
        }

        assertThat(TIED.influences()).containsExactly(expected, within(1e-12));
    }

    @Test
    void aShareHasWilsonsInterval() {
        Estimate most = Score.shareOf(0.75, 12);
        Estimate all = accuracy(12, 12).estimate();

        assertThat(most.low()).isCloseTo(0.46769466506643426, within(1e-12));
        assertThat(most.high()).isCloseTo(0.9110583316059453, within(1e-12));
        assertThat(all.low()).isCloseTo(0.7575059933447589, within(1e-12));
        assertThat(all.high()).isEqualTo(1);
    }

    @Test
    void aDifferenceOverFoldsHasTheCorrectionOfNadeauAndBengio() {
        Score.Difference difference = accuracy(100, 70, 50, 80, 40, 60).minus(accuracy(100, 50, 50, 50, 50, 50));

        assertThat(difference.estimate().value()).isCloseTo(0.1, within(1e-12));
        assertThat(difference.estimate().high()).isCloseTo(0.1 + 0.29448647422163354, within(1e-8));
        assertThat(difference.p()).isCloseTo(0.3991616175432795, within(1e-8));
    }

    @Test
    void foldsThatAgreeByChanceDoNotMakeADifferenceCertain() {
        Score.Difference difference = accuracy(10, 6, 6).minus(accuracy(10, 5, 5));

        // Two of twenty rows differ, so the standard error is √(0.1 · 0.9 / 19).
        assertThat(difference.estimate().low()).isCloseTo(0.1 - 1.96 * Math.sqrt(0.09 / 19), within(1e-4));
        assertThat(difference.p()).isGreaterThan(0.1);
    }

    @Test
    void methodsThatNeverDifferGetTheRuleOfThree() {
        Score.Difference difference = accuracy(30, 20, 25).minus(accuracy(30, 20, 25));

        assertThat(difference).isEqualTo(new Score.Difference(new Estimate(0, -0.05, 0.05), 1));
    }

    @Test
    void scoresOfOtherFoldsCannotBePaired() {
        assertThatThrownBy(() -> accuracy(10, 5, 5).minus(accuracy(12, 5, 5))).hasMessageContaining("same folds");
    }

    /** Returns the accuracy of folds of one size, in each of which the first rows are right. */
    private static Score accuracy(int size, int... right) {
        List<double[]> hits = Arrays.stream(right)
                .mapToObj(count -> IntStream.range(0, size)
                        .mapToDouble(row -> row < count ? 1 : 0)
                        .toArray())
                .toList();
        return Score.meanOf(Measure.ACCURACY, hits, right.length);
    }
}
