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
import dev.ansatz.hmm.internal.EmissionChoice;
import dev.ansatz.hmm.internal.EmissionKinds;
import dev.ansatz.hmm.internal.HmmModel;
import dev.ansatz.hmm.internal.Smoothing;
import dev.ansatz.hmm.internal.Spread;
import dev.ansatz.hmm.internal.inference.Evidence;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;

/** One fit: it thins the data by the lag, runs the chains side by side, and pools what they kept. */
public final class Sampling {
    private static final int MOST_SAMPLES = 40;

    private final SamplerSettings settings;
    private final Run run;
    private final Sequences thinned;
    private final Spread spread;
    private final List<String> notices;
    private final EmissionChoice choice;
    private final Block observations;
    private final List<Span> spans = new ArrayList<>();
    private final AtomicLong sweepsDone = new AtomicLong();

    /** One chain's log-likelihoods, the eigenvalues of its kept sweeps, a few whole sweeps, and its use of states. */
    private record Trace(double[] history, List<double[]> eigenvalues, List<Chain.Sweep> samples, int fullSweeps) {
        int slowProcesses() {
            return PosteriorModel.mode(PosteriorModel.slowProbabilities(eigenvalues));
        }
    }

    /** Checks and thins the data. */
    public Sampling(Sequences given, SamplerSettings settings, Run run) {
        run.checkCancelled();
        Spread.of(given);
        if (IntStream.range(0, given.size()).anyMatch(s -> given.weight(s) != 1)) {
            throw new DataException(
                    "the sampler draws one path for each sequence, so it takes no weights; repeat a sequence instead");
        }
        this.settings = settings;
        this.run = run;
        this.notices = Spread.notices(given);
        this.choice = EmissionChoice.of(settings.emissions, settings.alphabetSize, given, Partitions.whole(given));
        notices.addAll(choice.notices());
        Sequences data = choice.alphabet().encode(given);
        // One subsequence of each: all shifted ones together would count the same evidence many times.
        this.thinned = data.pieces(IntStream.range(0, data.size())
                .filter(s -> data.get(s).rows() > settings.lag)
                .mapToObj(s -> new Sequences.Piece(s, 0, data.get(s).rows(), settings.lag))
                .toList());
        if (thinned.observedSteps() == 0) {
            throw new DataException("no sequence has two steps at a lag of " + settings.lag
                    + "; use a shorter --lag, or longer sequences");
        }
        if (thinned.size() < data.size()) {
            notices.add("left out " + Messages.count(data.size() - thinned.size(), "sequence")
                    + " without two steps at this lag");
        }
        this.spread = Spread.of(thinned);
        this.observations = Block.zeros(
                Memory.requireMatrix(thinned.steps(), 1), thinned.featureNames().size());
        for (int s = 0, first = 0; s < thinned.size(); first += thinned.get(s++).rows()) {
            spans.add(new Span(first, thinned.get(s).rows()));
            thinned.get(s)
                    .view()
                    .copyTo(observations.rowsFrom(first, thinned.get(s).rows()));
        }
        Memory.require(
                "sampling " + thinned.steps() + " steps (a longer --lag needs less)",
                (settings.states + 8.0) * Double.BYTES * thinned.steps() * Math.min(settings.chains, run.threads()));
    }

