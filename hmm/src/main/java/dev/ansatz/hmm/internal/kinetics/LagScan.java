package dev.ansatz.hmm.internal.kinetics;

import dev.ansatz.core.DataException;
import dev.ansatz.core.Run;
import dev.ansatz.core.data.Sequences;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.core.toolkit.NumberText;
import dev.ansatz.core.toolkit.Parallel;
import dev.ansatz.core.toolkit.partition.Partitions;
import dev.ansatz.hmm.BaumWelch;
import dev.ansatz.hmm.ChapmanKolmogorov;
import dev.ansatz.hmm.EmissionKind;
import dev.ansatz.hmm.Hmm;
import dev.ansatz.hmm.Kinetics;
import dev.ansatz.hmm.KineticsEstimate;
import dev.ansatz.hmm.KineticsResult;
import dev.ansatz.hmm.Topology;
import dev.ansatz.hmm.internal.EmissionChoice;
import dev.ansatz.hmm.internal.FeatureStatistics;
import dev.ansatz.hmm.internal.HmmModel;
import dev.ansatz.hmm.internal.HmmParameters;
import dev.ansatz.hmm.internal.sampling.KineticsSampling;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** One analysis of kinetics: fits a model at each lag, samples around it, and chooses and tests one of them. */
public final class LagScan {
    /** The default scan goes at least this far, since a poor projection makes the first time scales far too short. */
    private static final int LEAST_REACH = 10;

    private static final int TEST_POINTS = 4;

    /** A model is slower if its states are left at most this share as often. Runs to one optimum differ by less. */
    private static final double CLEARLY_LESS = 0.98;

    /** A time scale is level if it grows by at most this factor at longer lags. */
    private static final double LITTLE_LONGER = 1.15;

    /** A lead in log-likelihood, for one subsequence at the lag, that chance does not explain. */
    private static final double MUCH_LIKELIER = 10;

    /** The iterations of EM after which initial models are compared. Only promising ones go on to convergence. */
    private static final int TRIAL = 20;

    private final Sequences data;
    private final BaumWelch trainer;
    private final int samples;
    private final Run run;
    private final int longest;
    private final EmissionChoice choice;
    private final Microstates microstates;

    /** Each notice that concerns some lags, with those lags. */
    private final Map<String, Set<Integer>> noticesByLag = new LinkedHashMap<>();

    /** The likeliest model that was met at each lag, which need not be the one that is kept. */
    private final Map<Integer, HmmModel> likeliest = new HashMap<>();

    /** Takes the trajectories, the trainer with the states, emissions and seed, and the samples at each lag. */
    public LagScan(Sequences data, BaumWelch trainer, int samples, Run run) {
        this.data = data;
        this.trainer = trainer.withTopology(Topology.REVERSIBLE);
        this.samples = samples;
        this.run = run;
        this.longest = IntStream.range(0, data.size())
                .map(s -> data.get(s).rows())
                .max()
                .orElse(0);
        FeatureStatistics.requireLearnable(data);
        requireChange(data);
        this.choice = EmissionChoice.of(trainer.emissions(), OptionalInt.empty(), data, Partitions.whole(data));
        this.microstates = Microstates.of(data, choice.kind() == EmissionKind.CATEGORICAL, trainer.seed(), run);
    }

    /** Refuses trajectories that rest at one point, whose time scales would be those of the initial model. */
    private static void requireChange(Sequences data) {
        for (int feature = 0; feature < data.get(0).columns(); feature++) {
            double first = Double.NaN;
            for (int s = 0; s < data.size(); s++) {
                Matrix frames = data.get(s);
                for (int row = 0; row < frames.rows(); row++) {
                    double value = frames.get(row, feature);
                    if (value < first || value > first) {
                        return;
                    }
                    first = Double.isNaN(first) ? value : first;
                }
            }
        }
        throw new DataException("all frames are the same, so there are no states to tell apart");
    }

