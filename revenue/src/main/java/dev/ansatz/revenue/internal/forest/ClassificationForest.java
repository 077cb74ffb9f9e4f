package dev.ansatz.revenue.internal.forest;

import dev.ansatz.core.Run;
import dev.ansatz.core.learn.Explanations;
import dev.ansatz.core.learn.FitReport;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.Lazy;
import dev.ansatz.core.toolkit.math.Matrices;
import dev.ansatz.revenue.ForestClassifier;
import java.util.List;

/** A forest that scores each class by its mean share of the leaves that a row reaches. */
public record ClassificationForest(
        List<String> featureNames, List<String> classes, Forest forest, Lazy<PathContributions> paths, FitReport report)
        implements ForestClassifier {
    /** Defers the preparation of explanations until one is asked for. */
    public ClassificationForest(List<String> featureNames, List<String> classes, Forest forest, FitReport report) {
        this(featureNames, classes, forest, new Lazy<>(() -> new PathContributions(forest.trees(), classes)), report);
    }

    @Override
    public Matrix scores(Matrix rows, Run run) {
        Matrices.requireUsable(rows, featureNames);
        return forest.predict(rows, run);
    }

    @Override
    public Explanations explain(Matrix rows, Run run) {
        Matrices.requireUsable(rows, featureNames);
        return paths.get().explain(rows, run);
    }

    @Override
    public double[] importances() {
        return forest.importances();
    }
}
