package dev.ansatz.hmm.internal.sampling;

import dev.ansatz.core.DataException;
import dev.ansatz.core.Run;
import dev.ansatz.core.data.Sequences;
import dev.ansatz.core.learn.FitReport;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.Memory;
import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.core.toolkit.NumberText;
import dev.ansatz.core.toolkit.Parallel;
import dev.ansatz.core.toolkit.Seeds;
import dev.ansatz.core.toolkit.math.Arithmetic;
import dev.ansatz.core.toolkit.math.Block;
import dev.ansatz.core.toolkit.partition.Partitions;
import dev.ansatz.hmm.CategoricalEmissions;
import dev.ansatz.hmm.EmissionKind;
import dev.ansatz.hmm.Hmm;
import dev.ansatz.hmm.HmmPosterior;
import dev.ansatz.hmm.PoissonEmissions;
import dev.ansatz.hmm.SparseSpectrum;
import dev.ansatz.hmm.internal.EmissionChoice;
import dev.ansatz.hmm.internal.EmissionOperations;
import dev.ansatz.hmm.internal.FeatureStatistics;
import dev.ansatz.hmm.internal.HmmModel;
import dev.ansatz.hmm.internal.HmmParameters;
import dev.ansatz.hmm.internal.MetastableSets;
import dev.ansatz.hmm.internal.SequenceNotices;
import dev.ansatz.hmm.internal.Smoothing;
import dev.ansatz.hmm.internal.inference.EmissionLikelihoods;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;

/**
 * One fit of the sparse model: splits the data at the lag, runs the chains in parallel, and pools their sweeps
 * after the burn-in.
 */
public final class PosteriorSampling {
    private static final int MOST_SAMPLES = 40;
    private static final int KINETIC_SAMPLES = 400;
    private static final double GOLDEN_RATIO = (1 + Math.sqrt(5)) / 2;

    /** Vehtari and others' limits for R-hat and the effective sample size. */
    private static final double LARGEST_R_HAT = 1.01;

    private static final double LEAST_SAMPLE_SIZE = 400;

    private final SparseSpectrum trainer;
    private final int states;
    private final int chains;
    private final int sweeps;
    private final Run run;
    private final Sequences data;
    private final FeatureStatistics statistics;
    private final List<String> notices;
    private final EmissionChoice choice;
    private final List<Subsample> subsamples;
    private final SetMatching matching;
    private final AtomicLong sweepsDone = new AtomicLong();

    /**
     * The record of one chain: every sweep's log-likelihood and, after the burn-in, the eigenvalues, a few whole
     * sweeps, sketches of more, and the number of sweeps that used all states.
     */
    private record Trace(
            double[] history,
            List<double[]> eigenvalues,
            List<GibbsChain.Sweep> samples,
            List<SetMatching.Sketch> sketches,
            int fullSweeps) {
        int slowProcesses() {
            return PosteriorModel.mode(PosteriorModel.slowProbabilities(eigenvalues));
        }
    }

    /** Checks the data, and splits it at the lag. */
    public PosteriorSampling(Sequences given, SparseSpectrum trainer, Run run) {
        run.checkCancelled();
        FeatureStatistics.requireLearnable(given);
        Subsample.requireNoWeights(given);
        this.trainer = trainer;
        this.states = trainer.states();
        this.chains = trainer.chains();
        this.sweeps = trainer.maxIterations();
        this.run = run;
        this.notices = SequenceNotices.of(given);
        this.choice = EmissionChoice.of(trainer.emissions(), trainer.alphabetSize(), given, Partitions.whole(given));
        notices.addAll(choice.notices());
        this.data = choice.alphabet().encode(given);
        this.subsamples = Subsample.allOf(data, trainer.lag(), trainer.seed());
        Subsample first = subsamples.get(0);
        if (first.spans().size() < data.size()) {
            notices.add("left out " + Messages.count(data.size() - first.spans().size(), "sequence")
                    + " without two steps at this lag");
        }
        if (choice.kind() == EmissionKind.NETWORK && data.observedSteps() < data.stepsWithValues()) {
            notices.add("to a network, a step with a missing value in any feature is not observed at all");
        }
        if ((long) chains * (sweeps - sweeps / 2) < subsamples.size()) {
            notices.add("there are fewer sweeps than subsequences at this lag, so some rows go unused; raise option"
                    + " `max-iterations`");
        }
        this.statistics = FeatureStatistics.of(data);
        this.matching = new SetMatching(first.observations());
        int steps = first.observations().rows();
        Memory.require(
                "sampling " + steps + " steps (raise option `lag` to need less)",
                (states + 8.0) * Double.BYTES * steps * Math.min(chains, run.threads()));
    }

