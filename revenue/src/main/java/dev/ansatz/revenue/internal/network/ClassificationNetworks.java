package dev.ansatz.revenue.internal.network;

import dev.ansatz.core.Run;
import dev.ansatz.core.learn.Explanations;
import dev.ansatz.core.learn.FitReport;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.Span;
import dev.ansatz.core.toolkit.math.Arithmetic;
import dev.ansatz.core.toolkit.math.Block;
import dev.ansatz.core.toolkit.math.Matrices;
import dev.ansatz.revenue.NetworkClassifier;
import java.util.List;
import java.util.Optional;

/** Scores each class by the mean of the networks' softmax outputs. */
public record ClassificationNetworks(
        List<String> featureNames,
        List<String> classes,
        InputScaler scaler,
        NetworkEnsemble ensemble,
        DeepLift deepLift,
        FitReport report)
        implements NetworkClassifier {
    /** Makes the classifier, which explains by the same networks. */
    public ClassificationNetworks(
            List<String> featureNames,
            List<String> classes,
            InputScaler scaler,
            NetworkEnsemble ensemble,
            FitReport report) {
        this(featureNames, classes, scaler, ensemble, new DeepLift(ensemble), report);
    }

    @Override
    public Matrix scores(Matrix rows, Run run) {
        Matrices.requireUsable(rows, featureNames);
        return Matrix.wrap(ensemble.mean(scaler.apply(rows), Arithmetic.scalar()::softmax, run));
    }

    @Override
    public Explanations explain(Matrix rows, Run run) {
        Matrices.requireUsable(rows, featureNames);
        Block inputs = scaler.apply(rows).view();
        Block contributions = Block.zeros(rows.rows(), rows.columns());
        Block references = Block.zeros(rows.rows(), rows.columns());
        int[] rivals = new int[rows.rows()];
        Span.forEach(run, rows.rows(), 20.0 * ensemble.architecture().size(), span -> {
            for (int first = span.first(); first < span.end(); first += TrainingBatch.ROWS) {
                int count = Math.min(TrainingBatch.ROWS, span.end() - first);
                int[] found = deepLift.explain(
                        inputs.rowsFrom(first, count),
                        first,
                        contributions.rowsFrom(first, count),
                        references.rowsFrom(first, count));
                System.arraycopy(found, 0, rivals, first, count);
            }
        });
        return new Explanations(
                Matrix.wrap(contributions),
                Optional.of(scaler.undo(references)),
                List.of(Explanations.detail(Explanations.RIVAL, classes, rivals)));
    }
}
