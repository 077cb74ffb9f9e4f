package dev.ansatz.reservoir.internal;

import dev.ansatz.core.data.FeatureSpace;
import dev.ansatz.core.data.Input;
import dev.ansatz.core.data.LabeledData;
import dev.ansatz.core.spi.Fields;
import dev.ansatz.core.spi.PlottedRows;
import dev.ansatz.core.spi.Report;
import dev.ansatz.core.toolkit.method.ConfigurableMethod;
import dev.ansatz.reservoir.ModelSpace;
import dev.ansatz.reservoir.ModelSpaceClassifier;

/** Provides {@code model-space}: its model format, and what {@code ansatz show} prints. */
public final class ModelSpaceMethod extends ConfigurableMethod<LabeledData, ModelSpace, ModelSpaceClassifier> {
    /** For the service loader. */
    public ModelSpaceMethod() {
        super(
                "Classifier of series, a row each, by the states and read-outs of reservoirs",
                Input.LABELED_SERIES,
                ModelSpace.defaults(),
                SeriesClassifier.FORMAT);
    }

    @Override
    public Fields summary(ModelSpaceClassifier model) {
        return Fields.empty().with("alpha", model.alpha());
    }

    @Override
    public int keptRows(ModelSpaceClassifier model) {
        return model instanceof KernelClassifier kernel
                ? kernel.ridge().points().rows()
                : 0;
    }

    @Override
    public Report describe(ModelSpaceClassifier model, FeatureSpace space) {
        return model instanceof KernelClassifier kernel
                ? KernelReport.of(kernel)
                : SeriesReport.of((SeriesClassifier) model);
    }

    @Override
    public Report describe(ModelSpaceClassifier model, FeatureSpace space, PlottedRows rows) {
        return model instanceof KernelClassifier kernel
                ? KernelReport.of(kernel, rows)
                : SeriesReport.of((SeriesClassifier) model, rows);
    }
}
