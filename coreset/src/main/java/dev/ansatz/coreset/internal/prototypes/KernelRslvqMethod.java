package dev.ansatz.coreset.internal.prototypes;

import dev.ansatz.core.data.FeatureSpace;
import dev.ansatz.core.data.Input;
import dev.ansatz.core.data.LabeledData;
import dev.ansatz.core.spi.PlottedRows;
import dev.ansatz.core.spi.Report;
import dev.ansatz.core.toolkit.method.ConfigurableMethod;
import dev.ansatz.coreset.KernelRslvq;
import dev.ansatz.coreset.KernelRslvqModel;
import dev.ansatz.coreset.internal.RowNames;

/** Provides {@code kernel-rslvq}: its model format, and what {@code ansatz show} prints. */
public final class KernelRslvqMethod extends ConfigurableMethod<LabeledData, KernelRslvq, KernelRslvqModel> {
    /** For the service loader. */
    public KernelRslvqMethod() {
        super(
                "Prototypes combined from a few rows, under any kernel or proximity",
                Input.LABELED,
                KernelRslvq.defaults(),
                KernelRslvqFormat.FORMAT);
    }

    @Override
    public Input<LabeledData> inputFor(KernelRslvq trainer) {
        return new KernelChoice(trainer.kernel()).isProximity() ? Input.PROXIMITIES : Input.LABELED;
    }

    @Override
    public int keptRows(KernelRslvqModel model) {
        return ((KernelPrototypeModel) model).basisMap() instanceof KernelToBasisMap.ByKernel
                ? model.basisRows().length
                : 0;
    }

    @Override
    public Report describe(KernelRslvqModel model, FeatureSpace space) {
        KernelPrototypeModel mixed = (KernelPrototypeModel) model;
        return KernelRslvqDescription.of(mixed, space, mixed.basisNames());
    }

    @Override
    public Report describe(KernelRslvqModel model, FeatureSpace space, PlottedRows rows) {
        KernelPrototypeModel mixed = (KernelPrototypeModel) model;
        return mixed.basisMap() instanceof KernelToBasisMap.ByKernel basisMap
                ? KernelRslvqDescription.of(mixed, space, RowNames.of(basisMap.basis(), mixed.basisNames(), rows))
                : describe(model, space);
    }
}
