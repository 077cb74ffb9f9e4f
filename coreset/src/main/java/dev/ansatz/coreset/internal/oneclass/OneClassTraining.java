package dev.ansatz.coreset.internal.oneclass;

import dev.ansatz.core.DataException;
import dev.ansatz.core.Run;
import dev.ansatz.core.data.UnlabeledData;
import dev.ansatz.core.internal.Seeds;
import dev.ansatz.core.internal.Statistics;
import dev.ansatz.core.internal.Words;
import dev.ansatz.core.internal.arithmetic.Block;
import dev.ansatz.core.internal.numeric.Matrices;
import dev.ansatz.core.internal.numeric.MedianDistance;
import dev.ansatz.core.internal.solve.TrainingData;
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
    private final UnlabeledData valid;
    private final int[] trustedRows;
    private final UnlabeledData trusted;
    private final double sigma;

    /** A boundary with how it was found, and the scores of all valid rows. */
    private record Solution(Boundary boundary, FitReport report, double[] scores) {}

    /** Checks the data and the knowledge, and chooses σ and the rows to learn from. */
    public OneClassTraining(UnlabeledData data, OneClassSettings settings, Run run) {
        run.checkCancelled();
        TrainingData.requireRows(data.features());
        settings.knowledge.requireConsistent(data.space());
        this.settings = settings;
        this.run = run;
        this.bounds = settings.knowledge.ranges().stream()
                .map(range -> Bound.of(range, data.space()))
                .toList();
        this.valid = bounds.isEmpty() ? data : withinBounds(data, bounds);
        if (valid.size() < data.size()) {
            notices.add(
                    "left out " + Words.count(data.size() - valid.size(), "training row") + " outside a valid range");
        }
        this.sigma =
                settings.sigma.orElseGet(() -> MedianDistance.of(valid.features(), Seeds.stream(settings.seed, 0)));
        if (!Double.isFinite(1 / sigma)) {
            throw new DataException("sigma is too small to compute with; multiply the data by a constant");
        }
        this.trustedRows = settings.nu == 0
                ? new int[0]
                : Trimming.keep(valid.features(), settings.nu, sigma, Seeds.stream(settings.seed, 1), run);
        this.trusted = settings.nu == 0 ? valid : valid.selectRows(trustedRows);
    }

    /** Returns the model. */
    public OneClassModel fit(FitReport started) {
        Solution unaided = solve(List.of(), started);
        int[] outerRows = unaided.boundary().normality().terms().stream()
                .mapToInt(Term::row)
                .toArray();
        List<Term> knots = Knots.of(settings.knowledge, trusted, outerRows, sigma, Seeds.stream(settings.seed, 2));
        Solution solution = knots.isEmpty() ? unaided : solve(knots, started);
        Optional<Boundary> plain = knots.isEmpty() ? Optional.empty() : Optional.of(unaided.boundary());

        Expansion g = solution.boundary().normality();
        List<String> rowNames = Arrays.stream(g.indices(false))
                .mapToObj(term -> trusted.rowName(g.terms().get(term).row()))
                .toList();
        if (rowNames.size() > Math.max(50, trusted.size() / 2)) {
            notices.add("the model holds " + rowNames.size() + " of the " + trusted.size()
                    + " rows, so it may flag most new ones; a larger --sigma or --c makes it smaller");
        }
        IntStream withKnowledge = IntStream.concat(
                knots.stream().mapToInt(Term::feature), bounds.stream().mapToInt(Bound::feature));
        Exhibit exhibit = Exhibit.of(valid.features(), withKnowledge, solution.scores(), rowNames, plain);
        return new Detector(
                valid.space().names(),
                solution.boundary(),
                bounds,
                exhibit,
                solution.report().withNotices(notices));
    }

    private Solution solve(List<Term> knots, FitReport started) {
        CoreSet coreSet = new CoreSet(settings, sigma, knots, started.method(), run);
        FitReport report =
                coreSet.grow(trusted.features(), Seeds.stream(settings.seed, 3).nextInt(trusted.size()), started);
        Boundary boundary = new Boundary(coreSet.expansion(), coreSet.rho(), 0);
        double[] scores = boundary.scores(valid.features(), run);
        double threshold = Statistics.ranked(scores, scores.length - 1 - (int) (settings.nu * scores.length));
        if (settings.nu > 0) {
            // With few columns g dips between the rows, so a quantile alone would flag some in the very middle.
            threshold = Math.max(
                    threshold,
                    Arrays.stream(trustedRows)
                            .mapToDouble(row -> scores[row])
                            .max()
                            .orElseThrow());
        }
        if (!knots.isEmpty()) {
            // Knots hold only to ε·ρ, so the promised region can sag a little below the lowest row.
            threshold += settings.epsilon * Math.abs(1 - threshold);
        }
        return new Solution(boundary.withThreshold(threshold + ROUNDING * Math.abs(1 - threshold)), report, scores);
    }

    private static UnlabeledData withinBounds(UnlabeledData data, List<Bound> bounds) {
        Block rows = Matrices.view(data.features());
        int[] admitted = IntStream.range(0, data.size())
                .filter(row -> Bound.admit(bounds, rows.values(), rows.start(row)))
                .toArray();
        if (admitted.length == 0) {
            throw new DataException("no training row is within the valid ranges; give them in the file's units");
        }
        return data.selectRows(admitted);
    }
}
