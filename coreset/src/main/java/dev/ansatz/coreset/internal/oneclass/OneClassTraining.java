package dev.ansatz.coreset.internal.oneclass;

import dev.ansatz.core.DataException;
import dev.ansatz.core.Run;
import dev.ansatz.core.learn.FitReport;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.core.toolkit.Seeds;
import dev.ansatz.core.toolkit.math.MedianDistance;
import dev.ansatz.core.toolkit.partition.Partitions;
import dev.ansatz.core.toolkit.partition.data.PartitionedRows;
import dev.ansatz.core.toolkit.partition.data.RowPartition;
import dev.ansatz.coreset.OneClassModel;
import dev.ansatz.coreset.Trends;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.OptionalDouble;
import java.util.Set;

/** One fit: it sets isolated rows aside, solves, and places the boundary by rows that other solutions did not see. */
public final class OneClassTraining {
    /** Scores of one row differ by less than this between the two arithmetic paths, and between batches. */
    private static final double ROUNDING = 1e-8;

    /** By default σ is a share of the typical distance to this neighbour, so that a Gaussian spans a few rows. */
    private static final int NEIGHBOUR = 10;

    private static final double WIDTH_SHARE = 0.45;
    private static final double[] OFFERED_RATES = {0.001, 0.005, 0.01, 0.02, 0.05, 0.1};

    private final OneClassSettings settings;
    private final Run run;
    private final List<String> notices = new ArrayList<>();
    private final List<Bound> bounds;
    private final PartitionedRows valid;
    private final int size;
    private final RowPartition validSample;
    private final PartitionedRows trusted;
    private final RowPartition trustedSample;
    private final boolean byKnots;
    private final List<Stretch> stretches;
    private final double sigma;
    private final double spread;

    /** A solution, and the scores of the rows that were held out of it. */
    private record Trial(CoreSet solution, double[] scores) {}

    /** Checks the knowledge, and chooses σ and the rows to learn from. */
    public OneClassTraining(PartitionedRows data, OneClassSettings settings, Run run) {
        run.checkCancelled();
        settings.knowledge.requireConsistent(data.space());
        this.settings = settings;
        this.run = run;
        this.bounds = settings.knowledge.ranges().stream()
                .map(range -> Bound.of(range, data.space()))
                .toList();
        this.valid = withinBounds(data, bounds);
        this.size = valid.size();
        if (size == 0) {
            throw new DataException("no training row is within the valid ranges; give them in the file's units");
        }
        int outside = bounds.isEmpty() ? 0 : data.size() - size;
        if (outside > 0) {
            notices.add("left out " + Messages.count(outside, "training row") + " outside a valid range");
        }
        this.validSample = valid.sample();
        Matrix rows = Matrix.wrap(validSample.features());
        Neighbours neighbours = new Neighbours(rows, Seeds.stream(settings.seed, 0), run);
        this.byKnots =
                settings.trends == Trends.KNOTS || !settings.knowledge.knots().isEmpty();
        this.sigma = settings.sigma.orElseGet(() -> byKnots
                ? MedianDistance.of(rows, Seeds.stream(settings.seed, 0))
                : WIDTH_SHARE * neighbours.medianDistanceTo(Math.min(NEIGHBOUR, neighbours.size() / 3)));
        if (!Double.isFinite(1 / sigma)) {
            throw new DataException("sigma is too small to compute with; multiply the data by a constant");
        }
        this.spread = neighbours.medianDistanceTo(neighbours.size() / 2);
        this.trusted = settings.nu == 0
                ? valid
                : Trimming.keep(valid, validSample, settings.nu, neighbours, Seeds.stream(settings.seed, 1));
        this.trustedSample = settings.nu == 0 ? validSample : trusted.sample();
        this.stretches = byKnots
                ? List.of()
                : settings.knowledge.trends().stream()
                        .map(trend -> Stretch.of(trend, data.space(), Matrix.wrap(trustedSample.features())))
                        .toList();
    }

