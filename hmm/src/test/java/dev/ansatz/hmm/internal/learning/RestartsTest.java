package dev.ansatz.hmm.internal.learning;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ansatz.core.Run;
import dev.ansatz.core.data.Sequences;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.partition.Partitions;
import dev.ansatz.hmm.BaumWelch;
import dev.ansatz.hmm.GaussianEmissions;
import dev.ansatz.hmm.internal.FeatureStatistics;
import dev.ansatz.hmm.internal.HmmModel;
import dev.ansatz.hmm.internal.HmmParameters;
import java.util.List;
import org.junit.jupiter.api.Test;

class RestartsTest {
    private static final Sequences DATA =
            Sequences.of(HmmModel.byHand(chain(0, 20, 26)).sample(600, 1).observations());

    @Test
    void aRunThatIsClearlyBehindStops() {
        // Two of its states share the first level, and the third has to cover the other two.
        EmSolver behind = solver(chain(-0.1, 0.1, 23));
        EmSolver planted = solver(chain(0, 20, 26));
        EmRun best = Restarts.best(List.of(behind, planted), false, Run.defaults());
        assertThat(best.counts().logLikelihood())
                .isEqualTo(solver(chain(0, 20, 26)).finish().counts().logLikelihood());
        assertThat(behind.remaining()).isGreaterThan(50);
        assertThat(behind.finish().counts().logLikelihood())
                .isLessThan(best.counts().logLikelihood());
    }

    @Test
    void everyRunCanBeTakenToTheEnd() {
        EmSolver behind = solver(chain(-0.1, 0.1, 23));
        Restarts.best(List.of(behind, solver(chain(0, 20, 26))), true, Run.defaults());
        assertThat(behind.remaining()).isZero();
    }

    private static HmmParameters chain(double... means) {
        return new HmmParameters(
                new double[] {0.25, 0.25, 0.5},
                Matrix.of(3, 3, (i, j) -> i == j ? 0.9 : 0.05),
                GaussianEmissions.diagonal(Matrix.of(3, 1, (state, j) -> means[state]), Matrix.of(3, 1, (i, j) -> 1)));
    }

    private static EmSolver solver(HmmParameters start) {
        return new EmSolver(
                new ExpectationTask(start, FeatureStatistics.of(DATA), 600, new Workspaces(600)),
                Partitions.whole(DATA),
                BaumWelch.defaults().withMaxIterations(100).withTolerance(0),
                Run.defaults());
    }
}
