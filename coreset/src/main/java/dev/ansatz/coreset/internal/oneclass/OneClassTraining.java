package dev.ansatz.coreset.internal.oneclass;

import dev.ansatz.core.DataException;
import dev.ansatz.core.Run;
import dev.ansatz.core.internal.Partitions;
import dev.ansatz.core.internal.Seeds;
import dev.ansatz.core.internal.Words;
import dev.ansatz.core.internal.numeric.Matrices;
import dev.ansatz.core.internal.numeric.MedianDistance;
import dev.ansatz.core.internal.parts.PartedRows;
import dev.ansatz.core.internal.parts.RowPart;
import dev.ansatz.core.learn.FitReport;
import dev.ansatz.coreset.OneClassModel;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** One fit: it sets rows aside, solves with and without the knowledge, and places the threshold. */
public final class OneClassTraining {
    /** Scores of one row differ by less than this between the two arithmetic paths, and between batches. */
    private static final double ROUNDING = 1e-8;

    private final OneClassSettings settings;
    private final Run run;
    private final List<String> notices = new ArrayList<>();
    private final List<Bound> bounds;
    private final PartedRows valid;
    private final int size;
    private final RowPart validSample;
    private final PartedRows trusted;
    private final RowPart trustedSample;
    private final double sigma;

    /** A boundary with how it was found, and the scores of all valid rows. */
    private record Solution(Boundary boundary, FitReport report, Partitions<double[]> scores) {}

    /** Checks the knowledge, and chooses σ and the rows to learn from. */
    public OneClassTraining(PartedRows data, OneClassSettings settings, Run run) {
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
            notices.add("left out " + Words.count(outside, "training row") + " outside a valid range");
        }
        this.validSample = valid.sample();
        this.sigma = settings.sigma.orElseGet(
                () -> MedianDistance.of(Matrices.freeze(validSample.features()), Seeds.stream(settings.seed, 0)));
        if (!Double.isFinite(1 / sigma)) {
            throw new DataException("sigma is too small to compute with; multiply the data by a constant");
        }
        this.trusted = settings.nu == 0
                ? valid
                : Trimming.keep(valid, validSample, settings.nu, sigma, Seeds.stream(settings.seed, 1));
        this.trustedSample = settings.nu == 0 ? validSample : trusted.sample();
    }

    /** Returns the model. */
    public OneClassModel fit(FitReport started) {
        Solution unaided = solve(List.of(), started);
        List<double[]> outerRows =
                unaided.boundary().normality().terms().stream().map(Term::point).toList();
        List<Term> knots = Knots.of(
                settings.knowledge,
                Matrices.freeze(trustedSample.features()),
                trusted.space(),
                outerRows,
                sigma,
                Seeds.stream(settings.seed, 2));
        Solution solution = knots.isEmpty() ? unaided : solve(knots, started);
        Optional<Boundary> plain = knots.isEmpty() ? Optional.empty() : Optional.of(unaided.boundary());

        Expansion g = solution.boundary().normality();
        List<String> rowNames = Arrays.stream(g.indices(false))
                .mapToObj(term -> trusted.rowNames().apply(g.terms().get(term).row()))
                .toList();
        if (rowNames.size() > Math.max(50, trusted.size() / 2)) {
            notices.add("the model holds " + rowNames.size() + " of the " + trusted.size()
                    + " rows, so it may flag most new ones; a larger --sigma or --c makes it smaller");
        }
        IntStream withKnowledge = IntStream.concat(
                knots.stream().mapToInt(Term::feature), bounds.stream().mapToInt(Bound::feature));
        double[] thresholds = Exhibit.SHARES.stream()
                .mapToDouble(share -> flagging(share, solution.scores()))
                .toArray();
        Exhibit exhibit =
                Exhibit.of(Matrices.freeze(validSample.features()), withKnowledge, thresholds, rowNames, plain);
        return new Detector(
                valid.space().names(),
                solution.boundary(),
                bounds,
                exhibit,
                solution.report().withNotices(notices));
    }

    private Solution solve(List<Term> knots, FitReport started) {
        CoreSet coreSet = new CoreSet(settings, sigma, knots, started.method(), run);
        FitReport report = coreSet.grow(
                trusted.parts(), trustedSample, Seeds.stream(settings.seed, 3).nextInt(trustedSample.size()), started);
        Boundary boundary = new Boundary(coreSet.expansion(), coreSet.rho(), 0);
        Partitions<double[]> scores = scores(valid, boundary).kept();
        double threshold = flagging(settings.nu, scores);
        if (settings.nu > 0) {
            // With few columns g dips between the rows, so a quantile alone would flag some in the very middle.
            double highestTrusted = scores(trusted, boundary)
                    .reduce(part -> Arrays.stream(part).max().orElse(Double.NEGATIVE_INFINITY), Math::max);
            threshold = Math.max(threshold, highestTrusted);
        }
        if (!knots.isEmpty()) {
            // Knots hold only to ε·ρ, so the promised region can sag a little below the lowest row.
            threshold += settings.epsilon * Math.abs(1 - threshold);
        }
        return new Solution(boundary.withThreshold(threshold + ROUNDING * Math.abs(1 - threshold)), report, scores);
    }

    /** Returns the threshold above which a share of the valid rows lies. */
    private double flagging(double share, Partitions<double[]> scores) {
        return Ranks.of(scores, size, size - 1 - (int) (share * size));
    }

    private static Partitions<double[]> scores(PartedRows rows, Boundary boundary) {
        return rows.parts().flatMap((part, run) -> List.of(boundary.scores(Matrices.freeze(part.features()), run)));
    }

    private static PartedRows withinBounds(PartedRows data, List<Bound> bounds) {
        return data.changed((part, run) -> bounds.isEmpty()
                ? part
                : part.where(row -> Bound.admit(
                        bounds, part.features().values(), part.features().start(row))));
    }
}
