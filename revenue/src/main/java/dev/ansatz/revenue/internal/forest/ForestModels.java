package dev.ansatz.revenue.internal.forest;

import dev.ansatz.core.Run;
import dev.ansatz.core.learn.FitReport;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.spi.Fields;
import dev.ansatz.core.spi.ModelFormat;
import dev.ansatz.core.toolkit.math.Matrices;
import dev.ansatz.revenue.ForestClassifier;
import dev.ansatz.revenue.ForestModel;
import dev.ansatz.revenue.RandomForest;
import java.util.List;

/** The models of {@link RandomForest}. */
public final class ForestModels {
    private ForestModels() {}

    /**
     * Predicts the mean of the leaves.
     *
     * @param featureNames the features
     * @param forest the trees
     * @param report the options
     */
    public record Numbers(List<String> featureNames, Forest forest, FitReport report) implements ForestModel {
        /** How it is stored. */
        public static final ModelFormat<Numbers> FORMAT = ModelFormat.of(
                "forest",
                1,
                Numbers.class,
                model -> Fields.empty().with("features", model.featureNames).withAll(model.forest.write()),
                (fields, report) -> new Numbers(
                        fields.names("features"),
                        Forest.read(fields, fields.names("features").size(), 1),
                        report));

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

    /**
     * Scores a class by its mean share of the leaves.
     *
     * @param featureNames the features
     * @param classes the classes
     * @param forest the trees
     * @param report the options
     */
    public record Classes(List<String> featureNames, List<String> classes, Forest forest, FitReport report)
            implements ForestClassifier {
        /** How it is stored. */
        public static final ModelFormat<Classes> FORMAT = ModelFormat.of(
                "forest-classifier",
                1,
                Classes.class,
                model -> Fields.empty()
                        .with("features", model.featureNames)
                        .with("classes", model.classes)
                        .withAll(model.forest.write()),
                (fields, report) -> new Classes(
                        fields.names("features"),
                        fields.names("classes"),
                        Forest.read(
                                fields,
                                fields.names("features").size(),
                                fields.names("classes").size()),
                        report));

        @Override
        public Matrix scores(Matrix rows, Run run) {
            Matrices.requireUsable(rows, featureNames);
            return forest.predict(rows, run);
        }

        @Override
        public double[] importances() {
            return forest.importances();
        }
    }
}
