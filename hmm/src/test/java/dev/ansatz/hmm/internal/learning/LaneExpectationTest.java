package dev.ansatz.hmm.internal.learning;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.ansatz.core.Run;
import dev.ansatz.core.data.Sequences;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.partition.Partitions;
import dev.ansatz.hmm.BaumWelch;
import dev.ansatz.hmm.CategoricalEmissions;
import dev.ansatz.hmm.Emissions;
import dev.ansatz.hmm.GaussianEmissions;
import dev.ansatz.hmm.MixtureEmissions;
import dev.ansatz.hmm.internal.FeatureStatistics;
import dev.ansatz.hmm.internal.HmmModel;
import dev.ansatz.hmm.internal.HmmParameters;
import dev.ansatz.hmm.internal.StochasticRows;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Compares lanes with the E-step that goes from end to end, which other tests compare with hmmlearn. */
class LaneExpectationTest {
    private static final Run ONE_THREAD = Run.defaults().withThreads(1);

    /** Enough for two panels, of which the second ends within a lane. */
    private static final int STEPS = 66_001;

    static Stream<Emissions> emissions() {
        SplittableRandom random = new SplittableRandom(1);
        Matrix means = Matrix.of(6, 2, (state, j) -> 1e4 + 2 * random.nextGaussian());
        GaussianEmissions diagonal = GaussianEmissions.diagonal(means, Matrix.of(6, 2, (state, j) -> 0.5 + j + state));
        GaussianEmissions full = GaussianEmissions.full(
                means,
                IntStream.range(0, 6)
                        .mapToObj(state -> Matrix.of(2, 2, (j, k) -> j == k ? 1 + j : 0.3 * state - 0.7))
                        .toList());
        return Stream.of(
                CategoricalEmissions.of(
                        StochasticRows.normalize(Matrix.of(9, 7, (state, symbol) -> Math.pow(random.nextDouble(), 3)))),
                diagonal,
                full,
                MixtureEmissions.of(Matrix.of(3, 2, (state, m) -> 0.3 + 0.4 * m), full));
    }

    @ParameterizedTest
    @MethodSource("emissions")
    void oneLongSequenceCountsTheSameOnAnyThreads(Emissions emissions) {
        HmmParameters model = cycle(emissions, 0.1);
        Sequences data = Sequences.of(sample(model, STEPS));
        double[] sums = onLanes(model, data, ONE_THREAD);
        assertAgree(sums, task(model, data).stepByStep(data, ONE_THREAD));
        assertThat(onLanes(model, data, Run.defaults().withThreads(3))).isEqualTo(sums);
    }

    @ParameterizedTest
    @MethodSource("emissions")
    void sequencesOfAnyLengthWithMissingValuesCountTheSame(Emissions emissions) {
        HmmParameters model = cycle(emissions, 0.2);
        SplittableRandom random = new SplittableRandom(2);
        Sequences data = Sequences.of(IntStream.of(0, 256, 1, 255, 0, 0, 1, 1, 3, 9000, 512, 7000, 2, 0)
                .mapToObj(steps -> sample(model, steps))
                .map(rows -> Matrix.of(
                        rows.rows(), rows.columns(), (i, j) -> random.nextInt(10) == 0 ? Double.NaN : rows.get(i, j)))
                .toList());
        Sequences weighted = data.withWeights(
                IntStream.range(0, data.size()).mapToDouble(s -> 2.5).toArray());
        assertAgree(onLanes(model, weighted, ONE_THREAD), task(model, weighted).stepByStep(weighted, ONE_THREAD));
    }

    @Test
    void aChainThatRemembersForLongIsGoneThroughStepByStep() {
        HmmParameters model = cycle(CategoricalEmissions.of(Matrix.of(2, 2, (i, j) -> i == j ? 0.51 : 0.49)), 1e-4);
        Sequences data = Sequences.of(sample(model, STEPS));
        assertThat(onLanes(model, data, ONE_THREAD)).isNull();
        assertThat(solver(task(model, data), data, 0).finish().counts().sums())
                .isEqualTo(task(model, data).stepByStep(data, ONE_THREAD));
    }

    @Test
    void onlyTheRunWhoseLanesFailedSkipsThemAndOnlyForAWhile() {
        HmmParameters slow = cycle(CategoricalEmissions.of(Matrix.of(2, 2, (i, j) -> i == j ? 0.51 : 0.49)), 1e-4);
        Sequences data = Sequences.of(sample(slow, STEPS));
        ExpectationTask task = task(slow, data);
        EmSolver failed = solver(task, data, 10);
        assertThat(solver(task.withModel(cycle(slow.emissions(), 0.3)), data, 10)
                        .skipsLanes())
                .isFalse();
        failed.advance(4, 1);
        assertThat(failed.skipsLanes()).isTrue();
        failed.advance(1, 1);
        assertThat(failed.skipsLanes()).isFalse();
        EmRun result = solver(task, data, 2).finish();
        assertThat(result.counts().sums())
                .isEqualTo(task.withModel(result.model()).stepByStep(data, ONE_THREAD));
    }

    @Test
    void aStepThatUnderflowsIsStillCountedExactly() {
        HmmParameters model = cycle(
                GaussianEmissions.diagonal(Matrix.of(4, 1, (state, j) -> 50 * state), Matrix.of(4, 1, (i, j) -> 1)),
                0.1);
        // Every jump skips a state, which the chain cannot do.
        Sequences data = Sequences.of(Matrix.of(17_000, 1, (step, j) -> step / 5000 % 2 * 100));
        assertAgree(
                solver(task(model, data), data, 0).finish().counts().sums(),
                task(model, data).stepByStep(data, ONE_THREAD));
    }

    @Test
    void anImpossibleStepIsNamed() {
        HmmParameters model = cycle(CategoricalEmissions.of(Matrix.of(2, 2, (state, symbol) -> 1 - symbol)), 0.1);
        Sequences data = Sequences.of(Matrix.of(17_000, 1, (step, j) -> step == 12_344 ? 1 : 0));
        assertThatThrownBy(() -> task(model, data).apply(data, ONE_THREAD)).hasMessageContaining("step 12345 ");
    }

    /** Returns a chain that moves on to the next state with this probability. */
    private static HmmParameters cycle(Emissions emissions, double move) {
        int states = emissions.states();
        return new HmmParameters(
                StochasticRows.normalize(Matrix.of(1, states, (row, state) -> 1 + state))
                        .row(0),
                Matrix.of(states, states, (i, j) -> (j == i ? 1 - move : 0) + (j == (i + 1) % states ? move : 0)),
                emissions);
    }

    private static Matrix sample(HmmParameters model, int steps) {
        return HmmModel.byHand(model).sample(steps, steps).observations();
    }

    private static ExpectationTask task(HmmParameters model, Sequences data) {
        return new ExpectationTask(model, FeatureStatistics.of(data), 0, new Workspaces(STEPS));
    }

    private static EmSolver solver(ExpectationTask task, Sequences data, int iterations) {
        BaumWelch trainer = BaumWelch.defaults().withMaxIterations(iterations).withTolerance(0);
        return new EmSolver(task, Partitions.whole(data), trainer, ONE_THREAD);
    }

    private static double[] onLanes(HmmParameters model, Sequences data, Run run) {
        return LaneExpectation.sums(data, model, FeatureStatistics.of(data), new Workspaces(STEPS), run);
    }

    /** Each sum has up to 66,000 terms of about 1, so 1e-7 is a few roundings of the largest. */
    private static void assertAgree(double[] sums, double[] expected) {
        assertThat(sums).containsExactly(expected, within(1e-7));
    }
}
