package dev.ansatz.hmm.internal.learning;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ansatz.core.Run;
import dev.ansatz.core.data.Sequences;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.partition.Partitions;
import dev.ansatz.hmm.BaumWelch;
import dev.ansatz.hmm.GaussianEmissions;
import dev.ansatz.hmm.internal.FeatureStatistics;
import dev.ansatz.hmm.internal.HmmParameters;
import java.util.List;
import org.junit.jupiter.api.Test;

class EmSolverTest {
    /** Goes round three levels, and never back. */
    private static final Sequences DATA =
            Sequences.of(Matrix.of(300, 1, (step, j) -> step / 10 % 3 * 20 + Math.sin(step)));

    /** The scaled passes rule out an underflow if all transitions exceed 1e-100. */
    @Test
    void anUnusedTransitionStaysFarFromUnderflow() {
        BaumWelch trainer = BaumWelch.defaults();
        for (BaumWelch each : List.of(trainer, trainer.withPseudocount(1e-200))) {
            Matrix transitions = transitions(each);
            assertThat(transitions.get(1, 0)).isBetween(1e-100, 1e-50);
            assertThat(transitions.get(0, 2)).as("ruled out from the start").isZero();
        }
        assertThat(transitions(trainer.withPseudocount(1)).get(1, 0)).isBetween(0.009, 0.01);
    }

    @Test
    void plainMaximumLikelihoodRulesOutAnUnusedTransition() {
        assertThat(transitions(BaumWelch.defaults().withPseudocount(0)).get(1, 0))
                .isZero();
    }

    private static Matrix transitions(BaumWelch trainer) {
        HmmParameters start = new HmmParameters(
                new double[] {0.5, 0.25, 0.25},
                Matrix.of(new double[][] {{0.9, 0.1, 0}, {0.1, 0.8, 0.1}, {0.1, 0.1, 0.8}}),
                GaussianEmissions.diagonal(Matrix.of(3, 1, (state, j) -> 20 * state), Matrix.of(3, 1, (i, j) -> 1)));
        ExpectationTask task = new ExpectationTask(start, FeatureStatistics.of(DATA), 300, new Workspaces(300));
        return new EmSolver(
                        task,
                        Partitions.whole(DATA),
                        trainer.withMaxIterations(20).withTolerance(0),
                        Run.defaults())
                .finish()
                .model()
                .transitions();
    }
}
