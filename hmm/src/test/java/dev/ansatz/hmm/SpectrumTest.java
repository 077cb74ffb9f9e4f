package dev.ansatz.hmm;

import static dev.ansatz.hmm.SmallModels.rows;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.ansatz.core.spi.Fields;
import dev.ansatz.core.testing.Samples;
import java.util.List;
import org.junit.jupiter.api.Test;

class SpectrumTest {
    @Test
    void matchesDeeptime() {
        Fields expected = Samples.json("/reference/reversible.json");
        Spectrum spectrum = Spectrum.of(expected.matrix("transition"));
        assertThat(spectrum.stationary().orElseThrow()).containsExactly(expected.numbers("stationary"), within(1e-7));
        assertThat(spectrum.timescales()).containsExactly(expected.numbers("timescales"), within(1e-7));
    }

    @Test
    void oscillationsFadeByTheirModulus() {
        assertThat(Spectrum.of(rows(3, 0, 1, 0, 0, 0, 1, 1, 0, 0)).timescales())
                .containsExactly(Double.POSITIVE_INFINITY, Double.POSITIVE_INFINITY);
        assertThat(Spectrum.of(rows(2, 0.1, 0.9, 0.9, 0.1)).timescales())
                .containsExactly(new double[] {-1 / Math.log(0.8)}, within(1e-12));
        assertThat(Spectrum.of(rows(2, 0.5, 0.5, 0.5, 0.5)).timescales()[0]).isBetween(0.0, 0.03);
    }

    @Test
    void separateGroupsHaveNoSingleStationaryDistribution() {
        Spectrum spectrum = Spectrum.of(rows(4, 0.9, 0.1, 0, 0, 0.3, 0.7, 0, 0, 0.2, 0, 0.6, 0.2, 0, 0, 0, 1));
        assertThat(spectrum.components()).containsExactly(List.of(0, 1), List.of(3));
        assertThat(spectrum.stationary()).isEmpty();
        assertThat(Samples.flat(spectrum.stationaryOfComponents()))
                .containsExactly(new double[] {0.75, 0.25, 0, 0, 0, 0, 0, 1}, within(1e-15));
        assertThat(spectrum.timescales()[0]).isInfinite();
    }
}
