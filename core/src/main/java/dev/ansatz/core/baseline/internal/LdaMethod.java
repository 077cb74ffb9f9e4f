package dev.ansatz.core.baseline.internal;

import dev.ansatz.core.baseline.Lda;
import dev.ansatz.core.baseline.LdaModel;
import dev.ansatz.core.data.FeatureSpace;
import dev.ansatz.core.data.Input;
import dev.ansatz.core.data.LabeledData;
import dev.ansatz.core.data.Table;
import dev.ansatz.core.learn.FitReport;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.spi.Fields;
import dev.ansatz.core.spi.ModelFormat;
import dev.ansatz.core.spi.Report;
import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.core.toolkit.method.ConfigurableMethod;
import dev.ansatz.core.toolkit.method.FeatureFigures;
import java.util.List;
import java.util.Optional;

/** Provides {@code lda}: its model format, and what {@code ansatz show} prints. */
public final class LdaMethod extends ConfigurableMethod<LabeledData, Lda, LdaModel> {
    /** For the service loader. */
    public LdaMethod() {
        super(
                "Baseline: linear discriminant analysis",
                Input.LABELED,
                Lda.defaults(),
                ModelFormat.of("lda", 2, LdaModel.class, LdaMethod::write, LdaMethod::read));
    }

    @Override
    public Report describe(LdaModel model, FeatureSpace space) {
        List<String> features = model.featureNames();
        Matrix weights = Matrix.of(
                model.classes().size(),
                features.size(),
                (c, j) -> model.weights().get(c, j) / space.unit(j));
        return Report.titled("A linear function for each of "
                        + Messages.count(model.classes().size(), "class"))
                .table(
                        "Weights for one unit of each feature; the log-odds of two classes rise by their difference:",
                        Table.ofRows("feature", features, model.classes(), weights.transposed()))
                .export(Table.ofRows("label", model.classes(), features, weights))
                .figure(FeatureFigures.of(
                        "Weights, after any scaling", "weight", features, model.classes(), model.weights()))
                .build();
    }

    private static Fields write(LdaModel model) {
        Discriminants learned = (Discriminants) model;
        Fields fields = Fields.empty()
                .with("features", model.featureNames())
                .with("classes", model.classes())
                .with("mean", learned.mean())
                .with("weights", model.weights())
                .with("intercepts", learned.intercepts());
        return learned.classMeans()
                .map(means -> fields.with("classMeans", means))
                .orElse(fields);
    }

    private static LdaModel read(Fields fields, FitReport report) {
        List<String> names = fields.names("features");
        List<String> classes = fields.names("classes");
        Matrix weights = fields.matrix("weights", names.size());
        if (weights.rows() != classes.size()) {
            throw new IllegalArgumentException("'weights' should have a row for each class");
        }
        return new Discriminants(
                names,
                classes,
                fields.numbers("mean", names.size()),
                fields.has("classMeans")
                        ? Optional.of(fields.matrix("classMeans", classes.size(), names.size()))
                        : Optional.empty(),
                weights,
                fields.numbers("intercepts", classes.size()),
                report);
    }
}
