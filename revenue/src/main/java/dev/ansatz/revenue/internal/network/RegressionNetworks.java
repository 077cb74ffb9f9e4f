package dev.ansatz.revenue.internal.network;

import dev.ansatz.core.Run;
import dev.ansatz.core.learn.FitReport;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.math.Block;
import dev.ansatz.core.toolkit.math.Matrices;
import dev.ansatz.revenue.NetworkModel;
import dev.ansatz.revenue.internal.DoubleArrays;
import java.util.List;

/** Predicts level + unit · (mean output), where level and unit are the targets' mean and standard deviation. */
public record RegressionNetworks(
        List<String> featureNames,
        InputScaler scaler,
        NetworkEnsemble ensemble,
        double level,
        double unit,
        FitReport report)
        implements NetworkModel {
    @Override
    public double[] predict(Matrix rows, Run run) {
        Matrices.requireUsable(rows, featureNames);
        Block means = ensemble.mean(scaler.apply(rows), outputs -> {}, run);
        return DoubleArrays.map(means.values(), output -> level + unit * output);
    }
}
