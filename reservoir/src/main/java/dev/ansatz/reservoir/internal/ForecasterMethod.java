package dev.ansatz.reservoir.internal;

import dev.ansatz.core.data.Column;
import dev.ansatz.core.data.FeatureSpace;
import dev.ansatz.core.data.Input;
import dev.ansatz.core.data.Sequences;
import dev.ansatz.core.data.Table;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.spi.Fields;
import dev.ansatz.core.spi.Figure;
import dev.ansatz.core.spi.Report;
import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.core.toolkit.method.ConfigurableMethod;
import dev.ansatz.reservoir.ForecastModel;
import dev.ansatz.reservoir.Forecaster;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Provides {@code forecaster}: its model format, and what {@code ansatz show} prints. */
public final class ForecasterMethod extends ConfigurableMethod<Sequences, Forecaster, ForecastModel> {
    private static final int MOST_CURVES = 8;

    /** For the service loader. */
    public ForecasterMethod() {
        super(
                "The next steps of a series with a row for each step, from its lags, its seasons and a reservoir",
                Input.SEQUENCES,
                Forecaster.defaults(),
                FittedForecaster.FORMAT);
    }

    /** Returns the seasons that were found in any channel. */
    @Override
    public Fields summary(ForecastModel model) {
        double[] seasons = IntStream.range(0, model.featureNames().size())
                .boxed()
                .flatMap(channel -> model.seasons(channel).stream())
                .distinct()
                .mapToDouble(season -> season)
                .toArray();
        return seasons.length == 0 ? Fields.empty() : Fields.empty().with("seasons", seasons);
    }

    @Override
    public Report describe(ForecastModel model, FeatureSpace space) {
        Matrix errors = ((FittedForecaster) model).errors();
        List<String> horizons = IntStream.rangeClosed(1, errors.rows())
                .mapToObj(Integer::toString)
                .toList();
        Table table = Table.ofRows("steps ahead", horizons, model.featureNames(), errors);

        return Report.titled("A forecaster of " + Messages.count(errors.rows(), "step"))
                .table("What each channel is forecast from, besides its lags:", parts((FittedForecaster) model))
                .table("Root mean squared error in training:", table)
                .export(table)
                .figure(errorFigure(errors, model.featureNames()))
                .build();
    }

    /** Draws a curve over the horizons for each of the first channels, or with one horizon a bar for each channel. */
    private static Figure errorFigure(Matrix errors, List<String> channels) {
        String measure = "root mean squared error";
        if (errors.rows() == 1) {
            return new Figure.Bars(
                    "Error one step ahead", "channel", measure, channels, Map.of(measure, errors.row(0)));
        }
        int drawn = Math.min(MOST_CURVES, channels.size());
        double[] steps =
                IntStream.rangeClosed(1, errors.rows()).asDoubleStream().toArray();
        return new Figure.Plot(
                        "Error by horizon"
                                + (drawn < channels.size()
                                        ? ", for the first " + drawn + " of " + channels.size() + " channels"
                                        : ""),
                        "steps ahead",
                        measure,
                        IntStream.range(0, drawn)
                                .mapToObj(j -> new Figure.Series(
                                        channels.get(j), Figure.Style.LINE, j, steps, errors.column(j)))
                                .toList())
                .withAxes(Figure.Axis.LINEAR, Figure.Axis.covering(0, 0));
    }

    private static Table parts(FittedForecaster model) {
        int channels = model.featureNames().size();
        return Table.of(
                Column.ofText("channel", model.featureNames()),
                Column.ofText(
                        "seasons, in steps",
                        IntStream.range(0, channels)
                                .mapToObj(model::seasons)
                                .map(seasons -> seasons.isEmpty()
                                        ? "none"
                                        : seasons.stream().map(Object::toString).collect(Collectors.joining(" and ")))
                                .toList()),
                Column.ofNumbers(
                        "horizons that use the reservoir",
                        IntStream.range(0, channels)
                                .mapToDouble(model::correctedHorizons)
                                .toArray()));
    }
}
