package dev.ansatz.transfer.internal;

import dev.ansatz.core.DataException;
import dev.ansatz.core.Run;
import dev.ansatz.core.baseline.internal.PrincipalAxes;
import dev.ansatz.core.data.UnlabeledData;
import dev.ansatz.core.internal.ClassOrder;
import dev.ansatz.core.internal.Seeds;
import dev.ansatz.core.internal.Words;
import dev.ansatz.core.internal.arithmetic.Arithmetic;
import dev.ansatz.core.internal.arithmetic.Block;
import dev.ansatz.core.internal.numeric.Frame;
import dev.ansatz.core.internal.numeric.Matrices;
import dev.ansatz.core.internal.solve.Iterations;
import dev.ansatz.core.internal.solve.TrainingData;
import dev.ansatz.core.learn.FitReport;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.transfer.Aligner;
import dev.ansatz.transfer.Alignment;
import dev.ansatz.transfer.Clouds;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;

/** One fit: it prepares both clouds, chooses a start, polishes it, and folds all steps into one map. */
public final class Aligning {
    /** The polish may use this many more of the target's axes than the shared space has. */
    private static final int SPARE_SCORES = 18;

    private static final int MOST_ROWS = 2000;
    private static final double LEAST_MISMATCH = 1e-10;
    private static final double RIDGE = 0.1;
    private static final double RIDGE_OF_BEND = 0.01;
    private static final double ALIKE = 1.5;

    /** In one or two dimensions rows lie so densely that the axes' sampling error would count as a mismatch. */
    private static final double LEAST_SPACING = 0.005;

    private final Clouds clouds;
    private final AlignerSettings settings;
    private final Run run;
    private final Matrix source;
    private final double[] targetMean;
    private final Matrix toScores;
    private final Problem problem;
    private final List<String> warnings = new ArrayList<>();

    /** A map of the scores, with the features that the polish may change it by, as a function of the scores. */
    private record Start(Matrix map, Matrix toFeatures) {}

    /** Puts both clouds on their principal axes, each with a total variance of 1 in the first p. */
    public Aligning(Clouds clouds, AlignerSettings settings, Run run) {
        run.checkCancelled();
        boolean helped = !clouds.pairs().isEmpty()
                || !clouds.targetLabels().isEmpty()
                || settings.affineStart()
                || settings.kernelForm();
        if (helped && settings.algorithm() == Aligner.Algorithm.PAPER) {
            throw new DataException("the paper's algorithm takes no pairs, target labels, affine start or kernel form;"
                    + " leave those out");
        }
        this.clouds = clouds;
        this.settings = settings;
        this.run = run;
        PrincipalAxes ofSource = axes(clouds.source(), "source", settings.dimensions(), run);
        int spare = settings.algorithm() == Aligner.Algorithm.PAPER
                ? clouds.target().size()
                : SPARE_SCORES;
        PrincipalAxes ofTarget = axes(
                clouds.target(),
                "target",
                (int) Math.min(Integer.MAX_VALUE, (long) settings.dimensions() + spare),
                run);
        int dimensions = Math.min(rank(ofSource), rank(ofTarget));
        this.targetMean = ofTarget.mean();
        this.toScores = scoring(clouds.target(), ofTarget, dimensions, Math.min(rank(ofTarget), dimensions + spare));
        this.source = new TargetMap(
                        ofSource.mean(), scoring(clouds.source(), ofSource, dimensions, dimensions), Optional.empty())
                .apply(clouds.source().features(), 0, run);
        Matrix scores = new TargetMap(targetMean, toScores, Optional.empty())
                .apply(clouds.target().features(), 0, run);

        boolean byClass =
                !clouds.targetLabels().isEmpty() && !clouds.targetLabels().contains("");
        warnOfOutlier(source, clouds.source(), "source");
        warnOfOutlier(scores, clouds.target(), "target");
        List<String> absent = ClassOrder.of(clouds.sourceLabels()).stream()
                .filter(label -> byClass && !clouds.targetLabels().contains(label))
                .toList();
        if (!absent.isEmpty()) {
            warnings.add("the target has no row of " + Words.list(absent)
                    + ", which shifts its cloud against the source's; leave those classes out of the source");
        }
        Function<List<String>, int[]> classes =
                labels -> byClass ? ClassOrder.indices(labels, ClassOrder.of(clouds.sourceLabels())) : new int[0];
        Arithmetic arithmetic = Arithmetic.forJob(2e4 * source.rows() * scores.rows());
        this.problem = new Problem(
                        source,
                        scores,
                        classes.apply(clouds.sourceLabels()),
                        classes.apply(clouds.targetLabels()),
                        Hints.of(clouds, source, scores),
                        arithmetic)
                .sample(MOST_ROWS, Seeds.stream(settings.seed(), -1));
    }

