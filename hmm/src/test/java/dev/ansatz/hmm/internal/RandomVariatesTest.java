package dev.ansatz.hmm.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.apache.commons.math3.distribution.PoissonDistribution;
import org.apache.commons.math3.stat.StatUtils;
import org.apache.commons.math3.stat.inference.ChiSquareTest;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RandomVariatesTest {
    @ParameterizedTest
    @ValueSource(doubles = {0.3, 9.9, 10, 47.5, 1000, 1e7})
    void poissonCountsHaveTheirDistribution(double rate) {
        PoissonDistribution exact = new PoissonDistribution(rate);
        int[] edges = DoubleStream.of(0.001, 0.01, 0.05, 0.15, 0.3, 0.5, 0.7, 0.85, 0.95, 0.99, 0.999)
                .mapToInt(exact::inverseCumulativeProbability)
                .distinct()
                .toArray();
        double[] expected = IntStream.rangeClosed(0, edges.length)
                .mapToDouble(bin -> (bin == edges.length ? 1 : exact.cumulativeProbability(edges[bin]))
                        - (bin == 0 ? 0 : exact.cumulativeProbability(edges[bin - 1])))
                .toArray();
        long[] found = new long[expected.length];
        SplittableRandom random = new SplittableRandom(1);
        for (int draw = 0; draw < 200_000; draw++) {
            int bin = Arrays.binarySearch(edges, (int) RandomVariates.poisson(rate, random));
            found[bin < 0 ? -bin - 1 : bin]++;
        }
        assertThat(new ChiSquareTest().chiSquareTest(expected, found)).isGreaterThan(0.001);
    }

    @ParameterizedTest
    @ValueSource(doubles = {1e7, 1e14})
    void aLargeRateIsTheMeanAndTheVariance(double rate) {
        SplittableRandom random = new SplittableRandom(1);
        double[] scores = DoubleStream.generate(() -> (RandomVariates.poisson(rate, random) - rate) / Math.sqrt(rate))
                .limit(100_000)
                .toArray();
        // Four standard errors.
        assertThat(StatUtils.mean(scores)).isCloseTo(0, within(0.013));
        assertThat(StatUtils.variance(scores)).isCloseTo(1, within(0.018));
    }
}
