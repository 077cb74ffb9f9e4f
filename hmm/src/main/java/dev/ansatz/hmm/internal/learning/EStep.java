package dev.ansatz.hmm.internal.learning;

import dev.ansatz.core.Run;
import dev.ansatz.core.data.Sequences;
import dev.ansatz.core.toolkit.math.Block;
import dev.ansatz.core.toolkit.partition.Partitions;
import dev.ansatz.hmm.internal.Parameters;
import dev.ansatz.hmm.internal.Spread;
import dev.ansatz.hmm.internal.inference.ForwardBackward;
import java.io.Serializable;
import java.util.Deque;
import java.util.Objects;
import java.util.concurrent.ConcurrentLinkedDeque;

/**
 * The E-step of one model, as a task for each part of the sequences.
 *
 * @param model the model
 * @param spread the data's
 * @param steps how many the whole data has
 * @param workspaces memory for α
 */
record EStep(Parameters model, Spread spread, double steps, Workspaces workspaces)
        implements Partitions.Work<Sequences, double[]> {
    /** Memory that is used again: fresh memory for α in every iteration would cost a tenth of the time. */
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

    /** Returns the sums of {@link Counts}, without the padding that suits this machine's vectors. */
    @Override
    public double[] apply(Sequences shard, Run run) {
        // A fit is some tens of iterations, which is what pays for the vector path.
        ForwardBackward engine = new ForwardBackward(model, 30 * steps, run);
        Estimator estimator = Estimator.of(model.emissions(), engine.width(), spread, 0);
        Block workspace =
                Objects.requireNonNullElseGet(workspaces.idle.poll(), () -> engine.workspace(workspaces.longest));
        Counts counts = Counts.expected(shard, engine, workspace, estimator, model.states());
        workspaces.idle.push(workspace);
        return counts.withEmissions(estimator.unpadded(counts.emissions())).sums();
    }
}
