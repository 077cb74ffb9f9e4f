package dev.ansatz.revenue.internal.forest;

import dev.ansatz.core.data.FeatureSpace;
import dev.ansatz.core.data.Input;
import dev.ansatz.core.data.LabeledData;
import dev.ansatz.core.learn.FitReport;
import dev.ansatz.core.spi.Fields;
import dev.ansatz.core.spi.ModelFormat;
import dev.ansatz.core.spi.Report;
import dev.ansatz.core.toolkit.method.ConfigurableMethod;
import dev.ansatz.revenue.ForestClassifier;
import dev.ansatz.revenue.RandomForest;
import java.util.List;

/** Provides {@code forest-classifier}: its model format, and what {@code ansatz show} prints. */
public final class ForestClassifierMethod
        extends ConfigurableMethod<LabeledData, RandomForest.Classifier, ForestClassifier> {
    /** For the service loader. */
    public ForestClassifierMethod() {
        super(
                "Random forest for classes, also if they are numbers",
                Input.LABELED,
                RandomForest.defaults().classifier(),
                ModelFormat.of(
                        "forest-classifier",
                        2,
                        ForestClassifier.class,
                        ForestClassifierMethod::write,
                        ForestClassifierMethod::read));
    }

    @Override
    public Report describe(ForestClassifier model, FeatureSpace space) {
        return ((ClassificationForest) model).forest().describe(model.featureNames());
    }

    private static Fields write(ForestClassifier model) {
        return Fields.empty()
                .with("features", model.featureNames())
                .with("classes", model.classes())
                .withAll(((ClassificationForest) model).forest().write(true));
    }

    private static ForestClassifier read(Fields fields, FitReport report) {
        List<String> features = fields.names("features");
        List<String> classes = fields.names("classes");
        return new ClassificationForest(
                features, classes, Forest.read(fields, features.size(), classes.size()), report);
    }
}