    /** Runs the chains, and summarises their samples. */
    public HmmPosterior posterior() {
        List<Trace> traces = Parallel.map(run, chains, this::trace);
        List<double[]> eigenvalues =
                traces.stream().flatMap(trace -> trace.eigenvalues().stream()).toList();
        double[] slow = Arrays.copyOf(PosteriorModel.slowProbabilities(eigenvalues), states);
        List<HmmPosterior.Convergence> convergence = convergence(traces, Math.max(1, PosteriorModel.mode(slow)));
        boolean converged = judge(traces, convergence);
        if (2L * traces.stream().mapToInt(Trace::fullSweeps).sum() > eigenvalues.size()) {
            notices.add("all " + states
                    + " states are in use, so there may be too few; raise option `states` or option `lag`");
        }
        Sequences first = subsamples.get(0).sequences();
        double steps = Math.max(1, first.stepsWithValues());
        List<GibbsChain.Sweep> kept =
                traces.stream().flatMap(trace -> trace.samples().stream()).toList();
        List<Hmm> samples = kept.stream()
                .map(GibbsChain.Sweep::model)
                .<Hmm>map(model -> new HmmModel(
                        Smoothing.ofDraw(model, steps),
                        data.featureNames(),
                        choice.alphabet(),
                        model.free(true),
                        steps,
                        FitReport.notFitted()))
                .toList();
        // Sweeps at a lag saw different rows, so their own likelihoods do not compare.
        double[] logLikelihoods = IntStream.range(0, kept.size())
                .mapToDouble(i -> subsamples.size() == 1
                        ? kept.get(i).logLikelihood()
                        : HmmModel.byHand(HmmParameters.of(samples.get(i))).logLikelihood(first, run))
                .toArray();
        int typical = IntStream.range(0, kept.size())
                .boxed()
                .min(Comparator.<Integer>comparingDouble(
                                i -> -slow[FluxMatrix.slowProcesses(kept.get(i).eigenvalues())])
                        .thenComparingInt(i -> kept.get(i).visited().length)
                        .thenComparingDouble(i -> -logLikelihoods[i]))
                .orElseThrow();
        FitReport finished = trainer.startReport()
                .withIterations(
                        traces.get(0).history(), converged ? FitReport.Stop.CONVERGED : FitReport.Stop.ITERATION_LIMIT)
                .withObjective(logLikelihoods[typical])
                .withNotices(notices);
        SetMatching.Sketch reference = matching.sketch(kept.get(typical));
        MetastableSets sets = PosteriorModel.setsOf(reference.joint(), reference.slowProcesses());
        List<Matrix> between = SetMatching.transitions(
                reference,
                sets,
                traces.stream().flatMap(trace -> trace.sketches().stream()).toList());
        return new PosteriorModel(
                slow, intervals(eigenvalues), trainer.lag(), samples, typical, convergence, sets, between, finished);
    }

    /** Returns the diagnostics of this many of the slowest processes, or none if the chains are too short for any. */
    private List<HmmPosterior.Convergence> convergence(List<Trace> traces, int processes) {
        return traces.get(0).eigenvalues().size() < ChainDiagnostics.FEWEST_DRAWS
                ? List.of()
                : IntStream.rangeClosed(1, processes)
                        .mapToObj(k -> ChainDiagnostics.of(traces.stream()
                                .map(trace -> trace.eigenvalues().stream()
                                        .mapToDouble(values -> Math.max(0, values[k]))
                                        .toArray())
                                .toArray(double[][]::new)))
                        .toList();
    }

    /** Tells whether the chains show that they have converged, and adds a notice if they do not. */
    private boolean judge(List<Trace> traces, List<HmmPosterior.Convergence> convergence) {
        List<Integer> counts = traces.stream().map(Trace::slowProcesses).toList();
        Optional<HmmPosterior.Convergence> worst = HmmPosterior.Convergence.worstOf(convergence);
        if (new HashSet<>(counts).size() > 1) {
            notices.add("the chains disagree on the number of slow processes: " + counts
                    + "; trust only the slowest time scales, or run more sweeps (option `max-iterations`)");
        } else if (worst.isEmpty()) {
            notices.add("the chains are too short to tell whether they have converged; raise option `max-iterations`");
        } else if (!(worst.get().rHat() < LARGEST_R_HAT) || worst.get().effectiveSize() < LEAST_SAMPLE_SIZE) {
            notices.add("the chains have not shown that they have converged: R-hat is "
                    + NumberText.rounded(worst.get().rHat(), 4)
                    + " and the effective sample size " + Math.round(worst.get().effectiveSize())
                    + ", where below 1.01 and at least 400 are wanted; raise option `max-iterations`");
        } else if (chains == 1) {
            notices.add("one chain cannot show that it has converged, since it may have missed a mode; raise option"
                    + " `chains`");
        } else {
            return true;
        }
        return false;
    }