    /** Returns the model. */
    public OneClassModel fit(FitReport started) {
        String task = started.method();
        List<Trial> trials = trials(task + ", held-out rows");
        // A single trial means a large table. If it filled its budget, a second fit would gain nothing from the few
        // rows that it missed, and its own held-out scores place its boundary best.
        CoreSet unaided = trials.size() == 1 && trials.get(0).solution().isFull()
                ? trials.get(0).solution()
                : solve(List.of(), Set.of(), task);
        List<Term> knots = byKnots ? knotsFrom(unaided) : List.of();
        CoreSet solution = knots.isEmpty() ? unaided : solve(knots, Set.of(), task);
        if (solution.isFull()) {
            notices.add("the core set is limited to " + Messages.count(settings.maxVectors, "row")
                    + "; a larger --max-vectors follows the data more closely");
        }
        Boundary boundary = boundaryOf(solution);
        HeldOutScores heldOut = new HeldOutScores(
                trials.stream()
                        .flatMapToDouble(trial -> Arrays.stream(trial.scores()))
                        .toArray(),
                spread / sigma);
        // Knots hold only to ε·ρ, so the promised region can sag a little below the lowest row.
        double sag = knots.isEmpty() ? 0 : -Math.log1p(-settings.epsilon);
        double offset = withRounding(Math.max(
                heldOut.thresholdFor(Math.max(settings.falseAlarms, settings.nu)),
                lowestThreshold(solution, boundary) + sag));
        List<Cutoff> cutoffs = Arrays.stream(OFFERED_RATES)
                .map(rate -> withRounding(heldOut.thresholdFor(rate)))
                .filter(Double::isFinite)
                .distinct()
                .mapToObj(threshold -> new Cutoff(heldOut.rateAbove(threshold), threshold - offset))
                .toList();
        return new Detector(
                valid.space().names(),
                boundary.withOffset(offset),
                bounds,
                OptionalDouble.of(heldOut.rateAbove(offset)),
                cutoffs,
                solution.report(started).withNotices(notices));
    }

    private CoreSet solve(List<Term> knots, Set<Integer> heldOut, String task) {
        CoreSet coreSet = new CoreSet(settings, sigma, knots, heldOut, task, run);
        coreSet.grow(trusted.parts(), trustedSample, Seeds.stream(settings.seed, 3));
        return coreSet;
    }

    private List<Term> knotsFrom(CoreSet unaided) {
        return Knots.of(
                settings.knowledge,
                Matrix.wrap(trustedSample.features()),
                trusted.space(),
                unaided.expansion().terms().stream().map(Term::point).toList(),
                sigma,
                Seeds.stream(settings.seed, 2));
    }

    private Boundary boundaryOf(CoreSet solution) {
        return Boundary.of(solution.expansion().stretched(stretches), solution.rho());
    }

    /** These fits go without knots, which cost the most time and mainly add room where there are no rows. */
    private List<Trial> trials(String task) {
        List<Trial> trials = new ArrayList<>();
        for (RowPartition fold : Folds.of(validSample, Seeds.stream(settings.seed, 4))) {
            Set<Integer> numbers = new HashSet<>();
            Arrays.stream(fold.numbers()).forEach(numbers::add);
            if (!Arrays.stream(trustedSample.numbers()).allMatch(numbers::contains)) {
                CoreSet solution = solve(List.of(), numbers, task);
                trials.add(new Trial(solution, boundaryOf(solution).scores(fold.features(), run)));
            }
        }
        return trials;
    }

    /**
     * Returns the threshold that flags no row that the solver has enclosed, and at most a share ν of all. Between those
     * rows g is nearly flat, so a lower one would flag rows in the very middle.
     */
    private double lowestThreshold(CoreSet solution, Boundary boundary) {
        double highest = solution.enclosesAll()
                ? scores(trusted.parts(), boundary).reduce(OneClassTraining::highest, Math::max)
                : highest(boundary.scores(solution.rows().view(), run));
        return settings.nu == 0
                ? highest
                : Math.max(
                        highest,
                        Ranks.of(scores(valid.parts(), boundary).kept(), size, size - 1 - (int) (settings.nu * size)));
    }

    private static double highest(double[] scores) {
        return Arrays.stream(scores).max().orElse(Double.NEGATIVE_INFINITY);
    }

    private static double withRounding(double threshold) {
        return threshold + ROUNDING * Math.max(1, threshold);
    }

    private static Partitions<double[]> scores(Partitions<RowPartition> rows, Boundary boundary) {
        return rows.flatMap((part, run) -> List.of(boundary.scores(part.features(), run)));
    }

    private static PartitionedRows withinBounds(PartitionedRows data, List<Bound> bounds) {
        return data.changed((part, run) -> bounds.isEmpty()
                ? part
                : part.where(row -> Bound.admit(
                        bounds, part.features().values(), part.features().start(row))));
    }
}
