package dev.ansatz.transfer.internal;

import dev.ansatz.core.Run;
import dev.ansatz.core.data.UnlabeledData;
import dev.ansatz.core.learn.FitReport;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.ClassOrder;
import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.core.toolkit.NumberText;
import dev.ansatz.core.toolkit.Seeds;
import dev.ansatz.core.toolkit.math.Arithmetic;
import dev.ansatz.core.toolkit.math.Block;
import dev.ansatz.core.toolkit.solve.Iterations;
import dev.ansatz.transfer.Aligner;
import dev.ansatz.transfer.Alignment;
import dev.ansatz.transfer.Clouds;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** One fit in one scale: it chooses a start, polishes it, calibrates it, and folds all steps into one map. */
final class Aligning {
    private static final double LEAST_MISMATCH = 1e-10;
    private static final double RIDGE = 0.1;
    private static final double RIDGE_OF_BEND = 0.01;
    private static final double ALIKE = 1.5;
    private static final double AGREED = 0.75;

    /** In one or two dimensions rows lie so densely that the axes' sampling error would count as a mismatch. */
    private static final double LEAST_SPACING = 0.005;

    private final Clouds clouds;
    private final AlignerSettings settings;
    private final Run run;
    private final SharedSpace space;
    private final Problem problem;
    private final Calibrator calibrator;

    /**
     * A model, with what compares between scales.
     *
     * @param alignment the model
     * @param meanConfidence that of the target's rows in their labels, or else in clusters of the source
     * @param misfit the mismatch over the mean spacing of both clouds
     */
    record Result(Alignment alignment, double meanConfidence, double misfit) {}

    /**
     * Where the polish starts.
     *
     * @param maps the best map of the scores, then its rivals
     * @param toFeatures what turns the scores into the features that the polish may change the map by
     */
    private record Start(List<Matrix> maps, Matrix toFeatures) {
        Matrix map() {
            return maps.get(0);
        }
    }

    Aligning(Clouds clouds, Aligner.Scale scale, AlignerSettings settings, Run run) {
        this.clouds = clouds;
        this.settings = settings;
        this.run = run;
        this.space = SharedSpace.of(clouds, scale, settings, run);
        this.problem = space.problem();
        this.calibrator = new Calibrator(space, clouds, run);
    }

    /** Returns about the mean confidence that a perfect map would have. */
    double bestPossibleConfidence() {
        return calibrator.heldOutConfidence();
    }

    int dimensions() {
        return problem.dimensions();
    }

    Result fit() {
        Start start = start();
        if (settings.algorithm() == Aligner.Algorithm.PAPER) {
            Iterations iterations = new Iterations(run, "align", PaperEm.STEPS, 0);
            Matrix map = PaperEm.run(problem, iterations, run);
            return model(
                    map, Optional.empty(), Math.max(LEAST_MISMATCH, problem.mismatch(map)), start.maps(), iterations);
        }
        double mismatch = Math.max(LEAST_MISMATCH, problem.mismatch(start.map()));
        Matrix centroids = problem.scores().times(start.map(), run);
        Matrix straight = problem.scores().times(start.toFeatures(), run);
        Optional<Bend> basis = settings.kernelForm()
                ? Optional.of(Bend.features(start.map(), centroids, Seeds.stream(settings.seed(), -2)))
                : Optional.empty();
        Matrix bent = basis.map(one -> one.at(problem.scores(), run)).orElse(Matrix.of());
        int split = straight.columns();
        Matrix features = Matrix.of(
                straight.rows(),
                split + bent.columns(),
                (k, j) -> j < split ? straight.get(k, j) : bent.get(k, j - split));
        double[] ridges = IntStream.range(0, features.columns())
                .mapToDouble(j -> j < split ? RIDGE : RIDGE_OF_BEND)
                .toArray();

        Iterations iterations = new Iterations(run, "polish", Polish.STEPS, 0);
        Matrix change = Polish.run(problem, centroids, features, ridges, mismatch, iterations, run);
        Matrix map = Algebra.plus(
                start.map(), 1, start.toFeatures().times(Algebra.corner(change, split, problem.dimensions())));
        Matrix ofBend = change.selectRows(IntStream.range(split, change.rows()).toArray());
        return model(
                map,
                basis.map(one -> new Bend(
                        one.start(), one.landmarks(), one.sigma(), one.weights().times(ofBend))),
                mismatch,
                start.maps(),
                iterations);
    }

    private List<String> noticesOfClouds() {
        List<String> warnings = new ArrayList<>();
        warnOfOutlier(space.source(), clouds.source(), "source", warnings);
        warnOfOutlier(space.scores(), clouds.target(), "target", warnings);
        List<String> absent = ClassOrder.of(clouds.sourceLabels()).stream()
                .filter(label -> SharedSpace.matchesByClass(clouds)
                        && !clouds.targetLabels().contains(label))
                .toList();
        if (!absent.isEmpty()) {
            warnings.add("the target has no row of " + Messages.list(absent)
                    + ", which shifts its cloud against the source's; leave those classes out of the source");
        }
        if (settings.scale() == Aligner.Scale.AUTO && space.scale() != Aligner.Scale.NONE) {
            warnings.add((space.scale() == Aligner.Scale.ROWS
                            ? "each row is scaled to length 1"
                            : "the columns are standardised")
                    + ", since the clouds then match with more confidence (--scale none takes them as they are)");
        }
        return warnings;
    }

