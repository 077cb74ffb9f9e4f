package dev.ansatz.hmm.internal.learning;

import dev.ansatz.core.Run;
import dev.ansatz.core.data.Sequences;
import dev.ansatz.core.learn.FitReport;
import dev.ansatz.core.toolkit.partition.Partitions;
import dev.ansatz.core.toolkit.solve.Iterations;
import dev.ansatz.hmm.BaumWelch;
import dev.ansatz.hmm.Topology;
import dev.ansatz.hmm.internal.FeatureStatistics;
import dev.ansatz.hmm.internal.HmmParameters;
import dev.ansatz.hmm.internal.SequenceShards;
import java.util.Arrays;
import java.util.function.Function;

/**
 * One run of expectation-maximisation (EM) from an initial model, and its result.
 *
 * @param model the last model
 * @param counts its expected counts, with its log-likelihood
 * @param history the log-likelihood after each iteration
 * @param stop why it ended
 * @param fall the largest fall of the log-likelihood beyond rounding, or 0
 * @param collapsed the states whose variance is at its floor
 */
record EmRun(
        HmmParameters model,
        ExpectedCounts counts,
        double[] history,
        FitReport.Stop stop,
        double fall,
        int[] collapsed) {
    /** The result of an E-step, with the estimator that turns its sums into emissions. */
    private record Expectation(ExpectedCounts counts, EmissionEstimator estimator) {}

    /** Alternates E-steps over the partitions and M-steps, until convergence or the trainer's limit. */
    static EmRun from(
            HmmParameters start,
            Partitions<Sequences> data,
            SequenceTotals totals,
            FeatureStatistics statistics,
            BaumWelch trainer,
            Run run) {
        int states = start.states();
        double pseudocount = trainer.pseudocount();
        Topology topology = trainer.topology();
        Partitions<Sequences> shards = data.flatMap((part, partitionRun) -> SequenceShards.of(part, states));
        ExpectationTask.Workspaces workspaces = new ExpectationTask.Workspaces(totals.longest());
        Function<HmmParameters, Expectation> expect = model -> new Expectation(
                new ExpectedCounts(
                        shards.gather(
                                new ExpectationTask(model, statistics, (double) totals.steps(), workspaces),
                                Partitions::add),
                        states),
                EmissionEstimator.of(model.emissions(), states, statistics, pseudocount));
        Iterations iterations = new Iterations(run, "hmm", trainer.maxIterations(), trainer.tolerance());
        HmmParameters model = start;
        Expectation expected = expect.apply(model);
        double fall = 0;
        boolean converged = false;
        while (iterations.remaining() > 0 && !converged) {
            double before = expected.counts().logLikelihood();
            model = expected.counts().maximize(model, expected.estimator(), topology, pseudocount);
            model = trainer.keepsEmissions() ? model.withEmissions(start.emissions()) : model;
            expected = expect.apply(model);
            double after = expected.counts().logLikelihood();
            iterations.record(after);
            // With pseudocounts it is the posterior that rises, and the likelihood may well fall.
            boolean fell = pseudocount == 0 && before - after > 1e-9 * Math.max(1, Math.abs(before));
            fall = fell ? Math.max(fall, before - after) : fall;
            converged = !fell && iterations.isNegligible(Math.max(before, after), Math.min(before, after));
        }
        return new EmRun(
                model,
                expected.counts(),
                iterations.finish(),
                converged ? FitReport.Stop.CONVERGED : FitReport.Stop.ITERATION_LIMIT,
                fall,
                collapsed(expected.estimator()));
    }

    private static int[] collapsed(EmissionEstimator estimator) {
        if (estimator instanceof MixtureEstimator mixture) {
            return Arrays.stream(mixture.components().collapsed())
                    .map(component -> component / mixture.current().weights().columns())
                    .distinct()
                    .toArray();
        }
        return estimator instanceof GaussianEstimator gaussian ? gaussian.collapsed() : new int[0];
    }
}
