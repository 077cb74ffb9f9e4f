package dev.ansatz.competition.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.ansatz.core.Run;
import dev.ansatz.core.data.ImageShape;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.testing.Samples;
import dev.ansatz.core.toolkit.math.Arithmetic;
import dev.ansatz.core.toolkit.math.Block;
import dev.ansatz.core.toolkit.math.Covariance;
import java.util.Arrays;
import java.util.function.UnaryOperator;
import java.util.stream.DoubleStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RulesTest {
    private static final Arithmetic SCALAR = Arithmetic.scalar();

    @Test
    void pcbcExplainsAwayTheDetectorThatFitsOnlyInPart() {
        Matrix weights = Matrix.of(new double[] {1, 0, 0}, new double[] {0.5, 0.5, 0}, new double[] {0, 0, 1});
        UnaryOperator<Block> encoding = new PcbcEncoder(weights).encoding(SCALAR);
        assertThat(encoding.apply(Block.of(new double[] {1, 1, 0}, 0, 1, 3)).values())
                .containsExactly(new double[] {0, 1, 0}, within(0.1));
        assertThat(encoding.apply(Block.of(new double[] {2, 0, 1}, 0, 1, 3)).values())
                .containsExactly(new double[] {2, 0, 1}, within(0.002));
    }

    @Test
    void lateralResponsesSolveTheirEquation() {
        Block inhibition = Block.of(new double[] {0, 0.5, 0.5, 0.5, 0, 0, 0.5, 0, 0}, 0, 3, 3);
        assertThat(HebbianEncoder.settle(Block.of(new double[] {3, 3, 0.5}, 0, 1, 3), inhibition, SCALAR)
                        .values())
                .containsExactly(new double[] {2, 2, 0}, within(1e-5));
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.2, 0.6, 0.85, 0.99})
    void theProjectionIsTheOneThatBisectionFinds(double sparseness) {
        double ratio = 6 - 5 * sparseness;
        for (double[] given : Samples.normal(50, 36, 1).toArray()) {
            double low = -100;
            double high = Arrays.stream(given).max().orElseThrow();
            for (int step = 0; step < 80; step++) {
                double middle = (low + high) / 2;
                boolean tooDense = Arrays.stream(direction(given, middle)).sum() > ratio;
                low = tooDense ? middle : low;
                high = tooDense ? high : middle;
            }
            double[] unit = direction(given, low);
            double length = Math.max(0, SCALAR.dot(unit, 0, given, 0, 36));
            Block projected = Block.of(given.clone(), 0, 1, 36);
            new SparsenessProjection(36, sparseness).project(projected);
            assertThat(projected.values())
                    .containsExactly(
                            Arrays.stream(unit).map(value -> length * value).toArray(), within(1e-8));
        }
    }

    @Test
    void equalEntriesAlsoBecomeSparse() {
        Block equal = Block.of(DoubleStream.generate(() -> 3).limit(36).toArray(), 0, 1, 36);
        new SparsenessProjection(36, 0.8).project(equal);
        assertThat(Arrays.stream(equal.values()).sum() / Math.sqrt(SCALAR.squaredNorms(equal)[0]))
                .isCloseTo(2, within(1e-6));
    }

    @Test
    void theOrthogonalFactorIsThatOfAPlantedDecomposition() {
        Matrix rotation = Covariance.spectrum(
                        Covariance.scatter(Samples.normal(30, 9, 1).view(), Run.defaults()))
                .vectors();
        Matrix other = Covariance.spectrum(
                        Covariance.scatter(Samples.normal(30, 9, 2).view(), Run.defaults()))
                .vectors();
        Matrix stretched = rotation.times(Matrix.of(9, 9, (i, j) -> Math.pow(0.2, i) * other.get(i, j)));
        assertThat(Samples.largestDifference(
                        Matrix.wrap(
                                OrthogonalFactor.of(stretched.view(), SCALAR).orElseThrow()),
                        rotation.times(other)))
                .isLessThan(1e-8);
        assertThat(OrthogonalFactor.of(Block.zeros(2, 2), SCALAR)).isEmpty();
    }

    @Test
    void preprocessingAveragesAreasAndScalesAWaveByItsFrequency() {
        assertThat(Matrix.of(1, 28 * 20, (only, pixel) -> 3)
                        .times(ImagePreprocessing.shrinking(new ImageShape(28, 20)))
                        .row(0))
                .containsOnly(new double[] {3}, within(1e-12));
        Matrix wave = Matrix.of(1, 144, (only, pixel) -> 5 + Math.sin(2 * Math.PI * (pixel % 12) / 4));
        double gain = 0.25 * Math.exp(-Math.pow(0.25 / 0.4, 4));
        assertThat(wave.times(ImagePreprocessing.whitening()).row(0))
                .containsExactly(
                        Arrays.stream(wave.row(0))
                                .map(value -> gain * (value - 5))
                                .toArray(),
                        within(1e-12));
    }

    private static double[] direction(double[] values, double level) {
        double[] excess =
                Arrays.stream(values).map(value -> Math.max(0, value - level)).toArray();
        double length = Math.sqrt(SCALAR.dot(excess, 0, excess, 0, excess.length));
        return Arrays.stream(excess).map(value -> value / length).toArray();
    }
}
