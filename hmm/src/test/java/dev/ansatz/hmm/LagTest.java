package dev.ansatz.hmm;

import static dev.ansatz.hmm.SmallModels.rows;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.ansatz.core.Run;
import dev.ansatz.core.data.Sequences;
import dev.ansatz.core.data.Table;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.testing.Samples;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class LagTest {
    private static final Hmm TRUTH = SmallModels.with(GaussianEmissions.diagonal(rows(1, -3, 0, 3), rows(1, 1, 1, 1)));
    private static final Matrix SERIES = TRUTH.sample(1001, 1).observations();
    private static final BaumWelch TRAINER =
            BaumWelch.defaults().withStates(3).withRestarts(1).withMaxIterations(10);

    private static int[] shifted(int shift) {
        return IntStream.range(0, SERIES.rows()).filter(row -> row % 3 == shift).toArray();
    }

    @Test
    void aLaggedModelIsThePlainModelOfAllShiftedSubsequences() {
        Sequences parts = Sequences.of(IntStream.range(0, 3)
                .mapToObj(shift -> SERIES.selectRows(shifted(shift)))
                .toList());
        Hmm plain = TRAINER.withStart(TRUTH).fit(parts);
        Hmm lagged = TRAINER.withStart(TRUTH).withLag(3).fit(Sequences.of(SERIES));
        assertThat(lagged.transitions()).isEqualTo(plain.transitions());
        assertThat(lagged.spectrum().timescales()[0])
                .isEqualTo(3 * plain.spectrum().timescales()[0]);
        assertThat(lagged.logLikelihood(SERIES)).isEqualTo(plain.logLikelihood(parts));
        Table outputs = lagged.outputs(Sequences.of(SERIES), Run.defaults());
        OnlineFilter filter = lagged.newFilter();
        Arrays.stream(SERIES.column(0)).forEach(filter::update);
        for (int shift = 0; shift < 3; shift++) {
            Matrix part = parts.get(shift);
            int[] rows = shifted(shift);
            int[] path = lagged.viterbi(SERIES).states();
            assertThat(Arrays.stream(rows).map(row -> path[row]).toArray())
                    .isEqualTo(plain.viterbi(part).states());
            assertThat(lagged.smoothed(SERIES).selectRows(rows)).isEqualTo(plain.smoothed(part));
            assertThat(lagged.filtered(SERIES).selectRows(rows)).isEqualTo(plain.filtered(part));
            assertThat(outputs.selectRows(rows).column("score_1").numbers())
                    .isEqualTo(plain.smoothed(part).column(1));
            // The next row is number 1001, which is of the shift 2.
            int ahead = (shift + 1) % 3;
            Matrix next = plain.filtered(part).selectRows(part.rows() - 1).times(plain.transitions());
            assertThat(filter.forecastStates(6).row(ahead)).containsExactly(next.row(0), within(1e-12));
            assertThat(filter.forecastStates(6).row(ahead + 3))
                    .containsExactly(next.times(plain.transitions()).row(0), within(1e-12));
        }
    }

    @Test
    void knownStatesAreCountedInASlidingWindow() {
        int[] path = {0, 0, 0, 1, 1, 0, 1};
        Hmm counted = BaumWelch.defaults()
                .withLag(2)
                .withPseudocount(0)
                .fitKnownStates(Sequences.ofSymbols(path), List.of(path));
        // The pairs two apart are 00, 01, 01, 10 and 11.
        assertThat(Samples.largestDifference(counted.transitions(), rows(2, 1 / 3.0, 2 / 3.0, 0.5, 0.5)))
                .isLessThan(1e-15);
        assertThatThrownBy(() -> TRAINER.withLag(1001).fit(Sequences.of(SERIES)))
                .hasMessageContaining("lower option `lag`");
    }

    @Test
    void theSamplerSeesRowsOfEveryShift() {
        // Every fifth row from the first is missing, so that subsequence alone says nothing.
        Hmm slow = Hmm.of(
                new double[] {0.5, 0.5}, rows(2, 0.995, 0.005, 0.005, 0.995), PoissonEmissions.of(rows(1, 1, 9)));
        Matrix whole = slow.sample(8000, 1).observations();
        Sequences data = Sequences.of(Matrix.of(8000, 1, (row, j) -> row % 5 == 0 ? Double.NaN : whole.get(row, 0)));
        HmmPosterior posterior = SparseSpectrum.defaults()
                .withEmissions(EmissionKind.POISSON)
                .withLag(5)
                .withStates(3)
                .withChains(2)
                .withMaxIterations(600)
                .fit(data);
        assertThat(posterior.timescales().get(0).median()).isBetween(65.0, 150.0);
    }
}
