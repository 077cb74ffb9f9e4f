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
import dev.ansatz.hmm.Covariance;
import dev.ansatz.hmm.EmissionKind;
import dev.ansatz.hmm.Emissions;
import dev.ansatz.hmm.Hmm;
import dev.ansatz.hmm.MixtureEmissions;
import dev.ansatz.hmm.Topology;
import dev.ansatz.hmm.internal.Alphabet;
import dev.ansatz.hmm.internal.Components;
import dev.ansatz.hmm.internal.EmissionChoice;
import dev.ansatz.hmm.internal.HmmModel;
import dev.ansatz.hmm.internal.Parameters;
import dev.ansatz.hmm.internal.Spread;
import dev.ansatz.hmm.internal.inference.Evidence;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** One fit: it climbs from each start, keeps the best, and says what is odd about it. */
public final class BaumWelchTraining {
    private static final int USUAL_STATES = 2;

    /** Fewer expected transitions than this are none. */
    private static final double NEVER = 0.01;

    /** The sequences that the starts come from: all, or on a cluster a sample. */
    private final Sequences data;

    private final Partitions<Sequences> parts;
    private final EmissionChoice choice;
    private final Totals totals;
    private final BaumWelchSettings settings;
    private final FitReport report;
    private final Run run;
    private final Spread spread;
    private final List<String> notices;

    /** Checks the data. */
    public BaumWelchTraining(PartitionedSequences all, BaumWelchSettings settings, FitReport report, Run run) {
        run.checkCancelled();
        this.choice = settings.start == null
                ? EmissionChoice.of(settings.emissions, settings.alphabetSize, all.sample(), all.parts())
                : choiceOf(HmmModel.of(settings.start).alphabet(), all.sample());
        Alphabet alphabet = choice.alphabet();
        this.data = alphabet.encode(all.sample());
        this.parts = alphabet.values().length > 0
                ? all.parts().map(alphabet::encode).kept()
                : all.parts().map(alphabet::encode);
        this.totals = Totals.of(parts);
        this.settings = settings;
        this.report = report;
        this.run = run;
        this.spread = Spread.of(data);
        this.notices = Spread.notices(data);
        notices.addAll(choice.notices());
    }

    /** A model to start from settles the emissions, and the symbols too if it says what they stand for. */
    private static EmissionChoice choiceOf(Alphabet ofStart, Sequences data) {
        boolean plain = ofStart.names().isEmpty() && ofStart.values().length == 0;
        return new EmissionChoice(
                EmissionKind.AUTO, plain ? new Alphabet(data.symbols(), new double[0]) : ofStart, List.of());
    }

    /** Learns from the observations alone. */
    public Hmm fit() {
        Hmm given = settings.start;
        if (given != null) {
            requireFits(given);
            Parameters start = Parameters.of(given);
            requireEmitted(start);
            return model(Climb.from(start, parts, totals, spread, settings, run), start);
        }
        Starts starts = starts(settings.states.orElse(USUAL_STATES));
        BiFunction<Integer, Run, Climb> climb = (restart, inner) ->
                Climb.from(starts.get(restart, inner), parts.on(inner), totals, spread, settings, inner);
        List<Climb> climbs = settings.restarts == 1 ? List.of(climb.apply(0, run)) : climbEach(climb);
        // A Gaussian on a single point has a huge likelihood and explains nothing.
        Climb best = Collections.max(
                climbs,
                Comparator.<Climb>comparingInt(one -> -one.collapsed().length)
                        .thenComparingDouble(one -> one.counts().logLikelihood()));
        return model(settings.topology == Topology.LEFT_TO_RIGHT ? best : sorted(best), starts.get(0, run.silent()));
    }

    /** Learns from observations whose states are known. */
    public Hmm fitKnown(List<int[]> paths) {
        int states = settings.states.orElse(
                1 + paths.stream().flatMapToInt(Arrays::stream).max().orElse(0));
        Starts starts = starts(states);
        Parameters neutral = starts.neutral();
        requirePaths(paths, neutral);
        int width = states;
        Estimator estimator = Estimator.of(neutral.emissions(), width, spread, settings.pseudocount);
        Counts counts = Counts.along(data, paths, estimator, states, width);
        Parameters counted = counts.maximize(neutral, estimator, settings.topology, settings.pseudocount);

        // Only the components of mixtures are still hidden.
        Emissions emissions = starts.finish(counted.emissions(), Seeds.stream(settings.seed, 0));
        for (int round = 0;
                emissions instanceof MixtureEmissions && round < Math.min(100, settings.maxIterations);
                round++) {
            Estimator ofMixtures = Estimator.of(emissions, width, spread, 0);
            emissions = ofMixtures.estimate(
                    Counts.along(data, paths, ofMixtures, states, width).emissions());
            run.checkCancelled();
        }
        Parameters likeliest = new Parameters(counted.start(), counted.transitions(), emissions);
        Parameters learned = settings.smoothed ? counts.smooth(likeliest, neutral, settings.topology) : likeliest;
        noticeChain(counts);
        FitReport finished = report.withObjective(HmmModel.byHand(learned).logLikelihood(data, run))
                .withNotices(notices);
        return new HmmModel(
                learned,
                data.featureNames(),
                choice.alphabet(),
                free(new Parameters(neutral.start(), neutral.transitions(), emissions)),
                data.observedSteps(),
                finished);
    }

