package dev.ansatz.core.baseline.internal;

import dev.ansatz.core.Run;
import dev.ansatz.core.data.LabeledData;
import dev.ansatz.core.learn.FitReport;
import dev.ansatz.core.toolkit.Memory;
import dev.ansatz.core.toolkit.math.Arithmetic;
import dev.ansatz.core.toolkit.math.Block;
import dev.ansatz.core.toolkit.math.FramedRows;
import java.util.Arrays;
import java.util.stream.IntStream;

/** Linear discriminant analysis of sparse rows, which never forms their covariance. */
public final class SparseDiscriminants {
    /** The blocks with a column for each class that the solver and the model hold at once. */
    private static final int BLOCKS = 10;

    private SparseDiscriminants() {}

    /** Returns the shrinkage that adds about one row's worth of scatter in every direction. */
    public static double usualShrinkage(LabeledData data) {
        return (double) data.features().columns() / data.size();
    }

    /** Finds the same model as {@link Discriminants#fit}, by conjugate gradients. */
    public static Discriminants fit(LabeledData data, double shrinkage, FitReport report, Run run) {
        FramedRows rows = FramedRows.of(data.features().sparseView());
        int[] labels = data.classIndices();
        int[] counts = Discriminants.classSizes(data);
        Memory.require(
                "a weight for each of " + counts.length + " classes and " + rows.columns() + " features",
                (double) BLOCKS * Double.BYTES * counts.length * rows.columns());
        Block means = rows.groupMeans(labels, counts.length);
        double[] within = rows.columnSquares();
        for (int c = 0; c < counts.length; c++) {
            for (int j = 0; j < within.length; j++) {
                within[j] = Math.max(0, within[j] - counts[c] * means.get(c, j) * means.get(c, j));
            }
        }
        int degreesOfFreedom = Math.max(1, labels.length - counts.length);
        double trace = Math.max(
                Discriminants.LEAST_VARIANCE * degreesOfFreedom,
                Arrays.stream(within).sum());
        ConjugateGradients scatter = new ConjugateGradients(
                (vectors, sum) ->
                        rows.addTransposedProduct(centred(rows.times(vectors, run), labels, counts), sum, run),
                within);
        Block solution = Block.zeros(rows.columns(), counts.length);
        boolean converged = scatter.solve(
                shrinkage * trace / rows.columns(), means.transposed().copy(), solution, run);
        Block solved = solution.transposed().copy();
        Arrays.setAll(solved.values(), i -> solved.values()[i] * degreesOfFreedom);
        return Discriminants.of(
                data,
                rows.frame(),
                means,
                solved,
                report.withNotices(ConjugateGradients.notices(converged, "shrinkage")));
    }

    /** Subtracts from each row the mean of its class, in place. */
    private static Block centred(Block rows, int[] labels, int[] counts) {
        Block means = Block.zeros(counts.length, rows.columns());
        Arithmetic arithmetic = Arithmetic.scalar();
        IntStream.range(0, labels.length)
                .forEach(row -> means.addToRow(labels[row], 1.0 / counts[labels[row]], rows, row, arithmetic));
        IntStream.range(0, labels.length).forEach(row -> rows.addToRow(row, -1, means, labels[row], arithmetic));
        return rows;
    }
}
