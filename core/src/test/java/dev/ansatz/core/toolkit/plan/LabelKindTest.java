package dev.ansatz.core.toolkit.plan;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ansatz.core.data.Column;
import dev.ansatz.core.data.Table;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.testing.Samples;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class LabelKindTest {
    private static final int ROWS = 520;
    private static final Matrix NOISE = Samples.normal(ROWS, 4, 1);

    @Test
    void numbersWhoseNeighboursHaveNothingInCommonAreClasses() {
        Matrix centres = Samples.normal(26, 4, 2);

        assertThat(kindOf("y", 26, Matrix.of(ROWS, 4, (row, j) -> NOISE.get(row, j) + 3 * centres.get(row % 26, j))))
                .contains(LabelKind.CLASSIFICATION);
    }

    @Test
    void aRatingThatRisesWithAFeatureIsAQuantity() {
        assertThat(kindOf("y", 7, rising(7))).contains(LabelKind.REGRESSION);
    }

    @Test
    void threeOrderedValuesAreLeftOpenUnlessTheNameSettlesIt() {
        assertThat(kindOf("y", 3, rising(3))).isEmpty();
        assertThat(kindOf("species", 3, rising(3))).contains(LabelKind.CLASSIFICATION);
    }

    @Test
    void withoutEvidenceOnlyManyValuesAreQuantities() {
        assertThat(kindOf("y", 6, NOISE)).isEmpty();
        assertThat(kindOf("y", 40, NOISE)).contains(LabelKind.REGRESSION);
    }

    private static Matrix rising(int values) {
        return Matrix.of(ROWS, 4, (row, j) -> NOISE.get(row, j) + (j == 0 ? row % values : 0));
    }

    private static Optional<LabelKind> kindOf(String name, int values, Matrix features) {
        double[] labels =
                IntStream.range(0, ROWS).mapToDouble(row -> row % values).toArray();
        return LabelKind.of(Table.of(features), Column.ofNumbers(name, labels));
    }
}
