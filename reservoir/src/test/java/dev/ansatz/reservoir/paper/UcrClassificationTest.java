package dev.ansatz.reservoir.paper;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class UcrClassificationTest {
    @Test
    void warpingFindsAShiftOnlyWithinItsBand() {
        double[] early = {0, 3, 0, 0, 0};
        double[] late = {0, 0, 0, 3, 0};
        assertThat(IntStream.of(0, 1, 2)
                        .mapToDouble(band -> UcrClassification.warpingDistance(early, late, band, Double.POSITIVE_INFINITY)))
                .containsExactly(18.0, 18.0, 0.0);
    }
}
