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
import dev.ansatz.coreset.OneClassTrainer;
import dev.ansatz.coreset.Trends;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.OptionalDouble;
import java.util.Set;

/** One fit of SVDD or CVDD. It trims isolated rows, solves the dual, and calibrates the threshold on held-out rows. */
public final class OneClassTraining {
    /** A bound on how a row's score differs between the scalar and vector implementations, or between batches. */
    private static final double ROUNDING = 1e-8;

    /** The default σ follows the distance to the neighbour of this rank, so that a Gaussian spans a few rows. */
    private static final int NEIGHBOUR = 10;

    private static final double WIDTH_SHARE = 0.45;
    private static final double[] OFFERED_RATES = {0.001, 0.005, 0.01, 0.02, 0.05, 0.1};

    private final OneClassTrainer<?> trainer;
    private final Knowledge knowledge;
    private final Run run;
    private final List<String> notices = new ArrayList<>();
    private final List<ValidRange> bounds;
    private final PartitionedRows valid;
    private final int size;
    private final RowPartition validSample;
    private final PartitionedRows trusted;
    private final RowPartition trustedSample;
    private final boolean byKnots;
    private final List<Stretch> stretches;
    private final double sigma;
    private final double medianDistance;

    /** A solution, and the scores of the rows that were held out of it. */
    private record FoldFit(CoreSetSolver solution, double[] scores) {}

    /** Checks the knowledge, and chooses σ and the rows to learn from. */
    public OneClassTraining(PartitionedRows data, OneClassTrainer<?> trainer, Knowledge knowledge, Run run) {
        run.checkCancelled();
        knowledge.requireConsistent(data.space());
        this.trainer = trainer;
        this.knowledge = knowledge;
        this.run = run;
        this.bounds = knowledge.ranges().stream()
                .map(range -> ValidRange.of(range, data.space()))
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
        NeighbourDistances neighbours = new NeighbourDistances(rows, Seeds.stream(trainer.seed(), 0), run);
        this.byKnots = trainer.trends() == Trends.KNOTS || !knowledge.knots().isEmpty();
        this.sigma = trainer.sigma()
                .orElseGet(() ->
                        byKnots ? MedianDistance.of(rows, Seeds.stream(trainer.seed(), 0)) : usualWidth(neighbours));
        if (!Double.isFinite(1 / sigma)) {
            throw new DataException("sigma is too small to compute with; multiply the data by a constant");
        }
        this.medianDistance = neighbours.medianDistanceTo(neighbours.size() / 2);
        this.trusted = trainer.nu() == 0
                ? valid
                : DensityTrimming.keep(valid, validSample, trainer.nu(), neighbours, Seeds.stream(trainer.seed(), 1));
        this.trustedSample = trainer.nu() == 0 ? validSample : trusted.sample();
        this.stretches = byKnots
                ? List.of()
                : knowledge.trends().stream()
                        .map(trend -> Stretch.of(trend, data.space(), Matrix.wrap(trustedSample.features())))
                        .toList();
    }

    /** Solves and calibrates, and returns the model. */
    public OneClassModel fit() {
        FitReport started = trainer.startReport();
        String task = started.method();
        List<FoldFit> foldFits = foldFits(task + ", held-out rows");
        // A single fold means a large table. If it filled its budget, a second fit would gain nothing from the few
        // rows that it missed, and its own held-out scores place its boundary best.
        CoreSetSolver withoutKnots =
                foldFits.size() == 1 && foldFits.get(0).solution().isFull()
                        ? foldFits.get(0).solution()
                        : solve(List.of(), Set.of(), task);
        List<KernelTerm> knots = byKnots ? knotsFrom(withoutKnots) : List.of();
        CoreSetSolver solution = knots.isEmpty() ? withoutKnots : solve(knots, Set.of(), task);
        if (solution.isFull()) {
            notices.add("the core set is limited to " + Messages.count(trainer.maxVectors(), "row")
                    + "; a larger option `max-vectors` follows the data more closely");
        }
        DecisionFunction boundary = boundaryOf(solution);
        HeldOutScores heldOut = new HeldOutScores(
                foldFits.stream()
                        .flatMapToDouble(foldFit -> Arrays.stream(foldFit.scores()))
                        .toArray(),
                medianDistance / sigma);
        // Knots hold only to ε·ρ, so along a trend g can fall a little below its lowest value on the rows.
        double knotAllowance = knots.isEmpty() ? 0 : -Math.log1p(-trainer.epsilon());
        double offset = withRounding(Math.max(
                heldOut.thresholdFor(Math.max(trainer.falseAlarms(), trainer.nu())),
                lowestThreshold(solution, boundary) + knotAllowance));
        return new OneClassDetector(
                valid.space().names(),
                boundary.withOffset(offset),
                bounds,
                OptionalDouble.of(heldOut.rateAbove(offset)),
                cutoffs(heldOut, offset),
                solution.report(started).withNotices(notices));
    }

