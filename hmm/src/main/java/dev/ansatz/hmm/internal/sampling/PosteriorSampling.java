package dev.ansatz.hmm.internal.sampling;

import dev.ansatz.core.DataException;
import dev.ansatz.core.Run;
import dev.ansatz.core.data.Sequences;
import dev.ansatz.core.learn.FitReport;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.Memory;
import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.core.toolkit.Parallel;
import dev.ansatz.core.toolkit.Seeds;
import dev.ansatz.core.toolkit.Span;
import dev.ansatz.core.toolkit.math.Arithmetic;
import dev.ansatz.core.toolkit.math.Block;
import dev.ansatz.core.toolkit.partition.Partitions;
import dev.ansatz.hmm.CategoricalEmissions;
import dev.ansatz.hmm.Hmm;
import dev.ansatz.hmm.HmmPosterior;
import dev.ansatz.hmm.PoissonEmissions;
import dev.ansatz.hmm.SparseSpectrum;
import dev.ansatz.hmm.internal.EmissionChoice;
import dev.ansatz.hmm.internal.EmissionOperations;
import dev.ansatz.hmm.internal.FeatureStatistics;
import dev.ansatz.hmm.internal.HmmModel;
import dev.ansatz.hmm.internal.SequenceNotices;
import dev.ansatz.hmm.internal.Smoothing;
import dev.ansatz.hmm.internal.inference.EmissionLikelihoods;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;

/**
 * One fit of the sparse model: subsamples the data at the lag, runs the chains in parallel, and pools their sweeps
 * after the burn-in.
 */
public final class PosteriorSampling {
    private static final int MOST_SAMPLES = 40;

    private final SparseSpectrum trainer;
    private final int states;
    private final int chains;
    private final int sweeps;
    private final Run run;
    private final Sequences thinned;
    private final FeatureStatistics statistics;
    private final List<String> notices;
    private final EmissionChoice choice;
    private final Block observations;
    private final List<Span> spans = new ArrayList<>();
    private final AtomicLong sweepsDone = new AtomicLong();

    /**
     * The record of one chain: every sweep's log-likelihood and, after the burn-in, the eigenvalues, a few whole
     * sweeps, and the number of sweeps that used all states.
     */
    private record Trace(double[] history, List<double[]> eigenvalues, List<GibbsChain.Sweep> samples, int fullSweeps) {
        int slowProcesses() {
            return PosteriorModel.mode(PosteriorModel.slowProbabilities(eigenvalues));
        }
    }

    /** Checks and thins the data. */
    public PosteriorSampling(Sequences given, SparseSpectrum trainer, Run run) {
        run.checkCancelled();
        FeatureStatistics.of(given);
        if (IntStream.range(0, given.size()).anyMatch(s -> given.weight(s) != 1)) {
            throw new DataException(
                    "the sampler draws one path for each sequence, so it takes no weights; repeat a sequence instead");
        }
        this.trainer = trainer;
        this.states = trainer.states();
        this.chains = trainer.chains();
        this.sweeps = trainer.maxIterations();
        this.run = run;
        this.notices = SequenceNotices.of(given);
        this.choice = EmissionChoice.of(trainer.emissions(), trainer.alphabetSize(), given, Partitions.whole(given));
        notices.addAll(choice.notices());
        Sequences data = choice.alphabet().encode(given);
        int lag = trainer.lag();
        // One subsequence of each: all shifted ones together would count the same evidence many times.
        this.thinned = data.pieces(IntStream.range(0, data.size())
                .filter(s -> data.get(s).rows() > lag)
                .mapToObj(s -> new Sequences.Piece(s, 0, data.get(s).rows(), lag))
                .toList());
        if (thinned.observedSteps() == 0) {
            throw new DataException(
                    "no sequence has two steps at a lag of " + lag + "; lower option `lag`, or give longer sequences");
        }
        if (thinned.size() < data.size()) {
            notices.add("left out " + Messages.count(data.size() - thinned.size(), "sequence")
                    + " without two steps at this lag");
        }
        this.statistics = FeatureStatistics.of(thinned);
        this.observations = Block.zeros(
                Memory.requireMatrix(thinned.steps(), 1), thinned.featureNames().size());
        for (int s = 0, first = 0; s < thinned.size(); first += thinned.get(s++).rows()) {
            spans.add(new Span(first, thinned.get(s).rows()));
            thinned.get(s)
                    .view()
                    .copyTo(observations.rowsFrom(first, thinned.get(s).rows()));
        }
        Memory.require(
                "sampling " + thinned.steps() + " steps (raise option `lag` to need less)",
                (states + 8.0) * Double.BYTES * thinned.steps() * Math.min(chains, run.threads()));
    }

