package dev.ansatz.reservoir.internal;

import dev.ansatz.core.data.Column;
import dev.ansatz.core.data.FeatureSpace;
import dev.ansatz.core.data.Table;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.spi.Figure;
import dev.ansatz.core.spi.ModelFormat;
import dev.ansatz.core.spi.ModelKind;
import dev.ansatz.core.spi.Report;
import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.core.toolkit.NumberText;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Provides the model format of fault detectors, and what {@code ansatz show} prints for one. */
public final class FaultKind implements ModelKind<FaultDetector> {
    @Override
    public ModelFormat<FaultDetector> format() {
        return FaultDetector.FORMAT;
    }

    @Override
    public String command() {
        return "faults watch";
    }

    @Override
    public Report describe(FaultDetector model, FeatureSpace space) {
        List<String> names = model.featureNames();
        int inputs = model.embedding().windowing().inputs();
        double[] percents = IntStream.rangeClosed(0, 100).asDoubleStream().toArray();
        double[] scores = Arrays.stream(model.percentiles()).map(model::scaled).toArray();
        Report.Builder report = Report.titled(
                        "Windows of " + model.embedding().windowing().steps() + " steps, with an alarm above "
                                + NumberText.rounded(model.threshold(), 4))
                .note("They predict " + Messages.list(names.subList(inputs, names.size())) + " from "
                        + (inputs == 0 ? "the past" : Messages.list(names.subList(0, inputs))) + ".");
        if (!model.ranges().isEmpty()) {
            report.table("The limits of a single value:", limits(model, inputs));
        }
        return report.export(Table.of(Column.ofNumbers("percent", percents), Column.ofNumbers("score", scores)))
                .figure(new Figure.Plot(
                        "Scores of the dynamics in held-out normal windows",
                        "% of the windows",
                        "score",
                        List.of(
                                new Figure.Series("scores", Figure.Style.LINE, 0, percents, scores),
                                Figure.Series.reference("threshold", new double[] {0, 100}, new double[] {
                                    model.threshold(), model.threshold()
                                }))))
                .build();
    }

    private static Table limits(FaultDetector model, int inputs) {
        List<String> names = model.featureNames();
        ChannelScaler scales = model.scales();
        Matrix limits = Matrix.of(model.ranges().size(), 2, (index, side) -> {
            ControlChart range = model.ranges().get(index);
            return scales.means()[inputs + index]
                    + scales.scales()[inputs + index] * (side == 0 ? range.lowest() : range.highest());
        });
        return Table.ofRows("channel", names.subList(inputs, names.size()), List.of("lowest", "highest"), limits);
    }
}
