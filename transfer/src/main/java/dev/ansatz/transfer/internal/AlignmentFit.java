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

/**
 * One fit in one scale: finds an initial map, refines it by EM, calibrates the confidence, and composes all steps into
 * one map.
 */
final class AlignmentFit {
    private static final double LEAST_MISMATCH = 1e-10;
    private static final double RIDGE = 0.1;
    private static final double RIDGE_OF_CORRECTION = 0.01;
    /** Above this relative mismatch, a notice says that the clouds differ in shape. */
    private static final double SAME_SHAPE = 1.5;
    /** Below this agreement with the alternative maps, a notice says that the result is ambiguous. */
    private static final double LEAST_AGREEMENT = 0.75;

    /**
     * The floor of the spacing. In one or two dimensions rows lie so densely that the axes' sampling error would count
     * as a mismatch.
     */
    private static final double LEAST_SPACING = 0.005;

    private final Clouds clouds;
    private final Aligner trainer;
    private final Run run;
    private final SharedSpace space;
    private final AlignmentProblem problem;
    private final Calibrator calibrator;

    /**
     * A model, with the figures by which scales are compared.
     *
     * @param alignment the model
     * @param meanConfidence the mean confidence of the target's rows in their labels, or else in clusters of the source
     * @param misfit the mismatch over the mean spacing of both clouds
     */
    record Scored(Alignment alignment, double meanConfidence, double misfit) {}

    /**
     * The initial map of the EM refinement.
     *
     * @param maps the best map of the scores, then its alternatives
     * @param toFeatures maps the scores to the features on which the refinement regresses
     */
    private record Start(List<Matrix> maps, Matrix toFeatures) {
        Matrix map() {
            return maps.get(0);
        }
    }

