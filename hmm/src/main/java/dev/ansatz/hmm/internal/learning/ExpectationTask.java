package dev.ansatz.hmm.internal.learning;

import dev.ansatz.core.Run;
import dev.ansatz.core.data.Sequences;
import dev.ansatz.core.toolkit.partition.Partitions;
import dev.ansatz.hmm.internal.FeatureStatistics;
import dev.ansatz.hmm.internal.HmmParameters;
import dev.ansatz.hmm.internal.SequenceShards;
import dev.ansatz.hmm.internal.inference.ForwardBackward;
import java.util.Arrays;
import java.util.List;

/**
 * The E-step of one model, as a task for each part of the sequences.
 *
 * @param model the model
 * @param statistics the statistics of the features
 * @param steps the number of steps in all partitions
 * @param workspaces memory for the passes
 */
record ExpectationTask(HmmParameters model, FeatureStatistics statistics, double steps, Workspaces workspaces)
        implements Partitions.Work<Sequences, double[]> {
    ExpectationTask withModel(HmmParameters other) {
        return new ExpectationTask(other, statistics, steps, workspaces);
    }

    /** Splits sequences into the parts that the task takes. Lanes divide the work among threads by themselves. */
    List<Sequences> parts(Sequences sequences, Run run) {
        return LaneExpectation.suits(sequences, model.emissions())
                ? List.of(sequences)
                : SequenceShards.of(sequences, model.states());
    }

    /** Returns the sums of {@link ExpectedCounts}, followed by 1 if lanes were tried in vain, and else by 0. */
    @Override
    public double[] apply(Sequences part, Run run) {
        boolean suits = LaneExpectation.suits(part, model.emissions());
        double[] onLanes = suits ? LaneExpectation.sums(part, model, statistics, workspaces, run) : null;
        double[] sums = onLanes != null ? onLanes : withoutLanes(part, run);
        double[] result = Arrays.copyOf(sums, sums.length + 1);
        result[sums.length] = suits && onLanes == null ? 1 : 0;
        return result;
    }

    /** Returns the sums of {@link ExpectedCounts}. A part that was left whole for lanes is first split into shards. */
    double[] withoutLanes(Sequences part, Run run) {
        return LaneExpectation.suits(part, model.emissions())
                ? Partitions.local(SequenceShards.of(part, model.states()), run)
                        .gather(this::stepByStep, Partitions::add)
                : stepByStep(part, run);
    }

    /** Goes through each sequence from end to end, and drops the padding that suits this machine's vectors. */
    double[] stepByStep(Sequences shard, Run run) {
        // A fit takes some tens of iterations, so the choice of the vector implementation is made for 30.
        ForwardBackward engine = new ForwardBackward(model, 30 * steps, run);
        EmissionEstimator estimator = EmissionEstimator.of(model.emissions(), engine.width(), statistics, 0);
        ExpectedCounts counts = workspaces.withAlphas(
                engine, alphas -> ExpectedCounts.expected(shard, engine, alphas, estimator, model.states()));
        return counts.withEmissions(estimator.unpadded(counts.emissions())).sums();
    }
}
