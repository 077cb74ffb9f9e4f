package dev.ansatz.cli.study;

import dev.ansatz.core.data.FeatureSpace;
import dev.ansatz.core.learn.Model;
import dev.ansatz.core.model.Pipeline;
import dev.ansatz.core.spi.ModelKind;
import dev.ansatz.core.spi.PlottedRows;
import dev.ansatz.core.spi.Plugins;
import dev.ansatz.core.spi.Report;
import java.util.List;
import java.util.Optional;

/** Asks a model's provider to describe it. */
public final class ModelReport {
    private ModelReport() {}

    /** Returns what a model or a pipeline's last step has learned, unless no provider knows its kind. */
    public static Optional<Report> of(Model whole, Optional<PlottedRows> rows) {
        Model last = whole instanceof Pipeline pipeline ? pipeline.model(Model.class) : whole;
        // Only a pipeline has features with units.
        FeatureSpace space = whole instanceof Pipeline pipeline ? pipeline.modelSpace() : FeatureSpace.of(List.of());
        return Plugins.kindOf(last).map(kind -> describe(kind, last, space, rows));
    }

    private static <M extends Model> Report describe(
            ModelKind<M> kind, Model model, FeatureSpace space, Optional<PlottedRows> rows) {
        M typed = kind.format().type().cast(model);
        return rows.isPresent() ? kind.describe(typed, space, rows.get()) : kind.describe(typed, space);
    }
}
