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
import dev.ansatz.hmm.internal.inference.EmissionLikelihoods;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * One fit by Baum-Welch: runs EM from each initial model, keeps the best result, smooths it and collects the notices.
 * It holds the trainer, which is not serialisable, so no task for a partition may capture it.
 */
public final class BaumWelchTraining {
    private static final int DEFAULT_STATES = 2;

    /** Fewer expected transitions than this count as none. */
    private static final double NEVER = 0.01;

    /** The sequences that the initial models are estimated from: all, or on a cluster a sample. */
    private final Sequences data;

    private final Partitions<Sequences> parts;
    private final EmissionChoice choice;
    private final SequenceTotals totals;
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
        this.data = alphabet.encode(all.sample());
        this.parts = alphabet.values().length > 0
                ? all.partitions().map(alphabet::encode).kept()
                : all.partitions().map(alphabet::encode);
        this.totals = SequenceTotals.of(parts);
        this.trainer = trainer;

        this.run = run;
        this.statistics = FeatureStatistics.of(data);
        this.notices = SequenceNotices.of(data);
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
            return model(EmRun.from(start, parts, totals, statistics, trainer, run), start);
        }
        InitialModels starts = starts(trainer.states().orElse(DEFAULT_STATES));
        BiFunction<Integer, Run, EmRun> emRun = (restart, inner) ->
                EmRun.from(starts.get(restart, inner), parts.on(inner), totals, statistics, trainer, inner);
        List<EmRun> emRuns = trainer.restarts() == 1 ? List.of(emRun.apply(0, run)) : runRestarts(emRun);
        // A Gaussian on a single point has a huge likelihood and explains nothing.
        EmRun best = Collections.max(
                emRuns,
                Comparator.<EmRun>comparingInt(one -> -one.collapsed().length)
                        .thenComparingDouble(one -> one.counts().logLikelihood()));
        return model(trainer.topology() == Topology.LEFT_TO_RIGHT ? best : sorted(best), starts.get(0, run.silent()));
    }

    /** Learns from observations whose states are known. */
    public Hmm fitKnown(List<int[]> paths) {
        int states = trainer.states()
                .orElse(1 + paths.stream().flatMapToInt(Arrays::stream).max().orElse(0));
        InitialModels starts = starts(states);
        HmmParameters neutral = starts.neutral();
        requirePaths(paths, neutral);

        EmissionEstimator estimator =
                EmissionEstimator.of(neutral.emissions(), states, statistics, trainer.pseudocount());
        ExpectedCounts counts = ExpectedCounts.along(data, paths, estimator, states);
        HmmParameters counted = counts.maximize(neutral, estimator, trainer.topology(), trainer.pseudocount());

        // Only the components of mixtures are still hidden.
        Emissions emissions = starts.splitIntoComponents(counted.emissions(), Seeds.stream(trainer.seed(), 0));
        for (int round = 0;
                emissions instanceof MixtureEmissions && round < Math.min(100, trainer.maxIterations());
                round++) {
            EmissionEstimator ofMixtures = EmissionEstimator.of(emissions, states, statistics, 0);
            emissions = ofMixtures.estimate(
                    ExpectedCounts.along(data, paths, ofMixtures, states).emissions());
            run.checkCancelled();
        }
        HmmParameters likeliest = new HmmParameters(counted.start(), counted.transitions(), emissions);
        HmmParameters learned =
                trainer.isSmoothed() ? counts.smooth(likeliest, neutral, trainer.topology()) : likeliest;
        checkConnectivity(counts);
        FitReport finished = trainer.startReport()
                .withObjective(HmmModel.byHand(learned).logLikelihood(data, run))
                .withNotices(notices);
        return new HmmModel(
                learned,
                data.featureNames(),
                choice.alphabet(),
                free(new HmmParameters(neutral.start(), neutral.transitions(), emissions)),
                data.observedSteps(),
                finished);
    }

    /** Runs the restarts in parallel, with one progress report for all. */
    private List<EmRun> runRestarts(BiFunction<Integer, Run, EmRun> emRun) {
        AtomicLong done = new AtomicLong();
        long total = (long) trainer.restarts() * (trainer.maxIterations() + 1L);
        Run inner = run.withThreads(Math.max(1, run.threads() / trainer.restarts()))
                .withProgress(step -> run.report("hmm", done.incrementAndGet(), total));
        return Parallel.map(run, trainer.restarts(), restart -> emRun.apply(restart, inner));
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
        parts.reduce(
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
        return EmRun.from(model, parts, totals, statistics, trainer.withMaxIterations(0), run.silent());
    }

    /** Smooths the result of a run, and returns it as a model with its report. */
    private Hmm model(EmRun emRun, HmmParameters start) {
        checkConnectivity(emRun.counts());
        if (emRun.fall() > 0) {
            notices.add("the log-likelihood fell by " + NumberText.rounded(emRun.fall(), 3)
                    + " in one iteration; check that the start has the topology that is asked for");
        }
        if (emRun.collapsed().length > 0) {
            notices.add("the variance of state "
                    + join(Arrays.stream(emRun.collapsed()).boxed().toList())
                    + " has collapsed to its floor, so the likelihood means little; look for outliers"
                    + " and constant features, or use fewer states");
        }
        EmRun last = trainer.isSmoothed() && trainer.maxIterations() > 0
                ? evaluate(emRun.counts().smooth(emRun.model(), start, trainer.topology()))
                : emRun;
        FitReport finished = trainer.startReport()
                .withIterations(emRun.history(), emRun.stop())
                .withObjective(last.counts().logLikelihood())
                .withNotices(notices);
        return new HmmModel(
                last.model(), data.featureNames(), choice.alphabet(), free(start), totals.observed(), finished);
    }

    private int free(HmmParameters start) {
        return start.free(trainer.topology() == Topology.REVERSIBLE);
    }

    /** Warns of states that are never left, and of groups of states that no sequence connects. */
    private void checkConnectivity(ExpectedCounts counts) {
        Matrix steps = Matrix.wrap(counts.transitions());
        double never = NEVER * totals.leastWeight();
        List<Integer> unseen = IntStream.range(0, counts.states())
                .filter(state -> Arrays.stream(steps.row(state)).sum() < never)
                .boxed()
                .toList();
        if (!unseen.isEmpty()) {
            notices.add("the data has no step out of state " + join(unseen)
                    + ", so its transitions are a guess; fewer states may do");
        }
        List<List<Integer>> groups = CommunicatingClasses.closed(steps, never).stream()
                .filter(group -> !unseen.containsAll(group))
                .toList();
        if (groups.size() > 1) {
            notices.add("no sequence crosses between the groups of states " + join(groups)
                    + ", so the data sets neither their shares nor the slowest time scales");
        }
    }

    private void requireFits(Hmm given) {
        if (trainer.states().orElse(given.states()) != given.states()) {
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

    private void requirePaths(List<int[]> paths, HmmParameters allowed) {
        if (paths.size() != data.size()) {
            throw new DataException("there are " + Messages.count(data.size(), "sequence") + " but "
                    + Messages.count(paths.size(), "path"));
        }
        for (int s = 0; s < paths.size(); s++) {
            int[] path = paths.get(s);
            if (path.length != data.get(s).rows()) {
                throw new DataException("sequence " + (s + 1) + " has "
                        + Messages.count(data.get(s).rows(), "step") + ", but its path has " + path.length);
            }
            for (int step = 0; step < path.length; step++) {
                boolean exists = path[step] >= 0 && path[step] < allowed.states();
                if (!exists
                        || (step == 0
                                        ? allowed.start()[path[0]]
                                        : allowed.transitions().get(path[step - 1], path[step]))
                                == 0) {
                    throw new DataException(
                            "sequence " + (s + 1) + ", step " + (step + 1) + ": the model cannot be in state "
                                    + path[step] + " there; check the number of states and the topology");
                }
            }
        }
    }

    private static String join(List<?> items) {
        return items.stream().map(Object::toString).collect(Collectors.joining(", "));
    }
}
