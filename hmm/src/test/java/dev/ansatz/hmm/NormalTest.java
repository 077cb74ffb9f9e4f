package dev.ansatz.hmm;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.ansatz.core.linalg.Matrix;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.apache.commons.math3.distribution.MultivariateNormalDistribution;
import org.apache.commons.math3.linear.MatrixUtils;
import org.apache.commons.math3.linear.RealMatrix;
import org.apache.commons.math3.stat.StatUtils;
import org.apache.commons.math3.stat.correlation.Covariance;
import org.junit.jupiter.api.Test;

class NormalTest {
    private static final double[] MEAN = {1, -2, 3};
    private static final double[][] COVARIANCE = {{2, 0.8, -0.5}, {0.8, 1, 0.3}, {-0.5, 0.3, 1.5}};
    private static final Normal NORMAL = Normal.correlated(MEAN, Matrix.of(COVARIANCE));

    @Test
    void theDensityIsThatOfCommonsMath() {
        double expected = new MultivariateNormalDistribution(MEAN, COVARIANCE).density(new double[] {0.3, -1, 5});
        assertThat(NORMAL.logDensity(new double[] {9, 9, 0.3, -1, 5}, 2)).isCloseTo(Math.log(expected), within(1e-12));
    }

    @Test
    void samplesHaveTheMeanAndTheCovariance() {
        SplittableRandom random = new SplittableRandom(1);
        RealMatrix samples = MatrixUtils.createRealMatrix(
                IntStream.range(0, 20_000).mapToObj(i -> NORMAL.sample(random)).toArray(double[][]::new));
        for (int i = 0; i < MEAN.length; i++) {
            assertThat(StatUtils.mean(samples.getColumn(i))).isCloseTo(MEAN[i], within(0.04));
            for (int j = 0; j < MEAN.length; j++) {
                assertThat(NORMAL.covariance(i, j)).isEqualTo(COVARIANCE[i][j]);
                assertThat(new Covariance().covariance(samples.getColumn(i), samples.getColumn(j)))
                        .isCloseTo(COVARIANCE[i][j], within(0.08));
            }
        }
    }
}
