package dev.ansatz.oscillators;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ansatz.core.Run;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.math.Groups;
import java.util.SplittableRandom;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Planted groups must come out with no option set. */
class PointsTest {
    private static final Run RUN = Run.defaults();

    private final SplittableRandom random = new SplittableRandom(1);

    @ParameterizedTest
    @CsvSource({"1,300,2", "1,300,1", "1,200,12", "2,100,2", "3,100,2", "3,100,1", "2,3,2", "3,5,2", "49,6,2", "4,50,30"
    })
    void blobsOfAnyNumberAndSizeAreFound(int count, int size, int columns) {
        assertThat(group(blobs(count, size, columns)).groups())
                .containsExactly(labels(count * size, row -> row / size));
    }

    @Test
    void oneCloudIsSaidToHaveNoGroups() {
        assertThat(group(blobs(1, 300, 2)).notices()).singleElement().asString().contains("no groups stand out");
    }

    @Test
    void ringsAroundEachOtherAreFound() {
        Matrix rings = Matrix.of(
                450, 2, (row, j) -> (1 + row % 3) * Math.sin(row + j * Math.PI / 2) + 0.05 * random.nextGaussian());
        assertThat(group(rings).groups()).containsExactly(labels(450, row -> row % 3));
    }

    @Test
    void blobsThatTouchAreToldApartBesideAFarOne() {
        double[] centres = {0, 5, 40};
        Matrix points = Matrix.of(600, 2, (row, j) -> centres[row % 3] * (1 - j) + random.nextGaussian());
        Grouping grouping = group(points);
        assertThat(grouping.count()).isEqualTo(3);
        // Of the two that touch, 0.6 % lie beyond the middle.
        assertThat(grouping.quality(labels(600, row -> row % 3))).isGreaterThan(0.98);
    }

    @Test
    void aFewFarRowsAreAGroup() {
        Matrix points = Matrix.of(506, 2, (row, j) -> (row < 500 ? 0 : 15) + random.nextGaussian());
        assertThat(group(points).groups()).containsExactly(labels(506, row -> row / 500));
    }

    @Test
    void aColumnOfNoiseInLargeUnitsDoesNotDecide() {
        Matrix blobs = blobs(2, 150, 2);
        Matrix points = Matrix.of(300, 3, (row, j) -> j < 2 ? blobs.get(row, j) : 1000 * random.nextGaussian());
        int[] truth = labels(300, row -> row / 150);
        Grouping grouping = group(points);
        assertThat(grouping.groups()).containsExactly(truth);
        assertThat(grouping.notices()).singleElement().asString().contains("standardised");
        int[] unscaled =
                Kuramoto.defaults().group(Couplings.unscaledPoints(points, RUN)).groups();
        assertThat(Groups.adjustedRandIndex(unscaled, truth)).isLessThan(0.1);
    }

    @Test
    void aColumnThatIsWideBecauseOfTheGroupsKeepsItsWeight() {
        Matrix points = Matrix.of(200, 12, (row, j) -> (j == 0 ? 14 * (row % 2) : 0) + random.nextGaussian());
        Grouping grouping = group(points);
        assertThat(grouping.groups()).containsExactly(labels(200, row -> row % 2));
        assertThat(grouping.notices()).isEmpty();
    }

    @Test
    void repeatedAndRoundedRowsKeepTheirGroups() {
        Matrix blobs = blobs(3, 60, 2);
        assertThat(group(Matrix.of(180 * 15, 2, (row, j) -> blobs.get(row % 180, j)))
                        .groups())
                .containsExactly(labels(180 * 15, row -> row % 180 / 60));
        Matrix many = blobs(2, 2000, 2);
        assertThat(group(Matrix.of(4000, 2, (row, j) -> Math.rint(many.get(row, j))))
                        .groups())
                .containsExactly(labels(4000, row -> row / 2000));
    }

    @ParameterizedTest
    @ValueSource(doubles = {1e-100, 1, 1e100})
    void aFewKindsOfRowAreAGroupEachInAnyUnits(double unit) {
        assertThat(group(Matrix.of(45, 2, (row, j) -> unit * (row % 3))).groups())
                .containsExactly(labels(45, row -> row % 3));
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 40})
    void equalRowsAreOneGroup(int rows) {
        assertThat(group(Matrix.of(rows, 2, (row, j) -> 7)).count()).isEqualTo(1);
    }

    @Test
    void neitherThreadsNorTheOrderOfRowsChangeTheCouplings() {
        Matrix points = blobs(5, 30, 3);
        Couplings forwards = Couplings.points(points, RUN.withThreads(1));
        Couplings backwards =
                Couplings.points(Matrix.of(150, 3, (row, j) -> points.get(149 - row, j)), RUN.withThreads(4));
        assertThat(Matrix.of(150, 150, (m, n) -> backwards.get(149 - m, 149 - n)))
                .isEqualTo(Matrix.of(150, 150, forwards::get));
    }

    /** Unit Gaussians, 14 apart: on a line for one column, and else on a grid. */
    private Matrix blobs(int count, int size, int columns) {
        int side = columns == 1 ? count : (int) Math.ceil(Math.sqrt(count));
        return Matrix.of(count * size, columns, (row, j) -> {
            int place = j % 2 == 0 ? row / size % side : row / size / side;
            return 14 * place + random.nextGaussian();
        });
    }

    private static Grouping group(Matrix points) {
        return Kuramoto.defaults().group(Couplings.points(points, RUN));
    }

    private static int[] labels(int rows, IntUnaryOperator label) {
        return IntStream.range(0, rows).map(label).toArray();
    }
}