    static double usualWidth(NeighbourDistances neighbours) {
        return WIDTH_SHARE * neighbours.medianDistanceTo(Math.min(NEIGHBOUR, neighbours.size() / 3));
    }

    /** Returns the thresholds to offer, for scores from which this offset is subtracted. */
    static List<OperatingPoint> cutoffs(HeldOutScores heldOut, double offset) {
        return Arrays.stream(OFFERED_RATES)
                .map(rate -> withRounding(heldOut.thresholdFor(rate)))
                .filter(Double::isFinite)
                .distinct()
                .mapToObj(threshold -> new OperatingPoint(heldOut.rateAbove(threshold), threshold - offset))
                .toList();
    }

    private CoreSetSolver solve(List<KernelTerm> knots, Set<Integer> heldOut, String task) {
        CoreSetSolver coreSet = new CoreSetSolver(trainer, sigma, knots, heldOut, task, run);
        coreSet.grow(trusted.partitions(), trustedSample, Seeds.stream(trainer.seed(), 3));
        return coreSet;
    }

    private List<KernelTerm> knotsFrom(CoreSetSolver withoutKnots) {
        return KnotPlacement.of(
                knowledge,
                Matrix.wrap(trustedSample.features()),
                trusted.space(),
                withoutKnots.expansion().terms().stream().map(KernelTerm::point).toList(),
                sigma,
                Seeds.stream(trainer.seed(), 2));
    }

    private DecisionFunction boundaryOf(CoreSetSolver solution) {
        return DecisionFunction.of(solution.expansion().stretched(stretches), solution.rho());
    }

    /**
     * Solves once without each fold, and scores that fold. These fits have no knots, which take the most time and
     * mainly extend the region where there are no rows.
     */
    private List<FoldFit> foldFits(String task) {
        List<FoldFit> foldFits = new ArrayList<>();
        for (RowPartition fold : CalibrationFolds.of(validSample, Seeds.stream(trainer.seed(), 4))) {
            Set<Integer> numbers = new HashSet<>();
            Arrays.stream(fold.numbers()).forEach(numbers::add);
            if (!Arrays.stream(trustedSample.numbers()).allMatch(numbers::contains)) {
                CoreSetSolver solution = solve(List.of(), numbers, task);
                foldFits.add(new FoldFit(solution, boundaryOf(solution).scores(fold.features(), run)));
            }
        }
        return foldFits;
    }

    /**
     * Returns the threshold that flags no row that the solver has enclosed, and at most a share ν of all. Between those
     * rows g is nearly flat, so a lower one would flag rows in the very middle.
     */
    private double lowestThreshold(CoreSetSolver solution, DecisionFunction boundary) {
        double highest = solution.enclosesAll()
                ? scores(trusted.partitions(), boundary).reduce(OneClassTraining::highest, Math::max)
                : highest(boundary.scores(solution.rows().view(), run));
        return trainer.nu() == 0
                ? highest
                : Math.max(
                        highest,
                        OrderStatistics.of(
                                scores(valid.partitions(), boundary).kept(),
                                size,
                                size - 1 - (int) (trainer.nu() * size)));
    }

    private static double highest(double[] scores) {
        return Arrays.stream(scores).max().orElse(Double.NEGATIVE_INFINITY);
    }

    static double withRounding(double threshold) {
        return threshold + ROUNDING * Math.max(1, threshold);
    }

    private static Partitions<double[]> scores(Partitions<RowPartition> rows, DecisionFunction boundary) {
        return rows.flatMap((part, run) -> List.of(boundary.scores(part.features(), run)));
    }

    private static PartitionedRows withinBounds(PartitionedRows data, List<ValidRange> bounds) {
        return data.changed((part, run) -> bounds.isEmpty()
                ? part
                : part.where(row -> ValidRange.admit(
                        bounds, part.features().values(), part.features().start(row))));
    }
}
