package dev.ansatz.hmm;

import static dev.ansatz.hmm.SmallModels.rows;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.ansatz.core.data.Sequences;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.spi.Fields;
import dev.ansatz.core.testing.Samples;
import dev.ansatz.hmm.internal.EmissionOperations;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class BaumWelchTest {
    private static final Hmm SYMBOLS = SmallModels.with(
            CategoricalEmissions.of(rows(4, 0.8, 0.1, 0.05, 0.05, 0.05, 0.75, 0.15, 0.05, 0.05, 0.05, 0.2, 0.7)));

    static Stream<Emissions> planted() {
        Matrix means = rows(2, 0, 0, 3, 2, 6, -1);
        return Stream.of(
                SYMBOLS.emissions(),
                PoissonEmissions.of(rows(2, 0.5, 3, 5, 1, 12, 6)),
                GaussianEmissions.diagonal(means, rows(2, 1, 0.5, 2, 1, 0.5, 3)),
                GaussianEmissions.full(
                        means, List.of(rows(2, 1, 0.8, 0.8, 1), rows(2, 1, -0.7, -0.7, 2), rows(2, 0.5, 0, 0, 0.5))),
                MixtureEmissions.of(
                        rows(2, 0.5, 0.5, 0.3, 0.7, 0.6, 0.4),
                        GaussianEmissions.diagonal(
                                rows(1, 0, 2, 6, 8, 12, 15), rows(1, 0.2, 0.2, 0.2, 0.2, 0.2, 0.2))));
    }

    @ParameterizedTest
    @ValueSource(strings = {"categorical", "gaussian"})
    void fiveIterationsMatchHmmlearn(String name) {
        Fields file = Samples.json("/reference/" + name + ".json");
        Fields expected = file.child("baumWelch5");
        Hmm model = BaumWelch.defaults()
                .withStart(SmallModels.reference(file))
                .withPseudocount(0)
                .withMaxIterations(5)
                .withTolerance(0)
                .fit(SmallModels.sequences(file));
        Hmm theirs = SmallModels.reference(expected);
        assertThat(model.report().objective().orElseThrow()).isCloseTo(expected.number("logLikelihood"), within(1e-9));
        assertThat(model.start()).containsExactly(theirs.start(), within(1e-9));
        assertThat(Samples.largestDifference(model.transitions(), theirs.transitions()))
                .isLessThan(1e-9);
        assertThat(Samples.largestDifference(
                        EmissionOperations.expectations(model.emissions()),
                        EmissionOperations.expectations(theirs.emissions())))
                .isLessThan(1e-9);
        assertThat(model.report().converged()).isFalse();
    }

    @ParameterizedTest
    @MethodSource("planted")
    void recoversPlantedParametersWithAndWithoutTheStates(Emissions emissions) {
        Hmm truth = SmallModels.with(emissions);
        Hmm.Sample sample = truth.sample(6000, 1);
        Sequences data = Sequences.of(sample.observations());
        EmissionKind kind = EmissionKind.valueOf(
                emissions.getClass().getSimpleName().replace("Emissions", "").toUpperCase(Locale.ROOT));
        BaumWelch trainer = BaumWelch.defaults()
                .withStates(3)
                .withEmissions(kind)
                .withCovariance(
                        emissions instanceof GaussianEmissions gaussian ? gaussian.shape() : Covariance.DIAGONAL);
        Hmm fitted = trainer.fit(data);
        for (Hmm model : List.of(fitted, trainer.fitKnownStates(data, List.of(sample.states())))) {
            assertThat(Samples.largestDifference(model.transitions(), truth.transitions()))
                    .isLessThan(0.035);
            assertThat(Samples.largestDifference(
                            EmissionOperations.expectations(model.emissions()),
                            EmissionOperations.expectations(emissions)))
                    .isLessThan(0.2);
            assertThat(model.logLikelihood(data))
                    .isCloseTo(model.report().objective().orElseThrow(), within(1e-7))
                    .isCloseTo(truth.logLikelihood(data), within(25.0));
            assertThat(Samples.loaded(Samples.saved(model), Hmm.class).logLikelihood(data))
                    .isEqualTo(model.logLikelihood(data));
        }
        assertThat(fitted.report().history()).isSorted();
        assertThat(fitted.bic(data)).isLessThan(trainer.withStates(2).fit(data).bic(data));
    }

    @Test
    void aWeightCountsLikeRepetition() {
        Matrix one = SYMBOLS.sample(80, 1).observations();
        Matrix other = SYMBOLS.sample(50, 2).observations();
        BaumWelch trainer = BaumWelch.defaults().withStart(SYMBOLS).withMaxIterations(4);
        Hmm weighted = trainer.fit(Sequences.of(one, other, Matrix.of()).withWeights(3, 1, 1));
        Hmm repeated = trainer.fit(Sequences.of(one, other, one, one));
        assertThat(weighted.report().history())
                .containsExactly(repeated.report().history(), within(1e-9));
        assertThat(weighted.aic(Sequences.of(one)))
                .isCloseTo(2 * (2 + 6 + 9) - 2 * repeated.logLikelihood(one), within(1e-9));
    }

    @Test
    void leftToRightKeepsItsZeros() {
        Hmm truth = Hmm.of(
                new double[] {1, 0, 0},
                rows(3, 0.9, 0.1, 0, 0, 0.8, 0.2, 0, 0, 1),
                GaussianEmissions.diagonal(rows(1, 5, 0, 9), rows(1, 1, 1, 1)));
        Sequences data = Sequences.of(IntStream.range(0, 200)
                .mapToObj(seed -> truth.sample(40, seed).observations())
                .toList());
        Hmm model = BaumWelch.defaults()
                .withStates(3)
                .withTopology(Topology.LEFT_TO_RIGHT)
                .withPseudocount(0.1)
                .fit(data);
        assertThat(model.start()).containsExactly(1, 0, 0);
        assertThat(Samples.flat(model.transitions().select(new int[] {1, 2}, new int[] {0})))
                .containsOnly(0);
        assertThat(Samples.largestDifference(model.transitions(), truth.transitions()))
                .isLessThan(0.03);
        assertThat(model.parameters()).isEqualTo(2 + 6);
    }

    @Test
    void theReversibleEstimateMatchesDeeptime() {
        Fields expected = Samples.json("/reference/reversible.json");
        int[][] pairs = IntStream.range(0, 25)
                .mapToObj(cell -> new int[] {cell / 5, cell % 5})
                .filter(pair -> expected.matrix("counts").get(pair[0], pair[1]) > 0)
                .toArray(int[][]::new);
        Sequences data = Sequences.ofSymbols(pairs)
                .withWeights(Arrays.stream(pairs)
                        .mapToDouble(pair -> expected.matrix("counts").get(pair[0], pair[1]))
                        .toArray());
        Hmm model = BaumWelch.defaults()
                .withTopology(Topology.REVERSIBLE)
                .withPseudocount(0)
                .fitKnownStates(data, List.of(pairs));
        assertThat(Samples.largestDifference(model.transitions(), expected.matrix("transition")))
                .isLessThan(1e-7);
    }

    @Test
    void aRealFallIsReported() {
        Hmm cycle = Hmm.of(SmallModels.START, rows(3, 0.1, 0.9, 0, 0, 0.1, 0.9, 0.9, 0, 0.1), SYMBOLS.emissions());
        Hmm model = BaumWelch.defaults()
                .withStart(cycle)
                .withTopology(Topology.REVERSIBLE)
                .withMaxIterations(1)
                .fit(Sequences.of(cycle.sample(500, 1).observations()));
        assertThat(model.report().notices()).anyMatch(notice -> notice.contains("fell by"));
        assertThat(model.report().converged()).isFalse();
    }

    @Test
    void aStateThatIsNeverLeftIsNamed() {
        Hmm start = SmallModels.with(GaussianEmissions.diagonal(rows(1, 0, 1, 1000), rows(1, 1, 1, 1)));
        Hmm model =
                BaumWelch.defaults().withStart(start).withPseudocount(0).fit(Sequences.of(Samples.normal(200, 1, 1)));
        assertThat(model.transitions().row(2)).containsExactly(SmallModels.STICKY.row(2));
        assertThat(model.report().notices()).anyMatch(notice -> notice.contains("out of state 2"));
    }

    @Test
    void groupsThatNeverMeetAreReported() {
        Hmm model = BaumWelch.defaults()
                .withPseudocount(0)
                .fit(Sequences.ofSymbols(
                        new int[] {0, 1, 1, 0, 1, 0, 0, 0, 1, 1}, new int[] {2, 3, 3, 3, 2, 2, 3, 2, 2, 3}));
        assertThat(model.report().notices()).anyMatch(notice -> notice.contains("[0], [1]"));
        assertThat(model.spectrum().stationary()).isEmpty();
    }

    @Test
    void aDeclaredSymbolIsImpossibleOnlyWithAPseudocountOfZero() {
        Sequences data = Sequences.ofSymbols(new int[] {0, 1, Sequences.GAP, 1, 0, 0}, new int[] {1});
        BaumWelch trainer = BaumWelch.defaults().withAlphabetSize(3);
        assertThat(trainer.fit(data).logLikelihood(new int[] {2})).isFinite();
        assertThat(trainer.withPseudocount(0).fit(data).logLikelihood(new int[] {2}))
                .isInfinite();
        assertThat(trainer.withPseudocount(1).fit(data).logLikelihood(new int[] {2}))
                .isFinite();
        assertThatThrownBy(() -> trainer.withAlphabetSize(1).fit(data)).hasMessageContaining("sequence 1, step 2");
    }

    @Test
    void oneOutlierDoesNotWidenTheOtherStates() {
        Matrix noise = Samples.normal(300, 1, 1);
        Hmm start = SmallModels.with(GaussianEmissions.diagonal(rows(1, 0, 4, 1e7), rows(1, 1, 1, 1)));
        Hmm model = BaumWelch.defaults()
                .withStart(start)
                .fit(Sequences.of(
                        Matrix.of(300, 1, (step, j) -> step == 7 ? 1e7 : noise.get(step, 0) + 4 * (step / 30 % 2))));
        assertThat(((GaussianEmissions) model.emissions()).variances().get(0, 0))
                .isCloseTo(1, within(0.3));
    }

    @Test
    void aStartThatDoesNotFitTheDataOrTheOptionsIsRefused() {
        Sequences data = Sequences.of(Samples.normal(50, 2, 1)).withFeatureNames(List.of("a", "b"));
        BaumWelch trainer = BaumWelch.defaults().withStart(BaumWelch.defaults().fit(data));
        assertThatThrownBy(() -> trainer.fit(data.withFeatureNames(List.of("b", "a"))))
                .hasMessageContaining("in that order");
        assertThatThrownBy(() -> trainer.withEmissions(EmissionKind.POISSON).fit(data))
                .hasMessageContaining("leave out option `emissions`");
    }

    @ParameterizedTest
    @EnumSource(Covariance.class)
    void aConstantSeriesGetsAFloorAndANotice(Covariance shape) {
        Hmm model = BaumWelch.defaults().withCovariance(shape).fit(Sequences.of(Matrix.of(50, 2, (step, j) -> 3.5)));
        assertThat(model.report().objective().orElseThrow()).isFinite();
        assertThat(model.report().notices()).anyMatch(notice -> notice.contains("collapsed"));
    }
}
