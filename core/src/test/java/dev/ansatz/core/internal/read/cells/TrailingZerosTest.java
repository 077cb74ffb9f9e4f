package dev.ansatz.core.internal.read.cells;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class TrailingZerosTest {
    @Test
    void holdsWhatAPlainArrayWouldAcrossChunks() {
        Random random = new Random(0);
        int[] expected = new int[50_000];
        TrailingZeros zeros = new TrailingZeros();
        for (int row = 0; row < 30_000; row++) {
            boolean inEmptyStretch = row > 5000 && row < 20_000;
            expected[row] = inEmptyStretch ? 0 : random.nextInt(3);
            zeros.record(row, expected[row]);
        }
        assertThat(IntStream.range(0, expected.length).map(zeros::get).toArray())
                .isEqualTo(expected);
    }
}
