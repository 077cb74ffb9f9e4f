package dev.ansatz.hmm.internal.learning;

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
import dev.ansatz.core.toolkit.partition.Partitions;
import dev.ansatz.core.toolkit.partition.data.PartitionedSequences;
import dev.ansatz.hmm.BaumWelch;
import dev.ansatz.hmm.Covariance;
import dev.ansatz.hmm.EmissionKind;
import dev.ansatz.hmm.Emissions;
import dev.ansatz.hmm.Hmm;
import dev.ansatz.hmm.MixtureEmissions;
import dev.ansatz.hmm.Topology;
import dev.ansatz.hmm.internal.Alphabet;
import dev.ansatz.hmm.internal.CommunicatingClasses;
import dev.ansatz.hmm.internal.EmissionChoice;
import dev.ansatz.hmm.internal.FeatureStatistics;
import dev.ansatz.hmm.internal.HmmModel;
import dev.ansatz.hmm.internal.HmmParameters;
import dev.ansatz.hmm.internal.SequenceNotices;
import dev.ansatz.hmm.internal.Subsequences;
import dev.ansatz.hmm.internal.inference.EmissionLikelihoods;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * One fit by Baum-Welch: runs EM from each initial model, keeps the best result, smooths it and collects the notices.
 * It holds the trainer, which is not serialisable, so no task for a partition may capture it.
 */
public final class BaumWelchTraining {
    /** The number of states unless another is asked for. */
    public static final int DEFAULT_STATES = 2;

    /** Fewer expected transitions than this count as none. */
    private static final double NEVER = 0.01;

    /** The subsequences that the initial models are estimated from: all, or on a cluster a sample. */
    private final Sequences data;

    /** The sequences before they are split at the lag, so that an error can name a step as the user counts it. */
    private final Partitions<Sequences> unsplit;

    private final int[] lengths;

    private final Partitions<Sequences> parts;
    private final EmissionChoice choice;
    private final SequenceTotals totals;
    private final Workspaces workspaces;
    private final BaumWelch trainer;

    private final Run run;
    private final FeatureStatistics statistics;
    private final List<String> notices;

    /** Chooses the emissions, encodes the sequences as their symbols and checks them. */
    public BaumWelchTraining(PartitionedSequences all, BaumWelch trainer, Run run) {
        run.checkCancelled();
        this.choice = trainer.start()
                .map(start -> choiceOf(HmmModel.of(start).alphabet(), all.sample()))
                .orElseGet(() ->
                        EmissionChoice.of(trainer.emissions(), trainer.alphabetSize(), all.sample(), all.partitions()));
        Alphabet alphabet = choice.alphabet();
        Sequences sample = alphabet.encode(all.sample());
        int lag = trainer.lag();
        // Neither mapping is kept: a cluster caches the rows before them, and cannot write sequences to its disks.
        this.unsplit = all.partitions().map(alphabet::encode);
        this.lengths =
                IntStream.range(0, sample.size()).map(s -> sample.get(s).rows()).toArray();
        this.statistics = FeatureStatistics.of(sample);
        this.data = Subsequences.of(sample, lag);
        this.parts = lag == 1 ? unsplit : unsplit.map(part -> Subsequences.of(part, lag));
        this.totals = SequenceTotals.of(parts);
        if (lag > 1 && totals.longest() < 2) {
            throw Subsequences.tooShort(lag);
        }
        this.workspaces = new Workspaces(totals.longest());
        this.trainer = trainer;
        this.run = run;
        this.notices = SequenceNotices.of(sample);
        notices.addAll(choice.notices());
    }

    /**
     * Returns the choice for a given initial model, which determines the emissions, and also the alphabet if it has
     * one.
     */
    private static EmissionChoice choiceOf(Alphabet ofStart, Sequences data) {
        boolean plain = ofStart.names().isEmpty() && ofStart.values().length == 0;
        return new EmissionChoice(
                EmissionKind.AUTO, plain ? new Alphabet(data.symbols(), new double[0]) : ofStart, List.of());
    }

    /** Learns from the observations alone. */
    public Hmm fit() {
        if (trainer.start().isPresent()) {
            Hmm given = trainer.start().get();
            requireFits(given);
            HmmParameters start = HmmParameters.of(given);
            requireInDomain(start);
            return model(solve(start, trainer, run), start);
        }
        return trainer.choosesStates()
                ? StateSearch.best(this::fit, totals.observed() / trainer.lag())
                : fit(trainer.states().orElse(DEFAULT_STATES)).model();
    }

    private StateSearch.Candidate fit(int states) {
        InitialModels starts = starts(states);
        EmRun best = trainer.restarts() == 1 ? solve(starts.get(0, run), trainer, run) : bestRestart(starts);
        return new StateSearch.Candidate(
                model(trainer.topology() == Topology.LEFT_TO_RIGHT ? best : sorted(best), starts.get(0, run.silent())),
                best.collapsed().length > 0);
    }

