package dev.ansatz.oscillators;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.ansatz.core.DataException;
import dev.ansatz.core.Run;
import dev.ansatz.core.data.LabeledData;
import dev.ansatz.core.linalg.Matrix;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CouplingsTest {
    private static final Run RUN = Run.defaults();

    @Test
    void anAffinityCountsBeyondChanceWhetherDenseOrListed() {
        Couplings dense =
                Couplings.affinity(Matrix.of(new double[] {9, 4, 0}, new double[] {0, 9, 1}, new double[] {0, 1, 9}));
        Couplings listed =
                Couplings.affinity(3, new int[] {0, 1, 2, 2}, new int[] {1, 0, 1, 2}, new double[] {1, 3, 1, 9});
        // By hand: W is 2 and 1, so the row sums are 2, 3 and 1.
        for (Couplings f : List.of(dense, listed)) {
            assertThat(new double[] {f.get(1, 0), f.get(0, 2), f.get(1, 2), f.get(1, 1)})
                    .containsExactly(new double[] {1, -1.0 / 3, 0.5, 0}, within(1e-15));
        }
    }

    @Test
    void aMatrixOfMostlyZerosKeepsItsValues() {
        Couplings f = Couplings.signed(Matrix.of(50, 50, (m, n) -> n == m + 1 ? -m : 0));
        assertThat(new double[] {f.get(7, 8), f.get(8, 7), f.get(7, 9)}).containsExactly(-3.5, -3.5, 0);
    }

    @Test
    void aKnownScaleChangesTheSignAtThatDistance() {
        Couplings f = Couplings.withinDistance(
                Matrix.of(new double[] {1e6, 1e6 + 3, 1e6 + 6}).transposed(), 3, RUN);
        assertThat(new double[] {f.get(0, 1), f.get(0, 2)})
                .containsExactly(new double[] {0, 2.0 / 16 - 1}, within(1e-12));
    }

    @Test
    void learnedCouplingsAreThoseOfScikitLearnsLogisticRegression() {
        Matrix rows = Matrix.of(new double[] {0, 1, 0.5, 4, 5, 3}, new double[] {5, -3, 1, 4, -2, 0})
                .transposed();
        Couplings f = Couplings.learned(LabeledData.of(rows, List.of("a", "a", "a", "b", "b", "b")), rows, RUN);
        assertThat(new double[] {f.get(0, 1), f.get(0, 4)})
                .containsExactly(new double[] {0.546320, -0.859410}, within(1e-5));
    }

    @ParameterizedTest
    @ValueSource(doubles = {1e-100, 1, 1e100})
    void repeatedPointsAreGroupedInAnyUnits(double unit) {
        Matrix points = Matrix.of(45, 2, (row, j) -> unit * (row % 3));
        int[] truth = IntStream.range(0, 45).map(row -> row % 3).toArray();
        assertThat(Kuramoto.defaults().group(Couplings.compact(points, RUN)).groups())
                .containsExactly(truth);
        assertThat(Kuramoto.defaults().group(Couplings.elongated(points, RUN)).groups())
                .containsExactly(truth);
    }

    @Test
    void oneItemIsOneGroup() {
        Matrix point = Matrix.of(new double[] {1, 2});
        assertThat(Stream.of(Couplings.compact(point, RUN), Couplings.elongated(point, RUN)))
                .allSatisfy(
                        f -> assertThat(Kuramoto.defaults().group(f).groups()).containsExactly(0));
    }

    @Test
    void tooFewFrequenciesGetANotice() {
        Couplings fourGroups = Couplings.signed(Matrix.of(40, 40, (m, n) -> m % 4 == n % 4 ? 1 : -1));
        assertThat(Kuramoto.defaults().withMaxGroups(3).group(fourGroups).notices())
                .satisfiesExactly(
                        first -> assertThat(first).contains("all 3 frequencies"),
                        second -> assertThat(second).contains("4 parts"));
        assertThat(Kuramoto.defaults().group(fourGroups).notices()).isEmpty();
    }

    @Test
    void badInputIsRefusedWithItsPlace() {
        assertThatThrownBy(() -> Couplings.affinity(Matrix.of(2, 2, (m, n) -> m - n)))
                .hasMessageContainingAll("row 1, column 2", "signed");
        assertThatThrownBy(() -> Couplings.signed(Matrix.of(2, 2, (m, n) -> Double.NaN)))
                .hasMessageContaining("NaN");
        assertThatThrownBy(() -> Couplings.signed(Matrix.of(2, 3, (m, n) -> 0))).hasMessageContaining("2 x 3");
        assertThatThrownBy(() -> Couplings.signed(2, new int[] {0}, new int[] {2}, new double[] {1}))
                .hasMessageContaining("link 1");
        assertThatThrownBy(() -> Couplings.compact(Matrix.of(100_000, 1, (row, j) -> row), RUN))
                .isInstanceOf(DataException.class)
                .hasMessageContainingAll("100000 items", "sparse");
    }

    @Test
    void compactPointsHaveAnAffinityOfAHalfAtTheNearestTenthOfThePairs() {
        // The 21 distances begin 1, 2, 3, 4, so a tenth of the way along them is 3.
        double[] places = {0, 1, 3, 7, 15, 31, 63};
        Couplings expected =
                Couplings.affinity(Matrix.of(7, 7, (m, n) -> Math.pow(2, -Math.pow((places[m] - places[n]) / 3, 2))));
        Couplings f = Couplings.compact(Matrix.of(places).transposed(), RUN);
        for (int n = 1; n < places.length; n++) {
            assertThat(f.get(0, n)).isCloseTo(expected.get(0, n), within(1e-12));
        }
    }
}
