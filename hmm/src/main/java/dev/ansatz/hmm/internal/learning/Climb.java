package dev.ansatz.hmm.internal.learning;

import dev.ansatz.core.Run;
import dev.ansatz.core.data.Sequences;
import dev.ansatz.core.internal.Partitions;
import dev.ansatz.core.internal.arithmetic.Block;
import dev.ansatz.core.internal.solve.Iterations;
import dev.ansatz.core.learn.FitReport;
import dev.ansatz.hmm.internal.Parameters;
import dev.ansatz.hmm.internal.Shards;
import dev.ansatz.hmm.internal.Spread;
import dev.ansatz.hmm.internal.inference.ForwardBackward;
import java.util.Arrays;
import java.util.Deque;
import java.util.Objects;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * Where expectation and maximisation have led from one start.
 *
 * @param model the last model
 * @param counts what it expects, with its log-likelihood
 * @param history the log-likelihood after each iteration
 * @param stop why it ended
 * @param fall the largest fall of the log-likelihood beyond rounding, or 0
 * @param collapsed the Gaussians whose variance is at its floor
 */
record Climb(Parameters model, Counts counts, double[] history, FitReport.Stop stop, double fall, int[] collapsed) {
    /** An E-step, with the estimator that its sums are for. */
    private record Expectation(Counts counts, Estimator estimator) {}

    static Climb from(Parameters start, Sequences data, Spread spread, BaumWelchSettings settings, Run run) {
        Partitions<Sequences> shards = Partitions.local(Shards.of(data, start.states()), run);
        int longest = IntStream.range(0, data.size())
                .map(s -> data.get(s).rows())
                .max()
                .orElse(0);
        // Fresh memory for α in every iteration would cost a tenth of the time.
        Deque<Block> idleWorkspaces = new ConcurrentLinkedDeque<>();
        Function<Parameters, Expectation> expect = model -> {
            // A fit is some tens of iterations, which is what pays for the vector path.
            ForwardBackward engine = new ForwardBackward(model, 30.0 * data.steps(), run);
            Estimator estimator = Estimator.of(model.emissions(), engine.width(), spread, settings.pseudocount);
            double[] sums = shards.sum(shard -> {
                Block workspace = Objects.requireNonNullElseGet(idleWorkspaces.poll(), () -> engine.workspace(longest));
                double[] ofShard = Counts.expected(shard, engine, workspace, estimator, model.states())
                        .sums();
                idleWorkspaces.push(workspace);
                return ofShard;
            });
            return new Expectation(new Counts(sums, model.states()), estimator);
        };
        Iterations iterations = new Iterations(run, "hmm", settings.maxIterations, settings.tolerance);
        Parameters model = start;
        Expectation expected = expect.apply(model);
        double fall = 0;
        boolean converged = false;
        while (iterations.remaining() > 0 && !converged) {
            double before = expected.counts().logLikelihood();
            model = expected.counts().maximize(model, expected.estimator(), settings.topology, settings.pseudocount);
            expected = expect.apply(model);
            double after = expected.counts().logLikelihood();
            iterations.record(after);
            // With pseudocounts it is the posterior that rises, and the likelihood may well fall.
            boolean fell = settings.pseudocount == 0 && before - after > 1e-9 * Math.max(1, Math.abs(before));
            fall = fell ? Math.max(fall, before - after) : fall;
            converged = !fell && iterations.isNegligible(Math.max(before, after), Math.min(before, after));
        }
        return new Climb(
                model,
                expected.counts(),
                iterations.finish(),
                converged ? FitReport.Stop.CONVERGED : FitReport.Stop.ITERATION_LIMIT,
                fall,
                collapsed(expected.estimator()));
    }

    private static int[] collapsed(Estimator estimator) {
        if (estimator instanceof MixtureEstimator mixture) {
            return Arrays.stream(mixture.components().collapsed())
                    .map(component -> component / mixture.current().weights().columns())
                    .distinct()
                    .toArray();
        }
        return estimator instanceof GaussianEstimator gaussian ? gaussian.collapsed() : new int[0];
    }
}