    /** Returns the model. */
    public Alignment fit() {
        if (settings.algorithm() == Aligner.Algorithm.PAPER) {
            Iterations iterations = new Iterations(run, "align", PaperEm.STEPS, 0);
            Matrix map = PaperEm.run(problem, iterations, run);
            return model(map, Optional.empty(), Math.max(LEAST_MISMATCH, problem.mismatch(map)), iterations);
        }
        Start start = start();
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
                iterations);
    }

    private void warnOfOutlier(Matrix scores, UnlabeledData cloud, String side) {
        double[] squares = Arithmetic.scalar().squaredNorms(Matrices.view(scores));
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
        List<Matrix> found = new ArrayList<>();
        for (int search = 0; search < settings.searches(); search++) {
            run.report("search", search, settings.searches());
            found.add(Search.run(square, Seeds.stream(settings.seed(), search), run));
        }
        Matrix rigid = Algebra.corner(square.best(found, 1, run).get(0), scores, dimensions);
        if (settings.affineStart()) {
            Matrix affine = AffineStart.run(problem, Seeds.stream(settings.seed(), -3), run);
            // With its greater freedom it often wins narrowly, and is then wrong.
            if (problem.cost(affine) < problem.cost(rigid) / 2) {
                return new Start(
                        affine, Algebra.stretched(AffineStart.whitening(problem), j -> 1 / Math.sqrt(dimensions)));
            }
        }
        return new Start(rigid, Matrix.of(scores, scores, (i, j) -> i == j ? 1 : 0));
    }

    private Alignment model(Matrix map, Optional<Bend> bend, double mismatch, Iterations iterations) {
        // Repeated rows would make the source seem denser than it is.
        Matrix different = Matrix.of(IntStream.range(0, problem.source().rows())
                .mapToObj(problem.source()::selectRows)
                .distinct()
                .map(row -> row.row(0))
                .toArray(double[][]::new));
        double relative = mismatch / Math.max(LEAST_SPACING, Nearest.spacing(different, problem.arithmetic()));
        List<String> notices = new ArrayList<>(warnings);
        if (relative > ALIKE) {
            notices.add("the clouds differ in shape: their mismatch is " + Words.rounded(relative, 2)
                    + " times the source's own spacing, where up to 1.5 is usual, so the matches"
                    + " may be wrong; try another --scale, or --affine-start with few --dimensions");
        }
        FitReport report = settings.startReport()
                .withIterations(iterations.finish(), FitReport.Stop.CONVERGED)
                .withObjective(mismatch)
                .withNotices(notices);
        Matrix shown = problem.scores()
                .selectRows(Seeds.sample(problem.scores().rows(), AlignmentModel.MOST_SHOWN, Seeds.stream(0, 0)));
        Matrix after = new TargetMap(new double[shown.columns()], map, bend).apply(shown, 0, run);
        int axes = Math.min(2, problem.dimensions());
        TargetMap whole = new TargetMap(
                targetMean,
                toScores.times(map),
                bend.map(one -> new Bend(toScores.times(one.start()), one.landmarks(), one.sigma(), one.weights())));
        Matches matches =
                new Matches(source, clouds.sourceNames(), clouds.sourceLabels(), mismatch / problem.dimensions());
        return new AlignmentModel(
                clouds.target().space().names(),
                whole,
                matches,
                relative,
                Algebra.corner(shown, shown.rows(), axes),
                Algebra.corner(after, after.rows(), axes),
                report);
    }

    private static PrincipalAxes axes(UnlabeledData cloud, String side, int count, Run run) {
        try {
            TrainingData.requireRows(cloud.features());
            return PrincipalAxes.fit(cloud, count, FitReport.notFitted(), run);
        } catch (DataException unusable) {
            throw new DataException("in the " + side + ", " + unusable.getMessage(), unusable);
        }
    }

    private static int rank(PrincipalAxes axes) {
        return (int) Arrays.stream(axes.shares())
                .filter(share -> share > 1e-10 * axes.shares()[0])
                .count();
    }

    /** Returns what turns a centred row into this many scores, of which the first have a total variance of 1. */
    private static Matrix scoring(UnlabeledData cloud, PrincipalAxes axes, int dimensions, int count) {
        double size = Frame.of(cloud.features()).unit()
                * Math.sqrt(Arrays.stream(axes.shares(), 0, dimensions).sum());
        return Matrix.of(
                axes.axes().columns(), count, (feature, axis) -> axes.axes().get(axis, feature) / size);
    }
}
