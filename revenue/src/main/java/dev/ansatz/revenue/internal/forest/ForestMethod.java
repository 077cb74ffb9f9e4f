package dev.ansatz.revenue.internal.forest;

import dev.ansatz.core.data.FeatureSpace;
import dev.ansatz.core.data.Input;
import dev.ansatz.core.data.RegressionData;
import dev.ansatz.core.learn.FitReport;
import dev.ansatz.core.spi.Fields;
import dev.ansatz.core.spi.ModelFormat;
import dev.ansatz.core.spi.Report;
import dev.ansatz.core.toolkit.method.ConfigurableMethod;
import dev.ansatz.revenue.ForestModel;
import dev.ansatz.revenue.RandomForest;
import java.util.List;
import java.util.Optional;

/** Provides {@code forest}: its model format, and what {@code ansatz show} prints. */
public final class ForestMethod extends ConfigurableMethod<RegressionData, RandomForest, ForestModel> {
    /** For the service loader. */
    public ForestMethod() {
        super(
                "Random forest, for a numeric label or for classes",
                Input.TARGETS,
                RandomForest.defaults(),
                ModelFormat.of("forest", 1, ForestModel.class, ForestMethod::write, ForestMethod::read));
    }

    @Override
    public Optional<String> forClasses() {
        return Optional.of(RandomForest.defaults().classifier().methodName());
    }

    @Override
    public Report describe(ForestModel model, FeatureSpace space) {
        return ((RegressionForest) model).forest().describe(model.featureNames());
    }

    private static Fields write(ForestModel model) {
        return Fields.empty()
                .with("features", model.featureNames())
                .withAll(((RegressionForest) model).forest().write());
    }

    private static ForestModel read(Fields fields, FitReport report) {
        List<String> features = fields.names("features");
        return new RegressionForest(features, Forest.read(fields, features.size(), 1), report);
    }
}
