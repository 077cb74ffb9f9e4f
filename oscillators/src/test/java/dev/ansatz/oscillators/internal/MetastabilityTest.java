package dev.ansatz.oscillators.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.ansatz.core.linalg.Matrix;
import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MetastabilityTest {
    @ParameterizedTest
    @ValueSource(ints = {2, 5, 150})
    void anArcOfARingHasTheRatioOfItsKnownEigenvalues(int length) {
        int size = 400;
        int[] from = IntStream.range(0, size).toArray();
        double[] weights = Arrays.stream(from).mapToDouble(m -> 3).toArray();
        AdjacencyMatrix ring = AdjacencyMatrix.of(
                size, from, Arrays.stream(from).map(m -> (m + 1) % size).toArray(), weights);
        NeighbourGraph graph = new NeighbourGraph(
                ring, ring.absoluteRowSums(), Arrays.stream(from).map(m -> 1).toArray(), 4);
        // On a path of n nodes, the rates are 1 − cos(π/n) between reflecting ends, and 1 − cos(π/(n + 1)) between
        // absorbing ones.
        double expected = (1 - Math.cos(Math.PI / length)) / (1 - Math.cos(Math.PI / (length + 1)));
        assertThat(Metastability.ratio(graph, IntStream.range(7, 7 + length).toArray()))
                .isCloseTo(expected, withinPercentage(1));
    }

    @Test
    void theNormalityTestRejectsGaussiansAtItsLevelAndSeesTwoModes() {
        SplittableRandom random = new SplittableRandom(1);
        long rejected = IntStream.range(0, 400)
                .filter(trial ->
                        HenzeZirkler.pValue(Matrix.of(60, 2, (row, j) -> 5 + (1 + 9 * j) * random.nextGaussian()))
                                < 0.1)
                .count();
        // 40 are expected, with a standard deviation of 6.
        assertThat(rejected).isBetween(22L, 58L);
        assertThat(HenzeZirkler.pValue(Matrix.of(100, 2, (row, j) -> 4 * (row % 2) + random.nextGaussian())))
                .isLessThan(0.001);
    }
}
