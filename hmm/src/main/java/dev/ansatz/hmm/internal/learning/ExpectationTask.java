package dev.ansatz.hmm.internal.learning;

import dev.ansatz.core.Run;
import dev.ansatz.core.data.Sequences;
import dev.ansatz.core.toolkit.math.Block;
import dev.ansatz.core.toolkit.partition.Partitions;
import dev.ansatz.hmm.internal.FeatureStatistics;
import dev.ansatz.hmm.internal.HmmParameters;
import dev.ansatz.hmm.internal.inference.ForwardBackward;
import java.io.Serializable;
import java.util.Deque;
import java.util.Objects;
import java.util.concurrent.ConcurrentLinkedDeque;

/**
 * The E-step of one model, as a task for each part of the sequences.
 *
 * @param model the model
 * @param statistics the statistics of the features
 * @param steps the number of steps in all partitions
 * @param workspaces memory for α
 */
record ExpectationTask(HmmParameters model, FeatureStatistics statistics, double steps, Workspaces workspaces)
        implements Partitions.Work<Sequences, double[]> {
    /**
     * A pool of arrays for the forward variables α. Allocating them in every iteration would cost a tenth of the time.
     */
    static final class Workspaces implements Serializable {
        private final int longest;
        private final transient Deque<Block> idle = new ConcurrentLinkedDeque<>();

        Workspaces(int longest) {
            this.longest = longest;
        }

        private Object readResolve() {
            return new Workspaces(longest);
        }
    }

    /** Returns the sums of {@link ExpectedCounts}, without the padding that suits this machine's vectors. */
    @Override
    public double[] apply(Sequences shard, Run run) {
        // A fit takes some tens of iterations, so the choice of the vector implementation is made for 30.
        ForwardBackward engine = new ForwardBackward(model, 30 * steps, run);
        EmissionEstimator estimator = EmissionEstimator.of(model.emissions(), engine.width(), statistics, 0);
        Block workspace =
                Objects.requireNonNullElseGet(workspaces.idle.poll(), () -> engine.workspace(workspaces.longest));
        ExpectedCounts counts = ExpectedCounts.expected(shard, engine, workspace, estimator, model.states());
        workspaces.idle.push(workspace);
        return counts.withEmissions(estimator.unpadded(counts.emissions())).sums();
    }
}
