package dev.ansatz.hmm.internal.learning;

import dev.ansatz.core.Run;
import dev.ansatz.core.data.Sequences;
import dev.ansatz.core.learn.FitReport;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.partition.Partitions;
import dev.ansatz.core.toolkit.solve.Iterations;
import dev.ansatz.hmm.BaumWelch;
import dev.ansatz.hmm.internal.HmmParameters;
import java.util.Arrays;

/** Alternates E-steps over the partitions and M-steps from one initial model. It can pause between iterations. */
final class EmSolver {
    /**
     * The floor of a possible transition, unless a pseudocount of 0 asks for plain maximum likelihood. Without it EM
     * takes unused transitions towards 0, states underflow, and every E-step has to run on logarithms.
     */
    private static final double LEAST_TRANSITION = 1e-60;

    /** The E-steps that skip lanes after those have failed, since the next models are likely to fail as well. */
    private static final int LANE_PAUSE = 5;

    private final Partitions<Sequences> parts;
    private final BaumWelch trainer;
    private final Run run;
    private final Iterations iterations;

    /** The E-step of the current model. */
    private ExpectationTask task;

    private ExpectedCounts counts;
    private int pauseLeft;
    private double fall;
    private boolean converged;

    /** Runs the E-step of the initial model. */
    EmSolver(ExpectationTask start, Partitions<Sequences> data, BaumWelch trainer, Run run) {
        this.parts = data.on(run).flatMap(start::parts);
        this.trainer = trainer;
        this.run = run;
        this.iterations = new Iterations(run, "hmm", trainer.maxIterations(), trainer.tolerance());
        this.task = start;
        this.counts = expect(parts);
    }

    /** Takes this many iterations on so many threads, or fewer if it converges or reaches the trainer's limit. */
    void advance(int count, int threads) {
        Partitions<Sequences> onThreads = parts.on(run.withThreads(threads));
        for (int i = 0; i < count && remaining() > 0; i++) {
            double before = logLikelihood();
            HmmParameters next = counts.maximize(task.model(), estimator(), trainer.topology(), trainer.pseudocount());
            next = trainer.isSmoothed() || trainer.pseudocount() > 0 ? floored(next) : next;
            task = task.withModel(
                    trainer.keepsEmissions() ? next.withEmissions(task.model().emissions()) : next);
            counts = expect(onThreads);
            double after = logLikelihood();
            iterations.record(after);
            // With pseudocounts it is the posterior that rises, and the likelihood may well fall.
            boolean fell = trainer.pseudocount() == 0 && before - after > 1e-9 * Math.max(1, Math.abs(before));
            fall = fell ? Math.max(fall, before - after) : fall;
            converged = !fell && iterations.isNegligible(Math.max(before, after), Math.min(before, after));
        }
    }

    /** Returns the most iterations that may follow. */
    int remaining() {
        return converged ? 0 : iterations.remaining();
    }

    /** Tells whether the next E-step goes without lanes because they have lately failed. */
    boolean skipsLanes() {
        return pauseLeft > 0;
    }

    /** Returns the number of free parameters. */
    int parameters() {
        return task.model().free(false);
    }

    double logLikelihood() {
        return counts.logLikelihood();
    }

    /** Returns the states whose variance is at its floor. */
    int[] collapsed() {
        EmissionEstimator estimator = estimator();
        if (estimator instanceof MixtureEstimator mixture) {
            return Arrays.stream(mixture.components().collapsed())
                    .map(component -> component / mixture.current().weights().columns())
                    .distinct()
                    .toArray();
        }
        return estimator instanceof GaussianEstimator gaussian ? gaussian.collapsed() : new int[0];
    }

    /** Takes the remaining iterations, and returns the result. */
    EmRun finish() {
        advance(remaining(), run.threads());
        return new EmRun(
                task.model(),
                counts,
                iterations.finish(),
                converged ? FitReport.Stop.CONVERGED : FitReport.Stop.ITERATION_LIMIT,
                fall,
                collapsed());
    }

    private HmmParameters floored(HmmParameters next) {
        Matrix old = task.model().transitions();
        Matrix transitions = Matrix.of(old.rows(), old.columns(), (i, j) -> {
            double floor = old.get(i, j) > 0 ? LEAST_TRANSITION : 0;
            return Math.max(floor, next.transitions().get(i, j));
        });
        return new HmmParameters(next.start(), transitions, next.emissions());
    }

    private EmissionEstimator estimator() {
        return EmissionEstimator.of(
                task.model().emissions(), counts.states(), task.statistics(), trainer.pseudocount());
    }

    private ExpectedCounts expect(Partitions<Sequences> data) {
        int states = task.model().states();
        if (skipsLanes()) {
            pauseLeft--;
            return new ExpectedCounts(data.gather(task::withoutLanes, Partitions::add), states);
        }
        double[] sumsAndFailures = data.gather(task, Partitions::add);
        int last = sumsAndFailures.length - 1;
        pauseLeft = sumsAndFailures[last] > 0 ? LANE_PAUSE : 0;
        return new ExpectedCounts(Arrays.copyOf(sumsAndFailures, last), states);
    }
}
