package dev.ansatz.hmm;

import static dev.ansatz.hmm.SmallModels.rows;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import com.sun.management.ThreadMXBean;
import dev.ansatz.core.DataException;
import dev.ansatz.core.data.Sequences;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.spi.Fields;
import dev.ansatz.core.testing.Samples;
import dev.ansatz.hmm.internal.StochasticRows;
import java.lang.management.ManagementFactory;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class InferenceTest {
    private static final Fields CATEGORICAL = Samples.json("/reference/categorical.json");
    private static final Hmm MODEL = SmallModels.reference(CATEGORICAL);

    @ParameterizedTest
    @ValueSource(strings = {"categorical", "gaussian"})
    void matchesHmmlearn(String name) {
        Fields file = Samples.json("/reference/" + name + ".json");
        Fields expected = file.child("firstSequence");
        Hmm model = SmallModels.reference(file);
        Matrix sequence = SmallModels.sequences(file).get(0);
        assertThat(model.logLikelihood(sequence)).isCloseTo(expected.number("logLikelihood"), within(1e-9));
        assertThat(model.viterbi(sequence).logProbability())
                .isCloseTo(expected.number("viterbiLogProbability"), within(1e-9));
        assertThat(model.viterbi(sequence).states()).containsExactly(expected.indices("viterbiPath", 30, 3));
        assertThat(Samples.largestDifference(model.smoothed(sequence), expected.matrix("smoothed")))
                .isLessThan(1e-9);
        assertThat(Samples.largestDifference(model.filtered(sequence), expected.matrix("filtered")))
                .isLessThan(1e-9);
    }

    @Test
    void aVeryLongSequenceNeitherUnderflowsNorCollapses() {
        Matrix once = SmallModels.sequences(CATEGORICAL).get(0);
        Matrix repeated = Matrix.of(30 * 5000, 1, (step, j) -> once.get(step % 30, 0));
        assertThat(MODEL.logLikelihood(repeated))
                .isCloseTo(CATEGORICAL.child("repeated").number("logLikelihood"), within(2e-4));
        Matrix smoothed = MODEL.smoothed(repeated);
        assertThat(smoothed.row(149_007)).containsExactly(smoothed.row(3 * 30 + 149_007 % 30), within(1e-9));
        int[] path = MODEL.viterbi(repeated).states();
        assertThat(Arrays.copyOfRange(path, 149_010, 149_040)).containsExactly(Arrays.copyOfRange(path, 90, 120));
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 5, 9})
    void equalsTheSumOverAllPathsWithAMissingValue(int states) {
        SplittableRandom random = new SplittableRandom(states);
        IntFunction<Matrix> distributions =
                count -> StochasticRows.normalize(Matrix.of(count, states, (i, j) -> random.nextDouble()));
        Hmm model = Hmm.of(
                distributions.apply(1).row(0),
                distributions.apply(states),
                PoissonEmissions.of(Matrix.of(states, 1, (i, j) -> 1 + i)));
        double[] counts = {3, Double.NaN, 0, 2};
        double total = 0;
        double best = 0;
        double[] atMissing = new double[states];
        for (int code = 0; code < Math.pow(states, 4); code++) {
            int[] path = {
                code % states, code / states % states, code / states / states % states, code / states / states / states
            };
            double probability = model.start()[path[0]]
                    * Math.exp(-3.0 - path[0] - path[2] - path[3])
                    * Math.pow(1 + path[0], 3)
                    / 6
                    * Math.pow(1 + path[3], 2)
                    / 2;
            for (int step = 1; step < 4; step++) {
                probability *= model.transitions().get(path[step - 1], path[step]);
            }
            total += probability;
            best = Math.max(best, probability);
            atMissing[path[1]] += probability;
        }
        double sum = total;
        assertThat(model.logLikelihood(rows(1, counts))).isCloseTo(Math.log(total), within(1e-12));
        assertThat(model.viterbi(rows(1, counts)).logProbability()).isCloseTo(Math.log(best), within(1e-12));
        assertThat(model.smoothed(rows(1, counts)).row(1))
                .containsExactly(
                        Arrays.stream(atMissing).map(share -> share / sum).toArray(), within(1e-12));
    }

    @Test
    void aStateThatUnderflowsForAWhileComesBack() {
        // Neither state is ever left. The first 400 steps favour state 0 by 9^400, and the next 401 favour state 1.
        Hmm model = Hmm.of(
                new double[] {0.5, 0.5}, rows(2, 1, 0, 0, 1), CategoricalEmissions.of(rows(2, 0.9, 0.1, 0.1, 0.9)));
        int[] symbols = IntStream.range(0, 801).map(step -> step < 400 ? 0 : 1).toArray();
        assertThat(model.logLikelihood(symbols)).isCloseTo(400 * Math.log(0.09) + Math.log(0.5), within(1e-9));
        assertThat(model.smoothed(symbols).row(399)).containsExactly(new double[] {0.1, 0.9}, within(1e-9));
        assertThat(model.filtered(symbols).row(800)).containsExactly(new double[] {0.1, 0.9}, within(1e-9));
    }

    @Test
    void aStateThatUnderflowsFromBothEndsStillWins() {
        Hmm model = Hmm.of(
                new double[] {0.5, 0.5}, rows(2, 1, 0, 0, 1), CategoricalEmissions.of(rows(2, 0.9, 0.1, 0.1, 0.9)));
        int[] symbols = IntStream.range(0, 2000)
                .map(step -> step < 400 || step >= 1600 ? 0 : 1)
                .toArray();
        assertThat(model.logLikelihood(symbols))
                .isCloseTo(Math.log(0.5) + 800 * Math.log(0.1) + 1200 * Math.log(0.9), within(1e-9));
        assertThat(model.smoothed(symbols).row(0)).containsExactly(0, 1);
    }

    @Test
    void namedSymbolsAreMatchedByName() {
        Sequences all = Sequences.ofSymbols(new int[] {0, 0, 0, 1, 2, 2}).withSymbols(List.of("A", "C", "G"));
        Hmm model = BaumWelch.defaults().withStates(1).withPseudocount(0).fit(all);
        assertThat(model.logLikelihood(Sequences.ofSymbols(new int[] {0, 1}).withSymbols(List.of("C", "G"))))
                .isCloseTo(Math.log(1.0 / 6 * 2 / 6), within(1e-12));
        assertThat(model.logLikelihood(Sequences.ofSymbols(new int[] {0}).withSymbols(List.of("T"))))
                .isCloseTo(Math.log(1.0 / 7), within(1e-12));
    }

    @Test
    void anOutlierThatOnlyAnUnreachableStateWouldExplainStaysFinite() {
        Hmm model = Hmm.of(
                new double[] {1, 0},
                rows(2, 0.5, 0.5, 0.5, 0.5),
                GaussianEmissions.diagonal(rows(1, 0, 100), rows(1, 1, 1)));
        assertThat(model.logLikelihood(rows(1, 100))).isCloseTo(-5000 - 0.5 * Math.log(2 * Math.PI), within(1e-9));
        assertThat(model.smoothed(rows(1, 100, 100)).row(0)).containsExactly(1, 0);
    }

    @Test
    void impossibleAndForeignSymbolsAreToldApart() {
        Hmm model = Hmm.of(new double[] {1}, rows(1, 1), CategoricalEmissions.of(rows(3, 0.5, 0.5, 0)));
        assertThat(model.logLikelihood(new int[] {0, 2, 1})).isNegative().isInfinite();
        assertThatThrownBy(() -> model.smoothed(new int[] {0, 2, 1}))
                .isInstanceOf(DataException.class)
                .hasMessageContaining("step 2 has probability 0");
        assertThatThrownBy(() -> model.logLikelihood(Sequences.ofSymbols(new int[] {0}, new int[] {1, 1, 3})))
                .hasMessageContaining("sequence 2, step 3")
                .hasMessageContaining("0..2");
    }

    @Test
    void sequencesOfNoneAndOneStepWork() {
        assertThat(MODEL.logLikelihood(new int[0])).isZero();
        assertThat(MODEL.viterbi(new int[0]).states()).isEmpty();
        assertThat(MODEL.smoothed(new int[0]).rows()).isZero();
        assertThat(MODEL.logLikelihood(new int[] {0}))
                .isCloseTo(Math.log(0.294 * 0.5 + 0.294 * 0.24 + 0.412 * 0.2), within(1e-14));
    }

    @Test
    void theFilterForecastsWhatTheLikelihoodImplies() {
        OnlineFilter filter = MODEL.newFilter();
        filter.updateSymbol(3);
        filter.updateSymbol(Sequences.GAP);
        assertThatThrownBy(() -> filter.updateSymbol(9)).isInstanceOf(DataException.class);
        filter.updateSymbol(1);
        int missing = Sequences.GAP;
        assertThat(filter.logLikelihood()).isCloseTo(MODEL.logLikelihood(new int[] {3, missing, 1}), within(1e-13));
        double twoInThreeSteps =
                Math.exp(MODEL.logLikelihood(new int[] {3, missing, 1, missing, missing, 2}) - filter.logLikelihood());
        assertThat(filter.forecast(3).get(2, 2)).isCloseTo(twoInThreeSteps, within(1e-13));
    }

    @Test
    void theFilterAllocatesNothing() {
        OnlineFilter filter = SmallModels.with(MixtureEmissions.of(
                        rows(1, 1, 1, 1),
                        GaussianEmissions.full(rows(2, 0, 0, 1, 1, 2, 2), Collections.nCopies(3, rows(2, 2, 1, 1, 2)))))
                .newFilter();
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        double[] observation = {0.5, 1};
        filter.update(observation);
        long before = threads.getCurrentThreadAllocatedBytes();
        for (int step = 0; step < 5000; step++) {
            filter.update(observation);
        }
        long garbage = threads.getCurrentThreadAllocatedBytes() - before;
        assertThat(garbage).isLessThan(5000);
    }

    @Test
    void correlatedAndMixedDensitiesFollowTheirFormulas() {
        GaussianEmissions two =
                GaussianEmissions.full(rows(2, 1, 2, 0, 0), List.of(rows(2, 2, 1, 1, 3), rows(2, 1, 0, 0, 1)));
        // The inverse covariance is (3, −1; −1, 2) / 5, and the deviation is (1, −2).
        double first = Math.exp(-0.5 * (3 + 4 + 8) / 5) / (2 * Math.PI * Math.sqrt(5));
        double[] logs = new double[1];
        MixtureEmissions.of(rows(2, 0.3, 0.7), two).logDensities(new double[] {2, 0}, 0, logs);
        assertThat(logs[0]).isCloseTo(Math.log(0.3 * first + 0.7 * Math.exp(-2) / (2 * Math.PI)), within(1e-14));
    }

    @Test
    void refusesNumbersThatAreNoModel() {
        assertThatThrownBy(() -> Hmm.of(new double[] {0.5, 0.6, 0}, SmallModels.STICKY, MODEL.emissions()))
                .hasMessageContaining("sum to 1.1");
        assertThatThrownBy(() -> Hmm.of(new double[] {1}, SmallModels.STICKY, MODEL.emissions()))
                .hasMessageContaining("3 states");
        assertThatThrownBy(() -> GaussianEmissions.full(rows(2, 0, 0), List.of(rows(2, 1, 2, 2, 1))))
                .hasMessageContaining("positive definite");
    }
}