    /** Runs the chains, and summarises their samples. */
    public HmmPosterior posterior() {
        List<Trace> traces = Parallel.map(run, chains, this::trace);
        List<double[]> eigenvalues =
                traces.stream().flatMap(trace -> trace.eigenvalues().stream()).toList();
        double[] slow = Arrays.copyOf(PosteriorModel.slowProbabilities(eigenvalues), states);
        List<Integer> counts = traces.stream().map(Trace::slowProcesses).toList();
        boolean agree = new HashSet<>(counts).size() == 1;
        if (!agree) {
            notices.add("the chains disagree on the number of slow processes: " + counts
                    + "; trust only the slowest time scales, or run more sweeps (option `max-iterations`)");
        }
        if (2L * traces.stream().mapToInt(Trace::fullSweeps).sum() > eigenvalues.size()) {
            notices.add("all " + states
                    + " states are in use, so there may be too few; raise option `states` or option `lag`");
        }
        List<GibbsChain.Sweep> kept =
                traces.stream().flatMap(trace -> trace.samples().stream()).toList();
        GibbsChain.Sweep typical = Collections.min(
                kept,
                Comparator.<GibbsChain.Sweep>comparingDouble(
                                sweep -> -slow[FluxMatrix.slowProcesses(sweep.eigenvalues())])
                        .thenComparingInt(sweep -> sweep.visited().length)
                        .thenComparingDouble(sweep -> -sweep.logLikelihood()));
        double steps = thinned.observedSteps();
        List<Hmm> samples = kept.stream()
                .map(GibbsChain.Sweep::model)
                .<Hmm>map(model -> new HmmModel(
                        Smoothing.ofDraw(model, steps),
                        thinned.featureNames(),
                        choice.alphabet(),
                        model.free(true),
                        steps,
                        FitReport.notFitted()))
                .toList();
        FitReport finished = trainer.startReport()
                .withIterations(
                        traces.get(0).history(), agree ? FitReport.Stop.CONVERGED : FitReport.Stop.ITERATION_LIMIT)
                .withObjective(typical.logLikelihood())
                .withNotices(notices);
        return new PosteriorModel(
                slow, intervals(eigenvalues), trainer.lag(), samples, kept.indexOf(typical), finished);
    }

    private Trace trace(int number) {
        Arithmetic arithmetic = Arithmetic.forJob(2.0 * sweeps * observations.rows() * states * states);
        GibbsChain chain = new GibbsChain(
                new SparsePrior(states, trainer.beta(), trainer.gamma()),
                emissionSampler(),
                observations,
                spans,
                arithmetic,
                Seeds.stream(trainer.seed(), number));
        int burnIn = sweeps / 2;
        int spacing = (int) Math.max(1, (long) (sweeps - burnIn) * chains / MOST_SAMPLES);
        double[] history = new double[sweeps];
        List<double[]> eigenvalues = new ArrayList<>();
        List<GibbsChain.Sweep> samples = new ArrayList<>();
        int fullSweeps = 0;
        for (int done = 0; done < sweeps; done++) {
            GibbsChain.Sweep sweep = chain.sweep();
            history[done] = sweep.logLikelihood();
            if (!Double.isFinite(history[done])) {
                throw new DataException(
                        "some step is too far from every state to compute with; check the data for extreme values");
            }
            if (done >= burnIn) {
                eigenvalues.add(Arrays.copyOf(sweep.eigenvalues(), states));
                fullSweeps += sweep.visited().length == states ? 1 : 0;
                if ((sweeps - 1 - done) % spacing == 0) {
                    samples.add(sweep);
                }
            }
            run.report("sparse-hmm", sweepsDone.incrementAndGet(), (long) sweeps * chains);
        }
        return new Trace(history, eigenvalues, samples, fullSweeps);
    }

    private EmissionSampler emissionSampler() {
        return switch (choice.kind()) {
            case CATEGORICAL -> {
                int symbols = EmissionOperations.alphabetSize(trainer.alphabetSize(), thinned);
                EmissionLikelihoods.require(
                        CategoricalEmissions.of(Matrix.of(1, symbols, (state, symbol) -> 1.0 / symbols)), thinned);
                yield ConjugateSamplers.categorical(
                        states, symbols, trainer.alpha().orElse(1.0 / symbols));
            }
            case POISSON -> {
                EmissionLikelihoods.require(
                        PoissonEmissions.of(Matrix.of(new double[observations.columns()])), thinned);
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
