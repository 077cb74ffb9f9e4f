package dev.ansatz.core.toolkit.math;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.ansatz.core.Run;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.testing.Samples;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

class ClustersAndDirectionsTest {
    @Test
    void kMeansFindsPlantedCentres() {
        Matrix centres = KMeans.cluster(
                        Samples.blobs(900, 3, 3, 20, 1).features(), 3, new SplittableRandom(1), Run.defaults())
                .centres();
        List<double[]> sorted = Arrays.stream(centres.toArray())
                .sorted(Comparator.comparingDouble(centre -> centre[1] + 2 * centre[2]))
                .toList();
        assertThat(Samples.flat(Matrix.of(sorted.toArray(double[][]::new))))
                .containsExactly(new double[] {20, 0, 0, 0, 20, 0, 0, 0, 20}, within(0.2));
    }

    @Test
    void kMeansCopesWithFewerDifferentRowsThanClusters() {
        Matrix centres = KMeans.cluster(Matrix.of(5, 2, (row, column) -> 3), 3, new SplittableRandom(1), Run.defaults())
                .centres();
        assertThat(Samples.flat(centres)).hasSize(6).containsOnly(3);
    }

    @Test
    void leadingDirectionsAreThePlantedAxesInOrder() {
        Matrix noise = Samples.normal(2000, 12, 2);
        Matrix rows = Matrix.of(2000, 12, (row, j) -> noise.get(row, j) * (j == 7 ? 30 : j == 2 ? 10 : 1));
        Block directions = LeadingDirections.of(rows.view(), 2);
        assertThat(directions.get(0, 7)).isCloseTo(1, within(1e-3));
        assertThat(directions.get(1, 2)).isCloseTo(1, within(1e-3));
    }
}
