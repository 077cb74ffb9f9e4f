package dev.ansatz.hmm.internal.learning;

import dev.ansatz.core.Run;
import dev.ansatz.core.data.Sequences;
import dev.ansatz.core.learn.FitReport;
import dev.ansatz.core.toolkit.partition.Partitions;
import dev.ansatz.core.toolkit.solve.Iterations;
import dev.ansatz.hmm.internal.Parameters;
import dev.ansatz.hmm.internal.Shards;
import dev.ansatz.hmm.internal.Spread;
import java.util.Arrays;
import java.util.function.Function;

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

    static Climb from(
            Parameters start,
            Partitions<Sequences> data,
            Totals totals,
            Spread spread,
            BaumWelchSettings settings,
            Run run) {
        int states = start.states();
        Partitions<Sequences> shards = data.flatMap((part, there) -> Shards.of(part, states));
        EStep.Workspaces workspaces = new EStep.Workspaces(totals.longest());
        Function<Parameters, Expectation> expect = model -> new Expectation(
                new Counts(
                        shards.gather(new EStep(model, spread, (double) totals.steps(), workspaces), Partitions::add),
                        states),
                Estimator.of(model.emissions(), states, spread, settings.pseudocount));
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