    /** Learns from observations whose states are known. */
    public Hmm fitKnown(List<int[]> wholePaths) {
        requireLengths(wholePaths);
        List<int[]> paths = wholePaths.stream()
                .flatMap(path -> Subsequences.of(path, trainer.lag()))
                .toList();
        int states = trainer.states()
                .orElse(1 + paths.stream().flatMapToInt(Arrays::stream).max().orElse(0));
        InitialModels starts = starts(states);
        HmmParameters neutral = starts.neutral();
        requirePaths(paths, neutral);

        EmissionEstimator estimator =
                EmissionEstimator.of(neutral.emissions(), states, statistics, trainer.pseudocount());
        ExpectedCounts counts = ExpectedCounts.along(data, paths, estimator, states);
        HmmParameters counted = counts.maximize(neutral, estimator, trainer.topology(), trainer.pseudocount());

        // Only the components of mixtures are still hidden, and the missing values of correlated features.
        boolean incomplete = trainer.covariance() == Covariance.FULL && data.observedSteps() < data.stepsWithValues();
        Emissions emissions = starts.splitIntoComponents(counted.emissions(), Seeds.stream(trainer.seed(), 0));
        for (int round = 0;
                (emissions instanceof MixtureEmissions || incomplete) && round < Math.min(100, trainer.maxIterations());
                round++) {
            EmissionEstimator next = EmissionEstimator.of(emissions, states, statistics, 0);
            emissions = next.estimate(
                    ExpectedCounts.along(data, paths, next, states).emissions());
            run.checkCancelled();
        }
        HmmParameters likeliest = new HmmParameters(counted.start(), counted.transitions(), emissions);
        HmmParameters learned =
                trainer.isSmoothed() ? counts.smooth(likeliest, neutral, trainer.topology()) : likeliest;
        FitReport finished = trainer.withStates(states)
                .startReport()
                .withObjective(HmmModel.byHand(learned).logLikelihood(data, run))
                .withNotices(notices)
                .withNotices(connectivity(counts));
        return new HmmModel(
                        learned,
                        data.featureNames(),
                        choice.alphabet(),
                        free(new HmmParameters(neutral.start(), neutral.transitions(), emissions)),
                        data.stepsWithValues(),
                        finished)
                .withLag(trainer.lag());
    }

    /** Runs the restarts in parallel, with one progress report for all. */
    private EmRun bestRestart(InitialModels starts) {
        AtomicLong done = new AtomicLong();
        long total = (long) trainer.restarts() * (trainer.maxIterations() + 1L);
        Run inner = run.withThreads(Math.max(1, run.threads() / trainer.restarts()))
                .withProgress(step -> run.report("hmm", done.incrementAndGet(), total));
        List<EmSolver> solvers =
                Parallel.map(run, trainer.restarts(), restart -> solver(starts.get(restart, inner), trainer, inner));
        return Restarts.best(solvers, trainer.tolerance() == 0, run);
    }

    private EmRun solve(HmmParameters start, BaumWelch settings, Run inner) {
        return solver(start, settings, inner).finish();
    }

    private EmSolver solver(HmmParameters start, BaumWelch settings, Run inner) {
        ExpectationTask task = new ExpectationTask(start, statistics, (double) totals.steps(), workspaces);
        return new EmSolver(task, parts, settings, inner);
    }

    private InitialModels starts(int states) {
        EmissionKind kind = choice.kind();
        if (kind == EmissionKind.NETWORK) {
            throw new DataException("a network has no likelihood for Baum-Welch to raise; use sparse-hmm, or"
                    + " option `emissions=mixture`");
        }
        Memory.require("a model of " + states + " states", 16.0 * Double.BYTES * states * states);
        InitialModels starts = new InitialModels(data, trainer, kind, statistics, states);
        requireInDomain(starts.neutral());
        return starts;
    }

    private void requireInDomain(HmmParameters model) {
        unsplit.reduce(
                part -> {
                    EmissionLikelihoods.require(model.emissions(), part);
                    return true;
                },
                Boolean::logicalAnd);
    }

    /** Returns a run with its states sorted by their mean observation, and its expected counts to match. */
    private EmRun sorted(EmRun emRun) {
        EmRun again = evaluate(emRun.model().sorted());
        return new EmRun(again.model(), again.counts(), emRun.history(), emRun.stop(), emRun.fall(), again.collapsed());
    }

    /** Runs a single E-step, which leaves the model as it is. */
    private EmRun evaluate(HmmParameters model) {
        return solve(model, trainer.withMaxIterations(0), run.silent());
    }

