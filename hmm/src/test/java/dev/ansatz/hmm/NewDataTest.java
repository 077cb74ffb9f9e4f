package dev.ansatz.hmm;

import static dev.ansatz.hmm.SmallModels.rows;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.ansatz.core.Run;
import dev.ansatz.core.data.DataSet;
import dev.ansatz.core.data.Sequences;
import dev.ansatz.core.eval.SequenceValidation;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.testing.Samples;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.ToDoubleBiFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** With default options, a model takes the right emissions and copes with what its training data lacked. */
class NewDataTest {
    @ParameterizedTest
    @EnumSource(names = {"FULL", "REVERSIBLE"})
    void aNewRecordingMayStartInAnyStateAndTakeAnyTransition(Topology topology) {
        SplittableRandom random = new SplittableRandom(1);
        Hmm model = BaumWelch.defaults()
                .withTopology(topology)
                .fit(Sequences.of(Matrix.of(400, 1, (step, j) -> random.nextGaussian(step < 200 ? 0 : 10, 1))));
        assertThat(model.viterbi(rows(1, 10.1, 9.8, 0.2)).states()).containsExactly(1, 1, 0);
        // The recording itself starts low, and one more that starts anywhere is added.
        assertThat(model.start()).containsExactly(new double[] {0.75, 0.25}, within(0.01));
    }

    @Test
    void smoothingKeepsTheZerosOfATopologyAndTheTimeScales() {
        Sequences data = series(400, (state, random) -> random.nextGaussian(5 * state, 1));
        assertThat(BaumWelch.defaults().fit(data).spectrum().timescales()[0])
                .isCloseTo(
                        BaumWelch.defaults()
                                .withPseudocount(0)
                                .fit(data)
                                .spectrum()
                                .timescales()[0],
                        within(0.1));
        Hmm ordered = BaumWelch.defaults().withTopology(Topology.LEFT_TO_RIGHT).fit(data);
        assertThat(ordered.start()).containsExactly(1, 0);
        assertThat(ordered.transitions().row(1)).containsExactly(0, 1);
    }

    @ParameterizedTest
    @ValueSource(ints = {-20, 3, 20, 65, 900})
    void roundedMeasurementsAreGaussianAndTheirStatesCanBeTuned(int level) {
        Sequences data = series(400, (state, random) -> Math.rint(random.nextGaussian(level + 40 * state, 4)));
        Hmm model = (Hmm) SequenceValidation.defaults()
                .tuning(List.of(
                        BaumWelch.defaults().withStates(1), BaumWelch.defaults().withStates(2)))
                .fit(data, Run.defaults());
        assertThat(((GaussianEmissions) model.emissions()).means().column(0))
                .containsExactly(new double[] {level, level + 40}, within(1.0));
    }

    @Test
    void manyCodesInNoOrderAreSymbolsAndSoAreThoseOfANamedSet() {
        BaumWelch once = BaumWelch.defaults().withRestarts(1).withMaxIterations(1);
        Sequences codes =
                series(5000, (state, random) -> 37 * (int) (30 * state + 30 * Math.pow(random.nextDouble(), 3)) % 60);
        assertThat(once.fit(codes).emissions()).isInstanceOf(CategoricalEmissions.class);
        assertThat(once.fit(DataSet.named("double-well").load().sequences()).emissions())
                .isInstanceOf(CategoricalEmissions.class);
    }

    @ParameterizedTest
    @ValueSource(strings = {"-1 0 1", "200 404 500", "0 1 2"})
    void aFewCodesAreSymbolsAndAnUnseenOneIsUnlikely(String list) {
        double[] codes =
                Arrays.stream(list.split(" ")).mapToDouble(Double::parseDouble).toArray();
        Sequences data = series(400, (state, random) -> codes[random.nextDouble() < 0.2 ? 1 : 2 * state]);
        Hmm sparse = Samples.loaded(
                        Samples.saved(SparseSpectrum.defaults()
                                .withStates(2)
                                .withMaxIterations(200)
                                .fit(data)),
                        HmmPosterior.class)
                .representative();
        for (Hmm model :
                List.of(Samples.loaded(Samples.saved(BaumWelch.defaults().fit(data)), Hmm.class), sparse)) {
            assertThat(Samples.flat(((CategoricalEmissions) model.emissions()).probabilities()))
                    .containsExactly(new double[] {0.8, 0.2, 0, 0, 0.2, 0.8}, within(0.1));
            Matrix unseen = rows(1, codes[2], 7, codes[2]);
            double expected = model.logLikelihood(rows(1, codes[2], Double.NaN, codes[2])) - Math.log(401);
            assertThat(model.logLikelihood(unseen)).isCloseTo(expected, within(1e-12));
            assertThat(model.viterbi(unseen).states()).containsExactly(1, 1, 1);
            OnlineFilter filter = model.newFilter();
            Arrays.stream(unseen.column(0)).forEach(filter::update);
            assertThat(filter.logLikelihood()).isCloseTo(expected, within(1e-12));
            assertThat(model.sample(300, 1).observations().column(0)).containsOnly(codes);
        }
    }

    @Test
    void oneRareCodeLeavesTheOthersSymbols() {
        Sequences data = Sequences.ofValues(new double[] {0, 1, 1, 0, 0, 1, 7, 0, 1, 1, 0, 0});
        assertThat(BaumWelch.defaults().fit(data).emissions()).isInstanceOf(CategoricalEmissions.class);
    }

    @Test
    void aCountThatWasAlways0MayRise() {
        SplittableRandom random = new SplittableRandom(1);
        Hmm model = BaumWelch.defaults()
                .withEmissions(EmissionKind.POISSON)
                .fit(Sequences.of(Matrix.of(100, 2, (step, j) -> j * random.nextInt(5))));
        assertThat(model.logLikelihood(rows(2, 1, 2))).isBetween(-12.0, -4.0);
    }

    @Test
    void noStateIsSharperThanTheRoundingOfItsValues() {
        Sequences data = series(400, (state, random) -> state * 6.0);
        Hmm model = BaumWelch.defaults().withEmissions(EmissionKind.GAUSSIAN).fit(data);
        assertThat(((GaussianEmissions) model.emissions()).variances().get(0, 0))
                .isEqualTo(1.0 / 12);
    }

    /** The state changes between 0 and 1 every 50 steps. */
    private static Sequences series(int steps, ToDoubleBiFunction<Integer, SplittableRandom> emit) {
        SplittableRandom random = new SplittableRandom(1);
        return Sequences.ofValues(IntStream.range(0, steps)
                .mapToDouble(step -> emit.applyAsDouble(step / 50 % 2, random))
                .toArray());
    }
}
