package dev.ansatz.report.internal.layout;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TicksTest {
    @ParameterizedTest
    @CsvSource({
        "0, 1, false, 0.0 0.2 0.4 0.6 0.8 1.0",
        "-0.31, 0.31, false, −0.3 −0.2 −0.1 0.0 0.1 0.2 0.3",
        "0, 2, true, 0 1 2",
        "1999.5, 2003.5, true, 2000 2001 2002 2003",
        "0, 3.1e-9, false, 0 0.5e−9 1.0e−9 1.5e−9 2.0e−9 2.5e−9 3.0e−9"
    })
    void ticksAreRoundNumbersInOneFormat(double low, double high, boolean whole, String expected) {
        assertThat(Ticks.linear(new Extent(low, high, whole)).along(360, true).labels())
                .containsExactly(expected.split(" "));
    }

    @Test
    void aLogarithmicAxisHasPowersOfTen() {
        assertThat(Ticks.logarithmic(new Extent(-2.1, 1.1, false))
                        .along(360, true)
                        .labels())
                .containsExactly("0.01", "0.1", "1", "10");
    }

    @Test
    void everyAxisHasTwoTicksThatSayWhereTheyAre() {
        SplittableRandom random = new SplittableRandom(1);
        for (int round = 0; round < 2000; round++) {
            double low = random.nextGaussian() * Math.pow(10, random.nextInt(-30, 30));
            double high = low + Math.abs(low) * Math.pow(10, random.nextDouble(-17, 3));
            Ticks ticks = Ticks.linear(new Extent(low, high, false).padded())
                    .along(random.nextInt(200, 800), random.nextBoolean());
            assertThat(ticks.labels().stream().map(label -> Double.valueOf(label.replace('−', '-'))))
                    .as("ticks from %s to %s", low, high)
                    .hasSizeBetween(2, 9)
                    .doesNotHaveDuplicates()
                    .isEqualTo(ticks.values());
            assertThat(List.of(ticks.share(low), ticks.share(high))).allMatch(share -> share >= 0 && share <= 1);
        }
    }
}
