package dev.ansatz.oscillators.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ansatz.core.Run;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.testing.Samples;
import dev.ansatz.core.toolkit.math.Arithmetic;
import dev.ansatz.core.toolkit.math.Block;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NeighbourSearchTest {
    /** Rounded values give many ties, also between the leaves of the tree. */
    @ParameterizedTest
    @CsvSource({"1, 300", "2, 10", "12, 1e9"})
    void findsWhatSortingAllDistancesFinds(int columns, double steps) {
        Matrix noise = Samples.normal(2100, columns, 1);
        Block rows = Matrix.of(2100, columns, (row, j) -> Math.rint(steps * noise.get(row, j)))
                .view();

        NeighbourSearch search = new NeighbourSearch(rows, 6, Run.defaults());

        for (int row = 0; row < rows.rows(); row += 37) {
            int own = row;
            List<Integer> expected = IntStream.range(0, rows.rows())
                    .filter(other -> other != own)
                    .boxed()
                    .sorted(Comparator.comparingDouble(
                            other -> rows.squaredDistance(own, rows, other, Arithmetic.scalar())))
                    .limit(6)
                    .toList();
            assertThat(IntStream.rangeClosed(1, 6).map(rank -> search.neighbour(own, rank)))
                    .isEqualTo(expected);
        }
    }
}