    private static void warnOfOutlier(Matrix scores, UnlabeledData cloud, String side, List<String> warnings) {
        double[] squares = Arithmetic.scalar().squaredNorms(scores.view());
        int farthest = Block.of(squares, 0, 1, squares.length).largestIn(0);
        double share = squares[farthest] / Arrays.stream(squares).sum();
        if (share > Math.max(0.2, 10.0 / squares.length)) {
            warnings.add("in the " + side + ", " + cloud.rowName(farthest) + " alone holds " + Math.round(100 * share)
                    + " % of the variance and so sets the axes; correct or remove it");
        }
    }

    private Start start() {
        int dimensions = problem.dimensions();
        int scores = problem.scores().columns();
        Problem square = problem.firstCoordinates(dimensions);
        List<Search.Found> found = new ArrayList<>();
        for (int search = 0; search < settings.searches(); search++) {
            run.report("search", search, settings.searches());
            found.add(Search.run(square, Seeds.stream(settings.seed(), search), run));
        }
        List<Matrix> rigid = withRivals(square, found).stream()
                .map(map -> Algebra.corner(map, scores, dimensions))
                .toList();
        if (settings.affineStart()) {
            List<Matrix> affine = AffineStart.run(problem, Seeds.stream(settings.seed(), -3), run);
            // With its greater freedom it often wins narrowly, and is then wrong.
            if (problem.cost(affine.get(0)) < problem.cost(rigid.get(0)) / 2) {
                return new Start(
                        affine, Algebra.stretched(AffineStart.whitening(problem), j -> 1 / Math.sqrt(dimensions)));
            }
        }
        return new Start(rigid, Matrix.of(scores, scores, (i, j) -> i == j ? 1 : 0));
    }

    /** Returns the best map and its rivals, all fitted to the same rows so that their costs compare. */
    private List<Matrix> withRivals(Problem square, List<Search.Found> found) {
        List<Matrix> winners =
                square.ranked(found.stream().map(Search.Found::best).toList(), run);
        List<Matrix> others = square.ranked(
                found.stream().flatMap(one -> one.rivals().stream()).toList(), run);
        List<Matrix> unrefined =
                Rivals.distinct(
                                square,
                                Stream.concat(winners.stream(), others.stream()).toList())
                        .stream()
                        .filter(map -> !winners.contains(map))
                        .toList();
        return Rivals.distinct(
                square,
                square.ranked(
                        Stream.concat(winners.stream(), Search.refine(square, unrefined, run).stream())
                                .toList(),
                        run));
    }

    private Result model(Matrix map, Optional<Bend> bend, double mismatch, List<Matrix> rivals, Iterations iterations) {
        double spacing = Nearest.spacingOfDistinct(problem.source(), problem.arithmetic());
        double ofTarget = Nearest.spacingOfDistinct(problem.scores().times(rivals.get(0), run), problem.arithmetic());
        double relative = mismatch / Math.max(LEAST_SPACING, spacing);
        Calibrator.Verdict verdict = calibrator.judge(
                new TargetMap(false, new double[map.rows()], map, bend),
                mismatch,
                rivals,
                Rivals.odds(problem, rivals, Math.min(spacing, ofTarget), run),
                Rivals.plausibility(mismatch, Math.min(spacing, ofTarget)),
                settings.algorithm() == Aligner.Algorithm.SEARCH);
        List<String> notices = noticesOfClouds();
        if (verdict.agreement() < AGREED) {
            notices.add("other maps fit about as well and put " + Math.round(100 * (1 - verdict.agreement()))
                    + " % of the rows elsewhere, so the matches may be wrong; a few known rows can settle it"
                    + " (--pairs or --target-label)");
        }
        if (relative > ALIKE) {
            notices.add("the clouds differ in shape: their mismatch is " + NumberText.rounded(relative, 2)
                    + " times the source's own spacing, where up to 1.5 is usual, so the matches"
                    + " may be wrong; try --affine-start with few --dimensions");
        }
        FitReport report = settings.startReport(space.scale())
                .withIterations(iterations.finish(), FitReport.Stop.CONVERGED)
                .withObjective(mismatch)
                .withNotices(notices);
        TargetMap toScores = space.toScores();
        TargetMap whole = new TargetMap(
                toScores.unitRows(),
                toScores.mean(),
                toScores.linear().times(map),
                bend.map(one ->
                        new Bend(toScores.linear().times(one.start()), one.landmarks(), one.sigma(), one.weights())));
        Matches matches = new Matches(
                space.source(),
                clouds.sourceNames(),
                clouds.sourceLabels(),
                mismatch / problem.dimensions(),
                Optional.of(verdict.calibration())
                        .filter(any -> !clouds.sourceLabels().isEmpty()));
        return new Result(
                new AlignmentModel(clouds.target().space().names(), whole, matches, relative, report),
                verdict.meanConfidence(),
                mismatch / Math.max(LEAST_MISMATCH, (spacing + ofTarget) / 2));
    }
}
