package dev.ansatz.cli.streams;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.SplittableRandom;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class EnvelopeTest {
    @ParameterizedTest
    @ValueSource(ints = {1, 1024, 1025, 1_000_000})
    void eachBinHoldsTheExtremesOfItsKnownValues(int steps) {
        double[] values = new SplittableRandom(1)
                .doubles(steps)
                .map(value -> value < 0.3 ? Double.NaN : value)
                .toArray();

        Envelope envelope = Envelope.of(steps, step -> values[step]);

        int length = (int) envelope.binLength();
        assertThat(envelope.bins()).isBetween(Math.min(steps, Envelope.MOST_BINS / 2), Envelope.MOST_BINS);
        for (int bin = 0; bin < envelope.bins(); bin++) {
            double[] known = Arrays.stream(values, bin * length, Math.min(steps, (bin + 1) * length))
                    .filter(Double::isFinite)
                    .sorted()
                    .toArray();
            assertThat(new double[] {envelope.lowest()[bin], envelope.highest()[bin]})
                    .containsExactly(
                            known.length == 0 ? Double.NaN : known[0],
                            known.length == 0 ? Double.NaN : known[known.length - 1]);
        }
    }
}