    /** Runs the chains. */
    public HmmPosterior posterior(FitReport report) {
        List<Trace> traces = Parallel.map(run, settings.chains, this::trace);
        List<double[]> eigenvalues =
                traces.stream().flatMap(trace -> trace.eigenvalues().stream()).toList();
        double[] slow = Arrays.copyOf(PosteriorModel.slowProbabilities(eigenvalues), settings.states);
        List<Integer> counts = traces.stream().map(Trace::slowProcesses).toList();
        boolean agree = new HashSet<>(counts).size() == 1;
        if (!agree) {
            notices.add("the chains disagree on the number of slow processes: " + counts
                    + "; trust only the slowest time scales, or run more sweeps (--max-iterations)");
        }
        if (2L * traces.stream().mapToInt(Trace::fullSweeps).sum() > eigenvalues.size()) {
            notices.add(
                    "all " + settings.states + " states are in use, so there may be too few; raise --states or --lag");
        }
        List<Chain.Sweep> sweeps =
                traces.stream().flatMap(trace -> trace.samples().stream()).toList();
        Chain.Sweep typical = Collections.min(
                sweeps,
                Comparator.<Chain.Sweep>comparingDouble(sweep -> -slow[Flows.slowProcesses(sweep.eigenvalues())])
                        .thenComparingInt(sweep -> sweep.visited().length)
                        .thenComparingDouble(sweep -> -sweep.logLikelihood()));
        double steps = thinned.observedSteps();
        List<Hmm> samples = sweeps.stream()
                .map(Chain.Sweep::model)
                .<Hmm>map(model -> new HmmModel(
                        Smoothing.ofDraw(model, steps),
                        thinned.featureNames(),
                        choice.alphabet(),
                        model.free(true),
                        steps,
                        FitReport.notFitted()))
                .toList();
        FitReport finished = report.withIterations(
                        traces.get(0).history(), agree ? FitReport.Stop.CONVERGED : FitReport.Stop.ITERATION_LIMIT)
                .withObjective(typical.logLikelihood())
                .withNotices(notices);
        return new PosteriorModel(
                slow, intervals(eigenvalues), settings.lag, samples, sweeps.indexOf(typical), finished);
    }

    private Trace trace(int number) {
        Arithmetic arithmetic =
                Arithmetic.forJob(2.0 * settings.sweeps * observations.rows() * settings.states * settings.states);
        Chain chain = new Chain(
                new Prior(settings.states, settings.beta, settings.gamma),
                emitter(),
                observations,
                spans,
                arithmetic,
                Seeds.stream(settings.seed, number));
        int dropped = settings.sweeps / 2;
        int spacing = (int) Math.max(1, (long) (settings.sweeps - dropped) * settings.chains / MOST_SAMPLES);
        double[] history = new double[settings.sweeps];
        List<double[]> eigenvalues = new ArrayList<>();
        List<Chain.Sweep> samples = new ArrayList<>();
        int fullSweeps = 0;
        for (int done = 0; done < settings.sweeps; done++) {
            Chain.Sweep sweep = chain.sweep();
            history[done] = sweep.logLikelihood();
            if (!Double.isFinite(history[done])) {
                throw new DataException(
                        "some step is too far from every state to compute with; check the data for extreme values");
            }
            if (done >= dropped) {
                eigenvalues.add(Arrays.copyOf(sweep.eigenvalues(), settings.states));
                fullSweeps += sweep.visited().length == settings.states ? 1 : 0;
                if ((settings.sweeps - 1 - done) % spacing == 0) {
                    samples.add(sweep);
                }
            }
            run.report("sparse-hmm", sweepsDone.incrementAndGet(), (long) settings.sweeps * settings.chains);
        }
        return new Trace(history, eigenvalues, samples, fullSweeps);
    }

    private EmissionSampler emitter() {
        return switch (choice.kind()) {
            case CATEGORICAL -> {
                int symbols = EmissionKinds.alphabetSize(settings.alphabetSize, thinned);
                Evidence.require(
                        CategoricalEmissions.of(Matrix.of(1, symbols, (state, symbol) -> 1.0 / symbols)), thinned);
                yield ConjugateSamplers.categorical(settings.states, symbols, settings.alpha.orElse(1.0 / symbols));
            }
            case POISSON -> {
                Evidence.require(PoissonEmissions.of(Matrix.of(new double[observations.columns()])), thinned);
                yield ConjugateSamplers.poisson(settings.states, spread);
            }
            case NETWORK -> new NetworkTrainer(settings.states, spread, observations);
            case MIXTURE ->
                throw new DataException("the sampler needs no mixtures, since spare states take on odd shapes; use"
                        + " --emissions gaussian");
            case GAUSSIAN, AUTO -> ConjugateSamplers.gaussian(settings.states, spread);
        };
    }

    /** A missing eigenvalue counts as 0, and so comes before any negative ones. */
    private List<HmmPosterior.Interval> intervals(List<double[]> sweeps) {
        List<double[]> rising = sweeps.stream()
                .map(values -> Arrays.stream(values).sorted().toArray())
                .toList();
        return IntStream.range(1, settings.states)
                .mapToObj(k -> {
                    double[] values = rising.stream()
                            .mapToDouble(sweep -> sweep[settings.states - 1 - k])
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
