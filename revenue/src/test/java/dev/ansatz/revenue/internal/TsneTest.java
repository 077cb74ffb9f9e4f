package dev.ansatz.revenue.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.ansatz.core.Run;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.testing.Samples;
import dev.ansatz.core.toolkit.math.Block;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TsneTest {
    @Test
    void theGradientIsThatOfTheDivergence() {
        Block p = Tsne.affinities(Samples.normal(20, 5, 1), Run.defaults());
        assertThat(DoubleArrays.sum(p.values())).isCloseTo(1, within(1e-12));
        double[] points = Samples.flat(Samples.normal(20, 2, 2));
        double[] gradient = Tsne.gradient(p, points, 1, Run.defaults());
        for (int i = 0; i < points.length; i++) {
            double[] up = points.clone();
            double[] down = points.clone();
            up[i] += 1e-6;
            down[i] -= 1e-6;
            assertThat(gradient[i]).isCloseTo((crossEntropy(p, up) - crossEntropy(p, down)) / 2e-6, within(1e-7));
        }
    }

    @Test
    void neighboursStayNeighbours() {
        Matrix rows = Samples.blobs(150, 6, 3, 8, 1).features();
        assertThat(new ProfileMap(rows, Tsne.embed(rows, Run.defaults()), new int[150]).trustworthiness(10))
                .isGreaterThan(0.93);
        assertThat(new ProfileMap(rows, Samples.normal(150, 2, 3), new int[150]).trustworthiness(10))
                .isCloseTo(0.52, within(0.05));
    }

    @ParameterizedTest
    @ValueSource(ints = {31, 200})
    void eachRowHasAPerplexityOfThirtyOrAThirdOfTheOthers(int size) {
        // On a regular polygon all rows are alike, so that making p symmetric changes nothing.
        Matrix polygon = Matrix.of(size, 2, (i, j) -> Math.cos(2 * Math.PI * i / size + j * Math.PI / 2));
        Block p = Tsne.affinities(polygon, Run.defaults());
        double entropy = IntStream.range(1, size)
                .mapToDouble(j -> size * p.get(0, j))
                .filter(share -> share > 0)
                .map(share -> -share * Math.log(share))
                .sum();
        assertThat(Math.exp(entropy)).isCloseTo(size == 31 ? 10 : 30, within(1e-6));
    }

    private static double crossEntropy(Block p, double[] points) {
        double total = 0;
        double sum = 0;
        for (int i = 0; i < p.rows(); i++) {
            for (int j = 0; j < p.rows(); j++) {
                double w = 1
                        / (1
                                + Math.pow(
                                        Math.hypot(
                                                points[2 * i] - points[2 * j], points[2 * i + 1] - points[2 * j + 1]),
                                        2));
                total += i == j ? 0 : w;
                sum -= p.get(i, j) * Math.log(w);
            }
        }
        return sum + Math.log(total);
    }
}