    /** Runs the analysis. An empty list or lag is chosen from the data. */
    public KineticsResult result(List<Integer> lags, OptionalInt testLag, List<Integer> multiples) {
        lags.forEach(lag -> requireShorter(lag, "lags"));
        testLag.ifPresent(lag -> requireShorter(lag, "lag"));
        List<HmmModel> models = scan(lags, testLag);
        List<KineticsEstimate> scan = estimates(models, false);
        OptionalInt level = IntStream.range(0, scan.size() - 1)
                .filter(i -> isLevel(scan, i))
                .findFirst();
        int chosen = testLag.isPresent()
                ? models.stream().map(Hmm::lag).toList().indexOf(testLag.getAsInt())
                : level.orElse(scan.size() - 1);
        HmmModel model = models.get(chosen);
        Crossings.require(model, data, run);
        List<Integer> factors = multiples.isEmpty() ? defaultMultiples(model) : multiples;
        factors.forEach(factor -> requireShorter((long) factor * model.lag(), "multiples"));
        // The emissions define the states. Fitted anew at a lag beyond a state's lifetime, they would be another's.
        List<HmmModel> longer = Parallel.fits(run, "test", factors.size(), (i, inner) -> {
            int lag = factors.get(i) * model.lag();
            return fit(trainer.withEmissionsOf(rescaled(model, lag)), lag, inner);
        });
        ChapmanKolmogorov test = new ChapmanKolmogorov(scan.get(chosen), estimates(longer, true));
        List<String> notices = new ArrayList<>(choice.notices());
        notices.addAll(model.report().notices());
        likelierRival(model).ifPresent(notices::add);
        if (choice.kind() == EmissionKind.GAUSSIAN) {
            WrappedAngles.notice(data).ifPresent(notices::add);
        }
        HmmModel finest = models.get(0);
        if (HmmModel.of(trainer.withStates(1)
                                .withRestarts(1)
                                .withLag(finest.lag())
                                .fit(data, run.silent()))
                        .score()
                        .bic()
                <= finest.score().bic()) {
            notices.add("by BIC, one state explains the data as well as " + finest.states() + " at a lag of "
                    + finest.lag() + ", so these states and their times may be noise");
        }
        noticesByLag.forEach((notice, at) -> notices.add(
                "at lag " + at.stream().map(Object::toString).collect(Collectors.joining(", ")) + ", " + notice));
        if (testLag.isEmpty() && level.isEmpty() && scan.size() > 1) {
            notices.add("the scan does not show the time scales levelling off, so its longest lag is taken; try"
                    + " longer ones with option `lags`, or another number of states");
        }
        long unresolved = Arrays.stream(model.spectrum().timescales())
                .filter(time -> time < model.lag())
                .count();
        if (unresolved > 0) {
            notices.add("the lag does not resolve " + Messages.count(unresolved, "time scale")
                    + " shorter than itself; lower option `states` or option `lag`");
        }
        if (longer.isEmpty()) {
            notices.add("the trajectories are too short to test this lag at a multiple of it");
        }
        return new KineticsResult(scan, model, test, notices);
    }

    /**
     * Fits each lag, and then offers each model to its neighbours as a start, down the lags and up again, so that a
     * local optimum at one lag puts no kink into the curves.
     */
    private List<HmmModel> scan(List<Integer> lags, OptionalInt testLag) {
        NavigableMap<Integer, HmmModel> models = new TreeMap<>();
        if (lags.isEmpty()) {
            double reach = LEAST_REACH;
            for (int i = 0; i == 0 || roundLag(i) <= Math.min(reach, longest / 10.0); i++) {
                reach = Math.max(
                        reach, add(models, (int) roundLag(i)).spectrum().timescales()[0] / 3);
            }
        }
        lags.forEach(lag -> add(models, lag));
        testLag.stream().filter(lag -> !models.containsKey(lag)).forEach(lag -> add(models, lag));
        List<HmmModel> rising = new ArrayList<>(models.values());
        for (int i = rising.size() - 2; i >= 0; i--) {
            rising.set(i, improved(rising.get(i), rising.get(i + 1)));
        }
        for (int i = 1; i < rising.size(); i++) {
            rising.set(i, improved(rising.get(i), rising.get(i - 1)));
        }
        return rising.stream().map(HmmModel::sorted).toList();
    }

    /** Fits one lag: from Baum-Welch's own initial models, or from the metastable sets if that gives slower states. */
    private HmmModel add(NavigableMap<Integer, HmmModel> models, int lag) {
        Run shown = run.withProgress(step -> run.report("lag " + lag, step.done(), step.total()));
        HmmModel clustered =
                HmmModel.of(trainer.withLag(lag).withMaxIterations(TRIAL).fit(data, shown));
        HmmModel best = continued(clustered, lag, trainer.maxIterations());
        HmmModel kept = microstates
                .lumped(best.states(), lag)
                .map(paths -> improved(best, HmmModel.of(trainer.withLag(lag).fitKnownStates(data, paths))))
                .orElse(best);
        models.put(lag, kept);
        return kept;
    }

    /** Returns a model, or a slower one that EM reaches from another start. */
    private HmmModel improved(HmmModel model, HmmModel start) {
        HmmModel trial = continued(start, model.lag(), TRIAL);
        if (!isSlower(trial, model)) {
            return model;
        }
        HmmModel rival = continued(trial, model.lag(), trainer.maxIterations());
        return isSlower(rival, model) ? rival : model;
    }

    /** Returns 1, 2, 5, 10, 20 and so on. */
    private static double roundLag(int index) {
        return List.of(1, 2, 5).get(index % 3) * Math.pow(10, Math.floorDiv(index, 3));
    }

    /**
     * Tells whether a model's states are clearly left less often than another's. Among the optima of the likelihood
     * that is the one to keep: the likeliest may split a common state in two, and miss a rare one that is slower.
     */
    private static boolean isSlower(HmmModel model, HmmModel other) {
        return leaving(model) < CLEARLY_LESS * leaving(other);
    }

