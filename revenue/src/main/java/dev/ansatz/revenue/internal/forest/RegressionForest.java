package dev.ansatz.revenue.internal.forest;

import dev.ansatz.core.Run;
import dev.ansatz.core.learn.FitReport;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.math.Matrices;
import dev.ansatz.revenue.ForestModel;
import java.util.List;

/** A forest that predicts a number: the mean of the leaves that a row reaches. */
public record RegressionForest(List<String> featureNames, Forest forest, FitReport report) implements ForestModel {
    @Override
    public double[] predict(Matrix rows, Run run) {
        Matrices.requireUsable(rows, featureNames);
        return forest.predict(rows, run).column(0);
    }

    @Override
    public double[] importances() {
        return forest.importances();
    }
}