    AlignmentFit(Clouds clouds, Aligner.Scale scale, Aligner trainer, Run run) {
        this.clouds = clouds;
        this.trainer = trainer;
        this.run = run;
        this.space = SharedSpace.of(clouds, scale, trainer, run);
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

    Scored fit() {
        Start start = start();
        if (trainer.algorithm() == Aligner.Algorithm.PAPER) {
            Iterations iterations = new Iterations(run, "align", PaperEm.STEPS, 0);
            Matrix map = PaperEm.run(problem, iterations, run);
            return model(
                    map, Optional.empty(), Math.max(LEAST_MISMATCH, problem.mismatch(map)), start.maps(), iterations);
        }
        double mismatch = Math.max(LEAST_MISMATCH, problem.mismatch(start.map()));
        Matrix centroids = problem.scores().times(start.map(), run);
        Matrix linearPart = problem.scores().times(start.toFeatures(), run);
        Optional<NystromCorrection> basis = trainer.kernelForm()
                ? Optional.of(NystromCorrection.features(start.map(), centroids, Seeds.stream(trainer.seed(), -2)))
                : Optional.empty();
        Matrix kernelPart = basis.map(one -> one.at(problem.scores(), run)).orElse(Matrix.of());
        int split = linearPart.columns();
        Matrix features = Matrix.of(
                linearPart.rows(),
                split + kernelPart.columns(),
                (k, j) -> j < split ? linearPart.get(k, j) : kernelPart.get(k, j - split));
        double[] ridges = IntStream.range(0, features.columns())
                .mapToDouble(j -> j < split ? RIDGE : RIDGE_OF_CORRECTION)
                .toArray();

        Iterations iterations = new Iterations(run, "refinement", EmRefinement.STEPS, 0);
        Matrix change = EmRefinement.run(problem, centroids, features, ridges, mismatch, iterations, run);
        Matrix map = Algebra.plus(
                start.map(), 1, start.toFeatures().times(Algebra.corner(change, split, problem.dimensions())));
        Matrix ofCorrection =
                change.selectRows(IntStream.range(split, change.rows()).toArray());
        return model(
                map,
                basis.map(one -> new NystromCorrection(
                        one.start(), one.landmarks(), one.sigma(), one.weights().times(ofCorrection))),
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
        if (trainer.scale() == Aligner.Scale.AUTO && space.scale() != Aligner.Scale.NONE) {
            warnings.add((space.scale() == Aligner.Scale.ROWS
                            ? "each row is scaled to length 1"
                            : "the columns are standardised")
                    + ", since the clouds then match with more confidence (option `scale=none`"
                    + " takes them as they are)");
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
        AlignmentProblem square = problem.firstCoordinates(dimensions);
        List<RotationSearch.Candidates> found = new ArrayList<>();
        for (int search = 0; search < trainer.restarts(); search++) {
            run.report("search", search, trainer.restarts());
            found.add(RotationSearch.run(square, Seeds.stream(trainer.seed(), search), run));
        }
        List<Matrix> rigid = withAlternatives(square, found).stream()
                .map(map -> Algebra.corner(map, scores, dimensions))
                .toList();
        if (trainer.affineStart()) {
            List<Matrix> affine = AffineStart.run(problem, Seeds.stream(trainer.seed(), -3), run);
            // An affine map has more freedom, so it often wins narrowly while being wrong.
            if (problem.cost(affine.get(0)) < problem.cost(rigid.get(0)) / 2) {
                return new Start(
                        affine, Algebra.scaleColumns(AffineStart.whitening(problem), j -> 1 / Math.sqrt(dimensions)));
            }
        }
        return new Start(rigid, Matrix.of(scores, scores, (i, j) -> i == j ? 1 : 0));
    }

    /** Returns the best map and its alternatives, all fitted to the same rows so that their costs compare. */
    private List<Matrix> withAlternatives(AlignmentProblem square, List<RotationSearch.Candidates> found) {
        List<Matrix> winners = square.ranked(
                found.stream().map(RotationSearch.Candidates::best).toList(), run);
        List<Matrix> others = square.ranked(
                found.stream().flatMap(one -> one.alternatives().stream()).toList(), run);
        List<Matrix> unrefined =
                AlternativeMaps.distinct(
                                square,
                                Stream.concat(winners.stream(), others.stream()).toList())
                        .stream()
                        .filter(map -> !winners.contains(map))
                        .toList();
        return AlternativeMaps.distinct(
                square,
                square.ranked(
                        Stream.concat(winners.stream(), RotationSearch.refine(square, unrefined, run).stream())
                                .toList(),
                        run));
    }

    private Scored model(
            Matrix map,
            Optional<NystromCorrection> correction,
            double mismatch,
            List<Matrix> alternatives,
            Iterations iterations) {
        double spacing = NearestDistances.spacingOfDistinct(problem.source(), problem.arithmetic());
        double ofTarget = NearestDistances.spacingOfDistinct(
                problem.scores().times(alternatives.get(0), run), problem.arithmetic());
        double relative = mismatch / Math.max(LEAST_SPACING, spacing);
        Calibrator.Reliability reliability = calibrator.assess(
                new TargetMap(false, new double[map.rows()], map, correction),
                mismatch,
                alternatives,
                AlternativeMaps.odds(problem, alternatives, Math.min(spacing, ofTarget), run),
                AlternativeMaps.plausibility(mismatch, Math.min(spacing, ofTarget)),
                trainer.algorithm() == Aligner.Algorithm.SEARCH);
        List<String> notices = noticesOfClouds();
        if (reliability.agreement() < LEAST_AGREEMENT) {
            notices.add("other maps fit about as well and put " + Math.round(100 * (1 - reliability.agreement()))
                    + " % of the rows elsewhere, so the matches may be wrong; a few known rows can settle it"
                    + " (option `pairs` or option `target-label`)");
        }
        if (relative > SAME_SHAPE) {
            notices.add("the clouds differ in shape: their mismatch is " + NumberText.rounded(relative, 2)
                    + " times the source's own spacing, where up to 1.5 is usual, so the matches"
                    + " may be wrong; try option `affine-start`, and lower option `dimensions`");
        }
        FitReport report = trainer.withScale(space.scale())
                .startReport()
                .withIterations(iterations.finish(), FitReport.Stop.CONVERGED)
                .withObjective(mismatch)
                .withNotices(notices);
        TargetMap toScores = space.toScores();
        TargetMap whole = new TargetMap(
                toScores.unitRows(),
                toScores.mean(),
                toScores.linear().times(map),
                correction.map(one -> new NystromCorrection(
                        toScores.linear().times(one.start()), one.landmarks(), one.sigma(), one.weights())));
        SourceMatcher matches = new SourceMatcher(
                space.source(),
                clouds.sourceNames(),
                clouds.sourceLabels(),
                mismatch / problem.dimensions(),
                Optional.of(reliability.calibration())
                        .filter(any -> !clouds.sourceLabels().isEmpty()));
        return new Scored(
                new AlignmentModel(clouds.target().space().names(), whole, matches, relative, report),
                reliability.meanConfidence(),
                mismatch / Math.max(LEAST_MISMATCH, (spacing + ofTarget) / 2));
    }
}
