package dev.ansatz.core.baseline.internal;

import dev.ansatz.core.baseline.Knn;
import dev.ansatz.core.baseline.KnnModel;
import dev.ansatz.core.data.Column;
import dev.ansatz.core.data.FeatureSpace;
import dev.ansatz.core.data.Input;
import dev.ansatz.core.data.LabeledData;
import dev.ansatz.core.data.Table;
import dev.ansatz.core.data.UnlabeledData;
import dev.ansatz.core.learn.FitReport;
import dev.ansatz.core.spi.Fields;
import dev.ansatz.core.spi.Figure;
import dev.ansatz.core.spi.ModelFormat;
import dev.ansatz.core.spi.Report;
import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.core.toolkit.Require;
import dev.ansatz.core.toolkit.method.ConfigurableMethod;
import java.util.Collections;
import java.util.List;
import java.util.Map;

/** Provides {@code knn}: its model format, and what {@code ansatz show} prints. */
public final class KnnMethod extends ConfigurableMethod<LabeledData, Knn, KnnModel> {
    /** For the service loader. */
    public KnnMethod() {
        super(
                "Baseline: the vote of the k nearest training rows",
                Input.LABELED,
                Knn.defaults(),
                ModelFormat.of("knn", 1, KnnModel.class, KnnMethod::write, KnnMethod::read));
    }

    @Override
    public Report describe(KnnModel model, FeatureSpace space) {
        LabeledData rows = model.rows();
        double[] counts = model.classes().stream()
                .mapToDouble(label -> Collections.frequency(rows.labels(), label))
                .toArray();
        return Report.titled(
                        Messages.count(rows.size(), "stored row") + ", of which the nearest " + model.k() + " vote")
                .table(
                        "Stored rows:",
                        Table.of(Column.ofText("class", model.classes()), Column.ofNumbers("rows", counts)))
                .export(Table.ofRows("label", rows.labels(), model.featureNames(), space.toOriginal(rows.features())))
                .figure(new Figure.Bars("Stored rows", "class", "rows", model.classes(), Map.of("rows", counts)))
                .build();
    }

    @Override
    public int keptRows(KnnModel model) {
        return model.rows().size();
    }

    private static Fields write(KnnModel model) {
        return Fields.empty()
                .with("k", model.k())
                .with("features", model.featureNames())
                .with("labels", model.rows().labels())
                .with("rows", model.rows().features());
    }

    private static KnnModel read(Fields fields, FitReport report) {
        List<String> names = fields.names("features");
        LabeledData rows = UnlabeledData.of(fields.matrix("rows", names.size()), FeatureSpace.of(names))
                .withLabels(fields.texts("labels"));
        return new Neighbors(rows, Math.min(rows.size(), Require.atLeast("'k'", 1, fields.integer("k"))), report);
    }
}
