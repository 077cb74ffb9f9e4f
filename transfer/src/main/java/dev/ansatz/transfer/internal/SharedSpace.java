package dev.ansatz.transfer.internal;

import dev.ansatz.core.DataException;
import dev.ansatz.core.Run;
import dev.ansatz.core.baseline.internal.PrincipalAxes;
import dev.ansatz.core.data.UnlabeledData;
import dev.ansatz.core.learn.FitReport;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.ClassOrder;
import dev.ansatz.core.toolkit.Seeds;
import dev.ansatz.core.toolkit.math.Arithmetic;
import dev.ansatz.core.toolkit.math.Frame;
import dev.ansatz.core.toolkit.solve.TrainingData;
import dev.ansatz.transfer.Aligner;
import dev.ansatz.transfer.Clouds;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * Both clouds in one scale and on their principal axes, each with a total variance of 1 in the first p, where p is the
 * dimension of the shared space.
 *
 * @param scale how the clouds were scaled
 * @param source all source rows, on p axes
 * @param scores all target rows, on p axes and some spare ones
 * @param toScores the map from target rows to their scores
 * @param problem the rows that a fit looks at
 */
record SharedSpace(Aligner.Scale scale, Matrix source, Matrix scores, TargetMap toScores, AlignmentProblem problem) {
    /** The EM refinement may use this many more of the target's axes than the shared space has. */
    private static final int SPARE_SCORES = 18;

    private static final int MOST_ROWS = 2000;

    static SharedSpace of(Clouds clouds, Aligner.Scale scale, Aligner trainer, Run run) {
        UnlabeledData scaledSource = CloudScaling.apply(scale, clouds.source());
        UnlabeledData scaledTarget = CloudScaling.apply(scale, clouds.target());
        int spare = trainer.algorithm() == Aligner.Algorithm.PAPER ? scaledTarget.size() : SPARE_SCORES;
        PrincipalAxes ofSource = axes(scaledSource, "source", trainer.dimensions(), run);
        PrincipalAxes ofTarget = axes(
                scaledTarget, "target", (int) Math.min(Integer.MAX_VALUE, (long) trainer.dimensions() + spare), run);
        int dimensions = Math.min(rank(ofSource), rank(ofTarget));
        Matrix source = scoring(scaledSource, ofSource, dimensions, dimensions).apply(scaledSource.features(), run);
        TargetMap ofScaled = scoring(scaledTarget, ofTarget, dimensions, Math.min(rank(ofTarget), dimensions + spare));
        Matrix scores = ofScaled.apply(scaledTarget.features(), run);

        Function<List<String>, int[]> classes = labels ->
                matchesByClass(clouds) ? ClassOrder.indices(labels, ClassOrder.of(clouds.sourceLabels())) : new int[0];
        AlignmentProblem problem = new AlignmentProblem(
                        source,
                        scores,
                        classes.apply(clouds.sourceLabels()),
                        classes.apply(clouds.targetLabels()),
                        Anchors.of(clouds, source, scores),
                        Arithmetic.forJob(2e4 * source.rows() * scores.rows()))
                .sample(MOST_ROWS, Seeds.stream(trainer.seed(), -1));
        return new SharedSpace(
                scale,
                source,
                scores,
                ofUnscaled(ofScaled, scale, clouds.target().features()),
                problem);
    }

    /** Tells whether all target rows have a label, so that only rows of one class are matched. */
    static boolean matchesByClass(Clouds clouds) {
        return !clouds.targetLabels().isEmpty() && !clouds.targetLabels().contains("");
    }

    /** Folds the scaling into a map of scaled rows. */
    private static TargetMap ofUnscaled(TargetMap map, Aligner.Scale scale, Matrix rows) {
        double[] factors = CloudScaling.columnFactors(scale, rows);
        double[] mean = new double[factors.length];
        Arrays.setAll(mean, j -> factors[j] == 0 ? rows.get(0, j) : map.mean()[j] / factors[j]);
        Matrix linear = Matrix.of(
                factors.length,
                map.linear().columns(),
                (j, axis) -> factors[j] * map.linear().get(j, axis));
        return new TargetMap(scale == Aligner.Scale.ROWS, mean, linear, Optional.empty());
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

    /**
     * Returns the map from a row to {@code count} principal scores, of which the first {@code dimensions} have a total
     * variance of 1.
     */
    private static TargetMap scoring(UnlabeledData cloud, PrincipalAxes axes, int dimensions, int count) {
        double size = Frame.of(cloud.features()).unit()
                * Math.sqrt(Arrays.stream(axes.shares(), 0, dimensions).sum());
        Matrix linear = Matrix.of(
                axes.axes().columns(), count, (feature, axis) -> axes.axes().get(axis, feature) / size);
        return new TargetMap(false, axes.mean(), linear, Optional.empty());
    }
}
