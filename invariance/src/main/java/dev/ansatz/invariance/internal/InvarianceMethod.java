package dev.ansatz.invariance.internal;

import dev.ansatz.core.Run;
import dev.ansatz.core.data.FeatureSpace;
import dev.ansatz.core.data.Input;
import dev.ansatz.core.data.LabeledData;
import dev.ansatz.core.data.Table;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.spi.PlottedRows;
import dev.ansatz.core.spi.Report;
import dev.ansatz.core.toolkit.Seeds;
import dev.ansatz.core.toolkit.method.ConfigurableMethod;
import dev.ansatz.invariance.Invariance;
import dev.ansatz.invariance.InvarianceModel;
import java.util.Arrays;
import java.util.List;

/** Provides {@code invariance}: its model format, and what {@code ansatz show} prints. */
public final class InvarianceMethod extends ConfigurableMethod<LabeledData, Invariance, InvarianceModel> {
    private static final int MOST_DOTS = 2000;

    /** For the service loader. */
    public InvarianceMethod() {
        super(
                "A short signature that is alike within each class, as a classifier or as features",
                Input.LABELED,
                Invariance.defaults(),
                InvarianceFormat.FORMAT);
    }

    @Override
    public Report describe(InvarianceModel learned, FeatureSpace space) {
        LearnedSignature model = (LearnedSignature) learned;
        Report.Builder report = weightsAndTargets(model, space);
        if (model.projections() <= 2 || model.inputTransform().shape().isEmpty()) {
            report.figure(
                    SignatureFigures.plane("The target of each class", firstTwo(model.targets(), model.classes())));
        }
        return report.build();
    }

    @Override
    public Report describe(InvarianceModel learned, FeatureSpace space, PlottedRows rows) {
        LearnedSignature model = (LearnedSignature) learned;
        int[] shown = Seeds.sample(rows.features().rows(), MOST_DOTS, Seeds.stream(0, 0));
        Matrix features = rows.features().selectRows(shown);
        List<String> labels = rows.labels().isEmpty()
                ? model.predict(features)
                : Arrays.stream(shown).mapToObj(rows.labels()::get).toList();
        return weightsAndTargets(model, space)
                .figure(SignatureFigures.plane(
                        "Signatures of the rows", firstTwo(model.transform(features, Run.defaults()), labels)))
                .build();
    }

    private static LabeledData firstTwo(Matrix signatures, List<String> labels) {
        return LabeledData.of(
                Matrix.of(signatures.rows(), 2, (row, n) -> n < signatures.columns() ? signatures.get(row, n) : 0),
                labels.stream().map(label -> label.isEmpty() ? "(none)" : label).toList());
    }

    private static Report.Builder weightsAndTargets(LearnedSignature model, FeatureSpace space) {
        Report.Builder report = Report.titled(model.toString())
                .table(
                        "The target of each class (option `csv` prints the weight vectors):",
                        Table.ofRows(
                                "class",
                                model.classes(),
                                model.outputSpace(space).names(),
                                model.targets()))
                .export(SignatureFigures.export(model));
        model.inputTransform().shape().ifPresent(shape -> report.figure(SignatureFigures.weights(model, shape)));
        return report;
    }
}
