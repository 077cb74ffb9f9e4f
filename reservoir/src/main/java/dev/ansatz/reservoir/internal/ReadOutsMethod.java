package dev.ansatz.reservoir.internal;

import dev.ansatz.core.data.Column;
import dev.ansatz.core.data.FeatureSpace;
import dev.ansatz.core.data.Input;
import dev.ansatz.core.data.Table;
import dev.ansatz.core.data.UnlabeledData;
import dev.ansatz.core.spi.Report;
import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.core.toolkit.method.ConfigurableMethod;
import dev.ansatz.reservoir.ReadOutModel;
import dev.ansatz.reservoir.ReadOuts;
import java.util.stream.IntStream;

/** Provides {@code reservoir}: its model format, and what {@code ansatz show} prints. */
public final class ReadOutsMethod extends ConfigurableMethod<UnlabeledData, ReadOuts, ReadOutModel> {
    /** For the service loader. */
    public ReadOutsMethod() {
        super(
                "Transformer, also for option `features`: a series in each row becomes the read-outs that predict it",
                Input.SERIES,
                ReadOuts.defaults(),
                ReadOutEmbedding.FORMAT);
    }

    @Override
    public Report describe(ReadOutModel model, FeatureSpace space) {
        return describeViews((ReadOutEmbedding) model).build();
    }

    /** Starts a report with a table of the views. */
    static Report.Builder describeViews(ReadOutEmbedding map) {
        ReadOuts options = map.options();
        int horizons = options.horizons().size();
        double[] medians = map.medianDistances();
        Table views = Table.of(
                Column.ofNumbers(
                        "input scale",
                        IntStream.range(0, medians.length)
                                .mapToDouble(view -> options.inputScales().get(view / horizons))
                                .toArray()),
                Column.ofNumbers(
                        "horizon",
                        IntStream.range(0, medians.length)
                                .mapToDouble(view -> options.horizons().get(view % horizons))
                                .toArray()),
                Column.ofNumbers("median distance", medians));
        return Report.titled(Messages.count(medians.length, "view") + " through "
                        + options.reservoir().units() + " units")
                .table("Each view is divided by its median distance in training:", views)
                .export(views);
    }
}
