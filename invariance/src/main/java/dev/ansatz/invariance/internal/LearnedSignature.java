package dev.ansatz.invariance.internal;

import dev.ansatz.core.DataException;
import dev.ansatz.core.Run;
import dev.ansatz.core.data.FeatureSpace;
import dev.ansatz.core.learn.Explanations;
import dev.ansatz.core.learn.FitReport;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.core.toolkit.math.Arithmetic;
import dev.ansatz.core.toolkit.math.Block;
import dev.ansatz.core.toolkit.math.Frame;
import dev.ansatz.core.toolkit.math.Matrices;
import dev.ansatz.invariance.InvarianceModel;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The one implementation of {@link InvarianceModel}.
 *
 * @param featureNames the features
 * @param inputTransform the preprocessing of a row
 * @param columns a column for each weight vector, projection after projection
 * @param classes the classes
 * @param targets a row for each class
 * @param report how the fit went
 */
record LearnedSignature(
        List<String> featureNames,
        InputTransform inputTransform,
        Matrix columns,
        List<String> classes,
        Matrix targets,
        FitReport report)
        implements InvarianceModel {
    @Override
    public int projections() {
        return targets.columns();
    }

    /** Returns the weight vectors multiplied by the front end's axes, without the weight of its constant. */
    @Override
    public Matrix weights(int projection) {
        int each = columns.columns() / projections();
        Matrix axes = inputTransform.axes();
        Matrix own = Matrix.of(
                each,
                inputTransform.hasFrontEnd() ? axes.columns() : columns.rows(),
                (i, j) -> columns.get(j, Objects.checkIndex(projection, projections()) * each + i));
        return inputTransform.hasFrontEnd() ? own.times(axes.transposed()) : own;
    }

    @Override
    public Matrix transform(Matrix rows, Run run) {
        Matrices.requireUsable(rows, featureNames);
        return Moments.of(rows, inputTransform.forJob(rows.rows()), columns, projections(), new int[] {2}, run);
    }

    @Override
    public FeatureSpace outputSpace(FeatureSpace input) {
        return FeatureSpace.of(
                IntStream.rangeClosed(1, projections()).mapToObj(n -> "y" + n).toList());
    }

    @Override
    public Matrix scores(Matrix rows, Run run) {
        Block signatures = transform(rows, run).view();
        Frame.requireInReach(Arithmetic.scalar().squaredNorms(signatures), 0);
        Block targetRows = targets.view();
        return Matrix.of(
                rows.rows(),
                classes.size(),
                (row, c) -> -signatures.squaredDistance(row, targetRows, c, Arithmetic.scalar()));
    }

    @Override
    public Explanations explain(Matrix rows, Run run) {
        Matrices.requireUsable(rows, featureNames);
        return new SignatureMargins(this, rows).explain(run);
    }

    @Override
    public InvarianceModel withClass(String label, Matrix examples) {
        if (classes.contains(label) || examples.rows() == 0) {
            throw new DataException("the class " + Messages.quote(label)
                    + (examples.rows() == 0
                            ? " needs at least one example"
                            : " exists already; give the new one another name"));
        }
        double[] mean = Matrices.meanRow(transform(examples, Run.defaults()).view());
        Matrix more = Matrix.of(
                classes.size() + 1, projections(), (c, n) -> c < classes.size() ? targets.get(c, n) : mean[n]);
        return new LearnedSignature(
                featureNames,
                inputTransform,
                columns,
                Stream.concat(classes.stream(), Stream.of(label)).toList(),
                more,
                report);
    }

    @Override
    public String toString() {
        return "A signature of " + Messages.count(projections(), "projection") + " with "
                + Messages.count(columns.columns() / projections(), "weight vector") + " each, for "
                + Messages.count(classes.size(), "class");
    }
}
