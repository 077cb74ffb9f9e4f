package dev.ansatz.hmm;

import static dev.ansatz.hmm.SmallModels.rows;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ansatz.core.DataException;
import dev.ansatz.core.Run;
import dev.ansatz.core.data.Sequences;
import dev.ansatz.core.learn.FitReport;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.testing.Samples;
import dev.ansatz.hmm.internal.EmissionOperations;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class SparseSpectrumTest {
    /** The eigenvalue is 0.98, a time scale of 49.5 steps. */
    private static final Matrix SLOW = rows(2, 0.99, 0.01, 0.01, 0.99);

    private static final SparseSpectrum SHORT =
            SparseSpectrum.defaults().withChains(2).withMaxIterations(600);

    @ParameterizedTest
    @EnumSource(names = {"CATEGORICAL", "GAUSSIAN", "POISSON"})
    void findsOneSlowProcessAndDecodesEveryStepAtALag(EmissionKind kind) {
        Emissions emissions = switch (kind) {
            case CATEGORICAL -> CategoricalEmissions.of(rows(3, 0.9, 0.09, 0.01, 0.01, 0.09, 0.9));
            case POISSON -> PoissonEmissions.of(rows(1, 1, 9));
            default -> GaussianEmissions.diagonal(rows(1, -20, -16), rows(1, 1, 1));
        };
        Hmm truth = Hmm.of(new double[] {0.5, 0.5}, SLOW, emissions);
        Hmm.Sample sample = truth.sample(6001, 1);
        Sequences data = Sequences.of(sample.observations());
        HmmPosterior posterior = SHORT.withEmissions(kind).withLag(3).fit(data);
        assertThat(posterior.slowProcesses()).isEqualTo(1);
        assertThat(49.5)
                .isBetween(
                        posterior.timescales().get(0).low(),
                        posterior.timescales().get(0).high());
        assertThat(Samples.largestDifference(
                        EmissionOperations.expectations(
                                posterior.representative().emissions()),
                        EmissionOperations.expectations(emissions)))
                .isLessThan(0.35);
        double[] states =
                posterior.outputs(data, Run.defaults()).column("prediction").numbers();
        assertThat(IntStream.range(0, states.length)
                        .filter(step -> states[step] == sample.states()[step])
                        .count())
                .isGreaterThan(5800);
    }

    /** With a prior count of 1 over the number of symbols, such time scales come out a quarter too short. */
    @Test
    void symbolsThatTheStatesShareAreNotTakenForTransitions() {
        Hmm truth = Hmm.of(
                new double[] {0.5, 0.5},
                SLOW,
                CategoricalEmissions.of(Matrix.of(2, 20, (state, symbol) -> symbol / 10 == state ? 0.08 : 0.02)));
        SparseSpectrum trainer = SHORT.withLag(5).withChains(1);
        List<HmmPosterior.Interval> found = IntStream.range(0, 5)
                .mapToObj(seed -> trainer.fit(
                                Sequences.of(truth.sample(8000, seed).observations()))
                        .timescales()
                        .get(0))
                .toList();
        assertThat(found).allMatch(time -> time.low() < 49.5 && 49.5 < time.high());
        assertThat(found.stream()
                        .mapToDouble(HmmPosterior.Interval::median)
                        .average()
                        .orElseThrow())
                .isBetween(43.0, 56.0);
    }

    @Test
    void warnsWhenStatesRunOutOrChainsDisagree() {
        Sequences blocks = Sequences.ofSymbols(
                IntStream.range(0, 1200).map(step -> step / 100 % 4).toArray(), new int[] {1});
        assertThat(SHORT.withStates(2).fit(blocks).report().notices())
                .anyMatch(notice -> notice.contains("all 2 states"))
                .anyMatch(notice -> notice.contains("left out 1 sequence"));
        FitReport hasty = SHORT.withChains(16)
                .withMaxIterations(30)
                .fit(Sequences.of(Hmm.of(new double[] {0.5, 0.5}, SLOW, PoissonEmissions.of(rows(1, 1, 3)))
                        .sample(2000, 1)
                        .observations()))
                .report();
        assertThat(hasty.notices()).anyMatch(notice -> notice.contains("disagree"));
        assertThat(hasty.converged()).isFalse();
    }

    @Test
    void saysConvergedOnlyWithEvidence() {
        Sequences data = Sequences.of(
                Hmm.of(new double[] {0.5, 0.5}, SLOW, CategoricalEmissions.of(rows(2, 0.95, 0.05, 0.05, 0.95)))
                        .sample(1500, 1)
                        .observations());
        SparseSpectrum trainer = SparseSpectrum.defaults().withStates(3);
        assertThat(trainer.fit(data).report().converged()).isTrue();
        Map<String, SparseSpectrum> doubtful = Map.of(
                "one chain",
                trainer.withChains(1).withMaxIterations(4000),
                "R-hat",
                trainer.withChains(1).withMaxIterations(200),
                "too short",
                trainer.withChains(1).withMaxIterations(5));
        doubtful.forEach((reason, hasty) -> {
            FitReport report = hasty.fit(data).report();
            assertThat(report.converged()).isFalse();
            assertThat(report.notices()).anyMatch(notice -> notice.contains(reason));
        });
    }

    @Test
    void refusesWhatItCannotSample() {
        Sequences data = Sequences.ofSymbols(new int[] {0, 1, 0});
        assertThatThrownBy(() -> SHORT.withLag(3).fit(data))
                .isInstanceOf(DataException.class)
                .hasMessageContaining("lower option `lag`");
        assertThatThrownBy(() -> SHORT.fit(data.withWeights(2))).hasMessageContaining("no weights");
    }
}