    private Trace trace(int number) {
        // The chains start at evenly spaced subsamples, so that together they see each as soon as they can.
        int home = (int) ((long) number * subsamples.size() / chains);
        Block observations = subsamples.get(home).observations();
        GibbsChain chain = new GibbsChain(
                new SparsePrior(states, trainer.beta(), trainer.gamma()),
                emissionSampler(observations),
                subsamples.get(home),
                Arithmetic.forJob(2.0 * sweeps * observations.rows() * states * states),
                Seeds.stream(trainer.seed(), number));
        int burnIn = sweeps / 2;
        long pooled = (long) (sweeps - burnIn) * chains;
        double[] history = new double[sweeps];
        List<double[]> eigenvalues = new ArrayList<>();
        List<GibbsChain.Sweep> samples = new ArrayList<>();
        List<SetMatching.Sketch> sketches = new ArrayList<>();
        int fullSweeps = 0;
        for (int done = 0; done < sweeps; done++) {
            // The first half of the burn-in stays on one subsample. The states start out alike, and part by fitting its
            // chance differences, which a change of subsample would wipe out.
            GibbsChain.Sweep sweep =
                    chain.sweep(subsamples.get((home + Math.max(0, done - burnIn / 2)) % subsamples.size()));
            history[done] = sweep.logLikelihood();
            if (done >= burnIn) {
                eigenvalues.add(Arrays.copyOf(sweep.eigenvalues(), states));
                fullSweeps += sweep.visited().length == states ? 1 : 0;
                if ((sweeps - 1 - done) % Math.max(1, pooled / MOST_SAMPLES) == 0) {
                    samples.add(sweep);
                }
                // These are spaced by the golden ratio, since an even spacing could meet one subsample every time.
                if (done * GOLDEN_RATIO % 1 * pooled < KINETIC_SAMPLES) {
                    sketches.add(matching.sketch(sweep));
                }
            }
            run.report("sparse-hmm", sweepsDone.incrementAndGet(), (long) sweeps * chains);
        }
        return new Trace(history, eigenvalues, samples, sketches, fullSweeps);
    }

    private EmissionSampler emissionSampler(Block observations) {
        return switch (choice.kind()) {
            case CATEGORICAL -> {
                int symbols = EmissionOperations.alphabetSize(trainer.alphabetSize(), data);
                EmissionLikelihoods.require(
                        CategoricalEmissions.of(Matrix.of(1, symbols, (state, symbol) -> 1.0 / symbols)), data);
                yield trainer.alpha().isPresent()
                        ? ConjugateSamplers.categorical(
                                states, symbols, trainer.alpha().getAsDouble())
                        : new SymbolSampler(states, symbols);
            }
            case POISSON -> {
                EmissionLikelihoods.require(PoissonEmissions.of(Matrix.of(new double[observations.columns()])), data);
                yield ConjugateSamplers.poisson(states, statistics);
            }
            case NETWORK -> new NetworkTrainer(states, statistics, observations);
            case MIXTURE ->
                throw new DataException("the sampler needs no mixtures, since spare states take on odd shapes; use"
                        + " option `emissions=gaussian`");
            case GAUSSIAN, AUTO -> ConjugateSamplers.gaussian(states, statistics);
        };
    }

    /**
     * Returns the credible interval of each eigenvalue after the first. One that a sweep lacks counts as 0, and so
     * ranks above any negative ones.
     */
    private List<HmmPosterior.Interval> intervals(List<double[]> eigenvalues) {
        List<double[]> rising = eigenvalues.stream()
                .map(values -> Arrays.stream(values).sorted().toArray())
                .toList();
        return IntStream.range(1, states)
                .mapToObj(k -> {
                    double[] values = rising.stream()
                            .mapToDouble(sweep -> sweep[states - 1 - k])
                            .sorted()
                            .toArray();
                    return new HmmPosterior.Interval(
                            values[(int) (0.025 * values.length)],
                            values[values.length / 2],
                            values[(int) (0.975 * values.length)]);
                })
                .toList();
    }
}
