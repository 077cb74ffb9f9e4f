package dev.ansatz.revenue.internal.network;

import dev.ansatz.core.Run;
import dev.ansatz.core.learn.FitReport;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.math.Arithmetic;
import dev.ansatz.core.toolkit.math.Matrices;
import dev.ansatz.revenue.NetworkClassifier;
import java.util.List;

/** Scores each class by the mean of the networks' softmax outputs. */
public record ClassificationNetworks(
        List<String> featureNames, List<String> classes, InputScaler scaler, NetworkEnsemble ensemble, FitReport report)
        implements NetworkClassifier {
    @Override
    public Matrix scores(Matrix rows, Run run) {
        Matrices.requireUsable(rows, featureNames);
        return Matrix.wrap(ensemble.mean(scaler.apply(rows), Arithmetic.scalar()::softmax, run));
    }
}
