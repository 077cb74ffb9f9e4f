package dev.ansatz.lvq.internal;

import dev.ansatz.core.Run;
import dev.ansatz.core.data.LabeledData;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.Seeds;
import dev.ansatz.core.toolkit.math.Arithmetic;
import dev.ansatz.core.toolkit.math.Block;
import dev.ansatz.core.toolkit.math.Frame;
import dev.ansatz.core.toolkit.math.FramedRows;
import dev.ansatz.core.toolkit.math.LeadingDirections;
import dev.ansatz.core.toolkit.math.Matrices;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A summary of the training data, against which the prototypes are plotted. It holds no rows.
 *
 * @param mean the mean row
 * @param classMeans the mean row of each class
 * @param directions two leading directions (one, for one feature): Λ's if a metric was learned, else the data's own
 * @param spreads for each class, the standard deviations along the two directions, and their correlation
 */
record DataSummary(double[] mean, Matrix classMeans, Matrix directions, Matrix spreads) {
    private static final int POINTS = 600;
    private static final int FEWEST_POINTS_PER_CLASS = 20;
    private static final int FEWEST_FOR_A_SPREAD = 5;
    private static final int OUTLINE_POINTS = 61;

    /** Summarises the training rows, or a sample of them. The class means are those of all rows. */
    static DataSummary of(LabeledData data, Matrix classMeans, Frame frame, PrototypeScorer model, Run run) {
        Matrix rows = data.features();
        List<int[]> members = data.rowsByClass();
        int perClass = Math.max(FEWEST_POINTS_PER_CLASS, POINTS / members.size());
        int[] sampled = members.stream()
                .flatMapToInt(chosen -> Arrays.stream(Seeds.sample(chosen.length, perClass, Seeds.stream(0, 0)))
                        .map(i -> chosen[i]))
                .toArray();
        Matrix chosenRows = rows.selectRows(sampled);
        // Single sparse rows point every way, so the class means give their leading directions.
        Block sample = frame.enter(rows.isSparse() ? classMeans.view() : chosenRows.view());

        Block directions = rows.columns() <= 2
                ? Matrix.of(rows.columns(), rows.columns(), (i, j) -> i == j ? 1 : 0)
                        .view()
                : leadingDirections(model, sample, rows.isSparse());
        Block along = rows.isSparse()
                ? new FramedRows(chosenRows.sparseView(), frame)
                        .times(directions.transposed().copy(), run)
                : Arithmetic.scalar().product(sample, directions.transposed());
        Matrix points = Matrix.of(along.rows(), along.columns(), (i, j) -> frame.unit() * along.get(i, j));
        int[] labels = data.classIndices();
        int[] pointClasses = Arrays.stream(sampled).map(row -> labels[row]).toArray();
        return new DataSummary(
                frame.origin(), classMeans, Matrix.wrap(directions), spreadsOf(points, pointClasses, members.size()));
    }

    /**
     * Returns each class's standard deviations and correlation along the directions. A class of very few rows gets
     * zeros, since its statistics would reveal those rows.
     */
    static Matrix spreadsOf(Matrix points, int[] pointClasses, int classes) {
        double[][] spreads = new double[classes][3];
        for (int c = 0; c < classes; c++) {
            int label = c;
            int[] members = IntStream.range(0, pointClasses.length)
                    .filter(i -> pointClasses[i] == label)
                    .toArray();
            if (members.length >= FEWEST_FOR_A_SPREAD) {
                Matrix ofClass = points.selectRows(members);
                Frame frame = Frame.of(ofClass);
                Block centred = frame.enter(ofClass.view());
                Block scatter = Arithmetic.scalar().product(centred.transposed(), centred);
                for (int axis = 0; axis < points.columns(); axis++) {
                    spreads[c][axis] = frame.unit() * Math.sqrt(scatter.get(axis, axis) / members.length);
                }
                double product = points.columns() == 2 ? Math.sqrt(scatter.get(0, 0) * scatter.get(1, 1)) : 0;
                spreads[c][2] = product > 0 ? scatter.get(0, 1) / product : 0;
            }
        }
        return Matrix.of(spreads);
    }

    /** Returns the coordinates of the ellipse two standard deviations around a class's mean. */
    Matrix outline(int label) {
        double[] centre = place(classMeans.selectRows(label)).row(0);
        double lag = Math.acos(Math.max(-1, Math.min(1, spreads.get(label, 2))));
        return Matrix.of(OUTLINE_POINTS, centre.length, (i, axis) -> {
            double angle = 2 * Math.PI * i / (OUTLINE_POINTS - 1);
            return centre[axis] + 2 * spreads.get(label, axis) * Math.cos(angle - axis * lag);
        });
    }

    /** Projects rows onto the directions. A missing value counts as the mean. */
    Matrix place(Matrix rows) {
        if (rows.isSparse() && !Matrices.hasMissing(rows)) {
            return Matrices.centredTimes(
                    rows, mean, directions.transposed(), Run.defaults().withThreads(1));
        }
        Matrix centred = Matrix.of(
                rows.rows(), mean.length, (row, j) -> Double.isNaN(rows.get(row, j)) ? 0 : rows.get(row, j) - mean[j]);
        return Matrix.wrap(
                Arithmetic.scalar().product(centred.view(), directions.view().transposed()));
    }

    private static Block leadingDirections(PrototypeScorer model, Block sample, boolean wide) {
        if (model.metric() instanceof Metric.Diagonal diagonal) {
            int[] leading = RelevanceFigures.largest(
                    Arrays.stream(diagonal.factors()).map(Math::abs).toArray(), 2);
            return Matrix.of(2, sample.columns(), (i, j) -> leading[i] == j ? 1 : 0)
                    .view();
        }
        Block rows = Relevances.root(model).map(Matrix::view).orElse(sample);
        if (!wide) {
            return LeadingDirections.of(rows, 2);
        }
        // A few long rows are quicker to decompose within their span. Two axes make sure that it holds a plane.
        Block axes = Matrix.of(2, rows.columns(), (i, j) -> i == j ? 1 : 0).view();
        SpanCoordinates span = new SpanCoordinates(DataSpan.basis(rows, axes));
        return Block.of(span.leave(LeadingDirections.of(span.enter(rows), 2).values()), 0, 2, rows.columns());
    }
}