    /** Smooths the result of a run, and returns it as a model with its report. */
    private HmmModel model(EmRun emRun, HmmParameters start) {
        List<String> found = connectivity(emRun.counts());
        if (emRun.fall() > 0) {
            found.add("the log-likelihood fell by " + NumberText.rounded(emRun.fall(), 3)
                    + " in one iteration; check that the start has the topology that is asked for");
        }
        if (emRun.collapsed().length > 0) {
            found.add("the variance of state "
                    + join(Arrays.stream(emRun.collapsed()).boxed().toList())
                    + " has collapsed to its floor, so the likelihood means little; look for outliers"
                    + " and constant features, or use fewer states");
        }
        EmRun last = emRun;
        if (trainer.isSmoothed() && trainer.maxIterations() > 0) {
            HmmParameters smooth = emRun.counts().smooth(emRun.model(), start, trainer.topology());
            last = evaluate(trainer.keepsEmissions() ? smooth.withEmissions(start.emissions()) : smooth);
        }
        FitReport finished = trainer.withStates(start.states())
                .startReport()
                .withIterations(emRun.history(), emRun.stop())
                .withObjective(last.counts().logLikelihood())
                .withNotices(notices)
                .withNotices(found);
        return new HmmModel(
                        last.model(), data.featureNames(), choice.alphabet(), free(start), totals.observed(), finished)
                .withLag(trainer.lag());
    }

    private int free(HmmParameters start) {
        return start.free(trainer.topology() == Topology.REVERSIBLE)
                - (trainer.keepsEmissions() && trainer.start().isPresent()
                        ? start.emissions().parameters()
                        : 0);
    }

    /** Warns of states that are never left, and of groups of states that no sequence connects. */
    private List<String> connectivity(ExpectedCounts counts) {
        List<String> found = new ArrayList<>();
        Matrix steps = Matrix.wrap(counts.transitions());
        double never = NEVER * totals.leastWeight();
        List<Integer> unseen = IntStream.range(0, counts.states())
                .filter(state -> Arrays.stream(steps.row(state)).sum() < never)
                .boxed()
                .toList();
        if (!unseen.isEmpty()) {
            found.add("the data has no step out of state " + join(unseen)
                    + ", so its transitions are a guess; fewer states may do");
        }
        List<List<Integer>> groups = CommunicatingClasses.closed(steps, never).stream()
                .filter(group -> !unseen.containsAll(group))
                .toList();
        if (groups.size() > 1) {
            found.add("no sequence crosses between the groups of states " + join(groups)
                    + ", so the data sets neither their shares nor the slowest time scales");
        }
        return found;
    }

    private void requireFits(Hmm given) {
        if (trainer.choosesStates() || trainer.states().orElse(given.states()) != given.states()) {
            throw new DataException("the model to start from has " + Messages.count(given.states(), "state")
                    + "; leave out option `states`");
        }
        List<String> features = data.featureNames();
        if (!features.equals(given.featureNames()) && features.containsAll(given.featureNames())) {
            throw new DataException("the model to start from has the features in the order "
                    + Messages.list(given.featureNames()) + "; give the columns in that order");
        }
        if (trainer.emissions() != EmissionKind.AUTO
                || trainer.covariance() != Covariance.DIAGONAL
                || trainer.alphabetSize().isPresent()
                || trainer.topology() == Topology.LEFT_TO_RIGHT) {
            throw new DataException(
                    "the model to start from determines the emissions and which transitions are possible;"
                            + " leave out option `emissions`, option `covariance`, option `alphabet-size`"
                            + " and option `topology=left-to-right`");
        }
    }

    private void requireLengths(List<int[]> paths) {
        if (paths.size() != lengths.length) {
            throw new DataException("there are " + Messages.count(lengths.length, "sequence") + " but "
                    + Messages.count(paths.size(), "path"));
        }
        for (int s = 0; s < lengths.length; s++) {
            if (paths.get(s).length != lengths[s]) {
                throw new DataException("sequence " + (s + 1) + " has " + Messages.count(lengths[s], "step")
                        + ", but its path has " + paths.get(s).length);
            }
        }
    }

    private void requirePaths(List<int[]> paths, HmmParameters allowed) {
        for (int s = 0; s < paths.size(); s++) {
            int[] path = paths.get(s);
            for (int step = 0; step < path.length; step++) {
                boolean exists = path[step] >= 0 && path[step] < allowed.states();
                if (!exists
                        || (step == 0
                                        ? allowed.start()[path[0]]
                                        : allowed.transitions().get(path[step - 1], path[step]))
                                == 0) {
                    throw new DataException((trainer.lag() == 1 ? "sequence " : "at the lag, subsequence ") + (s + 1)
                            + ", step " + (step + 1) + ": the model cannot be in state " + path[step]
                            + " there; check the number of states and the topology");
                }
            }
        }
    }

    private static String join(List<?> items) {
        return items.stream().map(Object::toString).collect(Collectors.joining(", "));
    }
}
