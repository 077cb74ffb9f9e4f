package dev.ansatz.hmm.internal.inference;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.ansatz.core.Run;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.testing.Samples;
import dev.ansatz.core.toolkit.math.Block;
import dev.ansatz.hmm.CategoricalEmissions;
import dev.ansatz.hmm.internal.HmmModel;
import dev.ansatz.hmm.internal.HmmParameters;
import dev.ansatz.hmm.internal.StochasticRows;
import java.util.SplittableRandom;
import java.util.function.BiFunction;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ForwardBackwardTest {
    /** Large enough a job for the vector path, where there is one. */
    private static final double MANY_STEPS = 1e9;

    @ParameterizedTest
    @ValueSource(ints = {3, 5, 8, 13, 17, 33})
    void checkpointsChangeNoBitAndLogarithmsAgree(int states) {
        SplittableRandom random = new SplittableRandom(states);
        BiFunction<Integer, Integer, Matrix> distributions = (rows, columns) ->
                StochasticRows.normalize(Matrix.of(rows, columns, (i, j) -> Math.pow(random.nextDouble(), 4)));
        HmmParameters numbers = new HmmParameters(
                distributions.apply(1, states).row(0),
                distributions.apply(states, states),
                CategoricalEmissions.of(distributions.apply(states, 7)));
        Block sequence = HmmModel.byHand(numbers).sample(1300, 1).observations().view();
        ForwardBackward engine = new ForwardBackward(numbers, MANY_STEPS, Run.defaults());
        Block whole = Block.zeros(1300, states);
        Block inSegments = Block.zeros(1300, states);
        Block counts = Block.zeros(states, states);
        engine.smooth(sequence, whole);
        ForwardBackward checkpointed = engine.withSegmentBlocks(2);
        double logLikelihood = checkpointed.expect(
                sequence, checkpointed.workspace(1300), ForwardBackward.copyingTo(inSegments), 1, counts);
        assertThat(Matrix.wrap(inSegments)).isEqualTo(Matrix.wrap(whole));

        LogPasses exact = new LogPasses(numbers);
        Block alphas = Block.zeros(1300, states);
        Block exactCounts = Block.zeros(states, states);
        assertThat(logLikelihood).isCloseTo(exact.forward(sequence, exact.start(), alphas), within(1e-9));
        assertThat(Samples.largestDifference(Matrix.wrap(whole), Matrix.wrap(exact.backward(sequence, alphas))))
                .isLessThan(1e-11);
        exact.addTransitions(1, exactCounts);
        assertThat(Samples.largestDifference(Matrix.wrap(counts), Matrix.wrap(exactCounts)))
                .isLessThan(1e-9);
    }
}