    /** Returns the sum of the probabilities of leaving each state, which is that of 1 − λ over the eigenvalues. */
    private static double leaving(HmmModel model) {
        return IntStream.range(0, model.states())
                .mapToDouble(state -> 1 - model.transitions().get(state, state))
                .sum();
    }

    /** Fits at a lag, starting from a model of any lag. */
    private HmmModel continued(HmmModel from, int lag, int iterations) {
        HmmModel model = fit(trainer.withStart(rescaled(from, lag)).withMaxIterations(iterations), lag, run);
        likeliest.merge(lag, model, (best, other) -> lead(other, best) > 0 ? other : best);
        return model;
    }

    /** Returns by how much one model's log-likelihood exceeds another's, for one subsequence at their lag. */
    private static double lead(HmmModel model, HmmModel other) {
        return (model.score().logLikelihood() - other.score().logLikelihood()) / model.lag();
    }

    /** Returns a notice if a much likelier model was passed over for this slower one. */
    private Optional<String> likelierRival(HmmModel kept) {
        return Optional.ofNullable(likeliest.get(kept.lag()))
                .filter(rival -> lead(rival, kept) > MUCH_LIKELIER && isSlower(kept, rival))
                .map(rival -> "the model with the slowest states is kept, but another is much likelier (by "
                        + Math.round(lead(rival, kept)) + " in log-likelihood), and its slowest time scale is "
                        + NumberText.rounded(rival.spectrum().timescales()[0], 3)
                        + " rows; raise option `states` to make room for the states of both");
    }

    private HmmModel fit(BaumWelch withStart, int lag, Run inner) {
        return HmmModel.of(
                withStart.withEmissions(EmissionKind.AUTO).withLag(lag).fit(data, inner.silent()));
    }

    /** Returns a model whose transitions are roughly those at another lag. */
    private static HmmModel rescaled(HmmModel from, int lag) {
        int steps = (lag - 1) / from.lag() + 1;
        double share = (double) lag / from.lag() / steps;
        Matrix step = Matrix.of(
                from.states(),
                from.states(),
                (i, j) -> share * from.transitions().get(i, j) + (i == j ? 1 - share : 0));
        return from.withNumbers(
                new HmmParameters(from.start(), Kinetics.of(step, 1).after(steps), from.emissions()));
    }

    private List<KineticsEstimate> estimates(List<HmmModel> models, boolean fixedEmissions) {
        List<KineticsSampling> sampled = Parallel.fits(
                run,
                "intervals",
                models.size(),
                (i, inner) -> KineticsSampling.of(models.get(i), fixedEmissions, data, samples, trainer.seed(), inner));
        for (int i = 0; i < models.size(); i++) {
            List<String> found = new ArrayList<>(sampled.get(i).notices());
            if (!models.get(i).report().converged()) {
                found.add("EM stopped at its limit, as it does where the data hardly determines the model");
            }
            for (String notice : found) {
                noticesByLag
                        .computeIfAbsent(notice, any -> new TreeSet<>())
                        .add(models.get(i).lag());
            }
        }
        return sampled.stream().map(KineticsSampling::estimate).toList();
    }

    /**
     * Tells whether a lag's time scales have stopped growing: those at the next two lags, as far as they are resolved,
     * are little longer, and their intervals reach down to these.
     */
    private static boolean isLevel(List<KineticsEstimate> scan, int index) {
        List<KineticsEstimate.Quantity> own = scan.get(index).timescales();
        return scan.subList(index + 1, Math.min(scan.size(), index + 3)).stream()
                .allMatch(later -> {
                    List<KineticsEstimate.Quantity> others = later.timescales();
                    return IntStream.range(0, own.size()).noneMatch(k -> {
                        double value = own.get(k).value();
                        KineticsEstimate.Quantity other = others.get(k);
                        return other.value() >= later.lag()
                                && (other.value() > LITTLE_LONGER * value || other.low() > value);
                    });
                });
    }

    /** Returns evenly spaced multiples up to 5, or further to half the slowest time scale, within half a trajectory. */
    private List<Integer> defaultMultiples(Hmm model) {
        double most = Math.floor(Math.min(
                Math.max(TEST_POINTS + 1, Math.min(model.spectrum().timescales()[0] / 2, longest / 10.0) / model.lag()),
                longest / 2.0 / model.lag()));
        return IntStream.rangeClosed(1, TEST_POINTS)
                .map(point -> (int) Math.ceil(most * point / TEST_POINTS))
                .filter(multiple -> multiple > 1)
                .distinct()
                .boxed()
                .toList();
    }

    private void requireShorter(long lag, String option) {
        if (lag >= longest) {
            throw new DataException("a lag of " + lag + " needs a longer trajectory than the longest, of "
                    + Messages.count(longest, "row") + "; lower option `" + option + "`");
        }
    }
}
