package dev.ansatz.invariance.internal;

import dev.ansatz.core.data.FeatureSpace;
import dev.ansatz.core.data.Input;
import dev.ansatz.core.data.UnlabeledData;
import dev.ansatz.core.spi.Report;
import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.core.toolkit.method.ConfigurableMethod;
import dev.ansatz.invariance.GroupSignature;
import dev.ansatz.invariance.GroupSignatureModel;

/** Provides {@code signature}: its model format, and what {@code ansatz show} prints. */
public final class SignatureMethod extends ConfigurableMethod<UnlabeledData, GroupSignature, GroupSignatureModel> {
    /** For the service loader. */
    public SignatureMethod() {
        super(
                "Features that shifts, turns, flips or your own permutations do not change",
                Input.UNLABELED,
                GroupSignature.defaults(),
                GroupSignatureFormat.FORMAT);
    }

    @Override
    public Report describe(GroupSignatureModel model, FeatureSpace space) {
        Report.Builder report = Report.titled(Messages.count(model.projections(), "template") + " under a group of "
                        + Messages.count(model.group().size(), "permutation"))
                .export(SignatureFigures.export(model));
        ((OrbitSignature) model).shape().ifPresent(shape -> report.figure(SignatureFigures.weights(model, shape)));
        return report.build();
    }
}
