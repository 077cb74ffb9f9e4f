package dev.ansatz.core.baseline.internal;

import dev.ansatz.core.baseline.Pca;
import dev.ansatz.core.baseline.PcaModel;
import dev.ansatz.core.data.Column;
import dev.ansatz.core.data.FeatureSpace;
import dev.ansatz.core.data.Input;
import dev.ansatz.core.data.Table;
import dev.ansatz.core.data.UnlabeledData;
import dev.ansatz.core.learn.FitReport;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.spi.Fields;
import dev.ansatz.core.spi.Figure;
import dev.ansatz.core.spi.ModelFormat;
import dev.ansatz.core.spi.Report;
import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.core.toolkit.method.ConfigurableMethod;
import dev.ansatz.core.toolkit.method.FeatureFigures;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Provides {@code pca}: its model format, and what {@code ansatz show} prints. */
public final class PcaMethod extends ConfigurableMethod<UnlabeledData, Pca, PcaModel> {
    private static final int AXES_DRAWN = 4;

    /** For the service loader. */
    public PcaMethod() {
        super(
                "Transformer, also for option `features`: principal components",
                Input.UNLABELED,
                Pca.defaults(),
                ModelFormat.of("pca", 1, PcaModel.class, PcaMethod::write, PcaMethod::read));
    }

    @Override
    public Report describe(PcaModel model, FeatureSpace space) {
        List<String> components = model.outputSpace(space).names();
        return Report.titled(Messages.count(components.size(), "principal component"))
                .table(
                        "Share of the variance:",
                        Table.of(
                                Column.ofText("component", components),
                                Column.ofNumbers("share", model.varianceShares())))
                .table(
                        "Axes, after any scaling:",
                        Table.ofRows(
                                "feature",
                                model.featureNames(),
                                components,
                                model.axes().transposed()))
                .export(Table.ofRows("component", components, model.featureNames(), model.axes()))
                .figure(new Figure.Bars(
                        "Variance",
                        "principal component",
                        "share of the variance",
                        IntStream.rangeClosed(1, components.size())
                                .mapToObj(Integer::toString)
                                .toList(),
                        Map.of("share", model.varianceShares())))
                .figure(FeatureFigures.of(
                        "The first axes",
                        "loading",
                        model.featureNames(),
                        components.stream().limit(AXES_DRAWN).toList(),
                        model.axes()))
                .build();
    }

    private static Fields write(PcaModel model) {
        return Fields.empty()
                .with("features", model.featureNames())
                .with("mean", ((PrincipalAxes) model).mean())
                .with("axes", model.axes())
                .with("varianceShares", model.varianceShares());
    }

    private static PcaModel read(Fields fields, FitReport report) {
        List<String> names = fields.names("features");
        Matrix axes = fields.matrix("axes", names.size());
        return new PrincipalAxes(
                names,
                fields.numbers("mean", names.size()),
                axes,
                fields.numbers("varianceShares", axes.rows()),
                report);
    }
}
