package dev.ansatz.coreset.internal.oneclass;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ansatz.core.Run;
import dev.ansatz.core.toolkit.partition.Partitions;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class OrderStatisticsTest {
    static Stream<double[]> numbers() {
        SplittableRandom random = new SplittableRandom(1);
        return Stream.of(
                random.doubles(100_000, -3, 5).toArray(),
                random.doubles(100_000, 1, 1 + 1e-9).toArray(),
                random.ints(150_000, -2, 2).mapToDouble(value -> value * 0.1).toArray(),
                new double[] {3, Double.POSITIVE_INFINITY, -1, 2});
    }

    @ParameterizedTest
    @MethodSource("numbers")
    void agreesWithSorting(double[] values) {
        double[] sorted = Arrays.stream(values).sorted().toArray();
        int cut = values.length / 3;
        Partitions<double[]> parts = Partitions.local(
                List.of(Arrays.copyOf(values, cut), new double[0], Arrays.copyOfRange(values, cut, values.length)),
                Run.defaults());

        for (int index : new int[] {0, cut, values.length / 2, values.length - 1}) {
            assertThat(OrderStatistics.of(parts, values.length, index)).isEqualTo(sorted[index]);
        }
    }
}