    /** Restarts run side by side, and share one progress bar. */
    private List<Climb> climbEach(BiFunction<Integer, Run, Climb> climb) {
        AtomicLong done = new AtomicLong();
        long total = (long) settings.restarts * (settings.maxIterations + 1L);
        Run inner = run.withThreads(Math.max(1, run.threads() / settings.restarts))
                .withProgress(step -> run.report("hmm", done.incrementAndGet(), total));
        return Parallel.map(run, settings.restarts, restart -> climb.apply(restart, inner));
    }

    private Starts starts(int states) {
        EmissionKind kind = choice.kind();
        if (kind == EmissionKind.NETWORK) {
            throw new DataException(
                    "a network has no likelihood for Baum-Welch to raise; use sparse-hmm, or --emissions mixture");
        }
        Memory.require("a model of " + states + " states", 16.0 * Double.BYTES * states * states);
        Starts starts = new Starts(data, settings, kind, spread, states);
        requireEmitted(starts.neutral());
        return starts;
    }

    private void requireEmitted(Parameters model) {
        parts.reduce(
                part -> {
                    Evidence.require(model.emissions(), part);
                    return true;
                },
                Boolean::logicalAnd);
    }

    /** Renumbers the states, and with them what the notices are made from. */
    private Climb sorted(Climb climb) {
        Climb again = at(climb.model().sorted());
        return new Climb(again.model(), again.counts(), climb.history(), climb.stop(), climb.fall(), again.collapsed());
    }

    /** Returns what a model expects, without changing it. */
    private Climb at(Parameters model) {
        return Climb.from(model, parts, totals, spread, settings.with(copy -> copy.maxIterations = 0), run.silent());
    }

    private Hmm model(Climb climb, Parameters start) {
        noticeChain(climb.counts());
        if (climb.fall() > 0) {
            notices.add("the log-likelihood fell by " + NumberText.rounded(climb.fall(), 3)
                    + " in one iteration; check that the start has the topology that is asked for");
        }
        if (climb.collapsed().length > 0) {
            notices.add("the variance of state "
                    + join(Arrays.stream(climb.collapsed()).boxed().toList())
                    + " has collapsed to its floor, so the likelihood means little; look for outliers"
                    + " and constant features, or use fewer states");
        }
        Climb last = settings.smoothed && settings.maxIterations > 0
                ? at(climb.counts().smooth(climb.model(), start, settings.topology))
                : climb;
        FitReport finished = report.withIterations(climb.history(), climb.stop())
                .withObjective(last.counts().logLikelihood())
                .withNotices(notices);
        return new HmmModel(
                last.model(), data.featureNames(), choice.alphabet(), free(start), totals.observed(), finished);
    }

    private int free(Parameters start) {
        return start.free(settings.topology == Topology.REVERSIBLE);
    }

    private void noticeChain(Counts counts) {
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
        List<List<Integer>> groups = Components.closed(steps, never).stream()
                .filter(group -> !unseen.containsAll(group))
                .toList();
        if (groups.size() > 1) {
            notices.add("no sequence crosses between the groups of states " + join(groups)
                    + ", so the data sets neither their shares nor the slowest time scales");
        }
    }

    private void requireFits(Hmm given) {
        if (settings.states.orElse(given.states()) != given.states()) {
            throw new DataException(
                    "the model to start from has " + Messages.count(given.states(), "state") + "; leave out --states");
        }
        List<String> features = data.featureNames();
        if (!features.equals(given.featureNames()) && features.containsAll(given.featureNames())) {
            throw new DataException("the model to start from has the features in the order "
                    + Messages.list(given.featureNames()) + "; give the columns in that order");
        }
        if (settings.emissions != EmissionKind.AUTO
                || settings.covariance != Covariance.DIAGONAL
                || settings.alphabetSize.isPresent()
                || settings.topology == Topology.LEFT_TO_RIGHT) {
            throw new DataException("the model to start from settles the emissions and which transitions are possible;"
                    + " leave out --emissions, --covariance, --alphabet-size and --topology left-to-right");
        }
    }

    private void requirePaths(List<int[]> paths, Parameters allowed) {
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
