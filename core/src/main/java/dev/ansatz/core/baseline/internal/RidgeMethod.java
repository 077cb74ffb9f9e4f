package dev.ansatz.core.baseline.internal;

import dev.ansatz.core.baseline.Ridge;
import dev.ansatz.core.baseline.RidgeModel;
import dev.ansatz.core.data.Column;
import dev.ansatz.core.data.FeatureSpace;
import dev.ansatz.core.data.Input;
import dev.ansatz.core.data.RegressionData;
import dev.ansatz.core.data.Table;
import dev.ansatz.core.learn.FitReport;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.spi.Fields;
import dev.ansatz.core.spi.ModelFormat;
import dev.ansatz.core.spi.Report;
import dev.ansatz.core.toolkit.NumberText;
import dev.ansatz.core.toolkit.Require;
import dev.ansatz.core.toolkit.method.ConfigurableMethod;
import dev.ansatz.core.toolkit.method.FeatureFigures;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Provides {@code ridge}: its model format, and what {@code ansatz show} prints. */
public final class RidgeMethod extends ConfigurableMethod<RegressionData, Ridge, RidgeModel> {
    /** For the service loader. */
    public RidgeMethod() {
        super(
                "Baseline for a numeric label: ridge regression",
                Input.TARGETS,
                Ridge.defaults(),
                ModelFormat.of("ridge", 1, RidgeModel.class, RidgeMethod::write, RidgeMethod::read));
    }

    @Override
    public Fields summary(RidgeModel model) {
        return Fields.empty().with("penalty", model.penalty());
    }

    @Override
    public Report describe(RidgeModel model, FeatureSpace space) {
        double[] scaled = model.weights();
        double[] zeros = IntStream.range(0, scaled.length)
                .mapToDouble(j -> space.fromOriginal(j, 0))
                .toArray();
        Table weights = Table.of(
                Column.ofText(
                        "feature",
                        Stream.concat(Stream.of("(intercept)"), model.featureNames().stream())
                                .toList()),
                Column.ofNumbers(
                        "weight",
                        DoubleStream.concat(
                                        DoubleStream.of(model.predict(zeros)),
                                        IntStream.range(0, scaled.length).mapToDouble(j -> scaled[j] / space.unit(j)))
                                .toArray()));
        return Report.titled("A linear function, with the penalty " + NumberText.rounded(model.penalty(), 3))
                .table("Weights for one unit of each feature:", weights)
                .export(weights)
                .figure(FeatureFigures.of(
                        "Weights, after any scaling", "weight", model.featureNames(), List.of(""), Matrix.of(scaled)))
                .build();
    }

    private static Fields write(RidgeModel model) {
        LinearFunction learned = (LinearFunction) model;
        return Fields.empty()
                .with("features", model.featureNames())
                .with("mean", learned.mean())
                .with("weights", learned.coefficients())
                .with("level", learned.meanTarget())
                .with("penalty", model.penalty());
    }

    private static RidgeModel read(Fields fields, FitReport report) {
        List<String> names = fields.names("features");
        return new LinearFunction(
                names,
                fields.numbers("mean", names.size()),
                fields.numbers("weights", names.size()),
                Require.finite("'level'", fields.number("level")),
                fields.number("penalty"),
                report);
    }
}
