package dev.ansatz.reservoir.internal;

import dev.ansatz.core.data.Column;
import dev.ansatz.core.data.FeatureSpace;
import dev.ansatz.core.data.Table;
import dev.ansatz.core.internal.Words;
import dev.ansatz.core.spi.Figure;
import dev.ansatz.core.spi.ModelFormat;
import dev.ansatz.core.spi.ModelKind;
import dev.ansatz.core.spi.Report;
import java.util.List;
import java.util.stream.IntStream;

/** Stores and shows models of a normal stream. */
public final class FaultKind implements ModelKind<Watch> {
    @Override
    public ModelFormat<Watch> format() {
        return Watch.FORMAT;
    }

    @Override
    public Report describe(Watch model, FeatureSpace space) {
        List<String> names = model.featureNames();
        int inputs = model.windowing().inputs();
        double[] percents = IntStream.rangeClosed(0, 100).asDoubleStream().toArray();
        return Report.titled("Windows of " + model.windowing().steps() + " steps, with an alarm above "
                        + Words.rounded(model.threshold(), 4))
                .note("They predict " + Words.list(names.subList(inputs, names.size())) + " from "
                        + (inputs == 0 ? "the past" : Words.list(names.subList(0, inputs))) + ".")
                .export(Table.of(Column.ofNumbers("percent", percents), Column.ofNumbers("score", model.percentiles())))
                .figure(new Figure.Plot(
                        "Scores of the second normal stretch",
                        "% of its windows",
                        "score",
                        List.of(
                                new Figure.Series("scores", Figure.Style.LINE, 0, percents, model.percentiles()),
                                new Figure.Series(
                                        "threshold", Figure.Style.DASHED, 1, new double[] {0, 100}, new double[] {
                                            model.threshold(), model.threshold()
                                        }))))
                .build();
    }
}
