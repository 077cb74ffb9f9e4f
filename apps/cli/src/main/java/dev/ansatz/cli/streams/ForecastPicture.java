package dev.ansatz.cli.streams;

import dev.ansatz.core.DataException;
import dev.ansatz.core.data.Column;
import dev.ansatz.core.data.Role;
import dev.ansatz.core.data.Table;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.model.Pipeline;
import dev.ansatz.core.spi.Figure;
import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.core.toolkit.NumberText;
import dev.ansatz.core.toolkit.math.Statistics;
import dev.ansatz.reservoir.ForecastModel;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.IntToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Draws a series with its forecasts over time. A channel gets two plots: the whole series with the intervals that were
 * forecast for it, and its last steps with the forecast beyond them. Many channels get a map of their errors, and only
 * those with the worst stretch are drawn. Of several sequences it draws the last.
 */
public final class ForecastPicture {
    private static final int MOST_CHANNELS = 4;
    private static final int MOST_MAP_ROWS = 24;
    private static final int MOST_MAP_COLUMNS = 50;

    /** The plot of the last steps shows this many, or four horizons if that is more. */
    private static final int LAST_STEPS = 48;

    private final ForecastModel model;
    private final List<Column> channels;
    private final Table predictions;

    /** The table's rows, in the order of time. */
    private final int[] rows;

    /** The column that dates the rows, unless its times are unreadable or repeat. */
    private final Optional<Column> time;

    private ForecastPicture(ForecastModel model, Table features, Table predictions, int[] sequence) {
        Optional<Column> id = predictions.columns(Role.ID).stream().findFirst();
        Optional<double[]> places = id.flatMap(column -> axisOf(column, sequence))
                .map(TimeAxis::places)
                .filter(times -> Arrays.stream(times).distinct().count() > 0.9 * sequence.length);
        this.model = model;
        this.channels = model.featureNames().stream().map(features::column).toList();
        this.predictions = predictions;
        this.time = places.isPresent() ? id : Optional.empty();
        this.rows = places.map(times -> IntStream.range(0, sequence.length)
                        .boxed()
                        .sorted(Comparator.comparingDouble(step -> times[step]))
                        .mapToInt(step -> sequence[step])
                        .toArray())
                .orElse(sequence);
    }

    /** Returns the figures of a table and of the predictions that a forecaster's pipeline made for it. */
    public static List<Figure> of(Pipeline pipeline, Table table, Table predictions) {
        if (table.size() == 0) {
            throw new DataException(table.source() + " has no steps to draw");
        }
        List<int[]> sequences = pipeline.steps(table).rowsBySequence();
        return new ForecastPicture(
                        pipeline.model(ForecastModel.class),
                        pipeline.features(table),
                        predictions,
                        sequences.get(sequences.size() - 1))
                .figures(sequences.size() > 1 ? " in the last sequence" : "");
    }

    private List<Figure> figures(String where) {
        List<Integer> all = IntStream.range(0, channels.size()).boxed().toList();
        if (channels.size() <= MOST_CHANNELS) {
            return all.stream()
                    .flatMap(channel -> Stream.of(whole(channel, where), outlook(channel, where)))
                    .toList();
        }
        List<double[]> errors = all.stream().map(this::relativeErrors).toList();
        List<Integer> ranked = all.stream()
                .sorted(Comparator.comparingDouble(
                        channel -> -DoubleStream.of(errors.get(channel)).max().orElse(0)))
                .toList();
        return Stream.concat(
                        Stream.of(
                                errorMap(
                                        ranked.stream()
                                                .limit(MOST_MAP_ROWS)
                                                .sorted()
                                                .toList(),
                                        errors),
                                whole(ranked.get(0), where)),
                        ranked.stream().limit(MOST_CHANNELS).map(channel -> outlook(channel, where)))
                .toList();
    }

    /** Draws the series, with the furthest forecasts at the steps that they were made for. */
    private Figure whole(int channel, String where) {
        int ahead = model.horizon();
        Envelope observed = Envelope.of(rows.length, step -> value(channel, step));
        TimeAxis axis = axis(0, observed.bins(), (int) observed.binLength());
        double[] x = axis.places();
        double unit = spacing(x) / observed.binLength();
        double[] later = values(x.length, bin -> x[bin] + ahead * unit);
        List<Figure.Series> series = new ArrayList<>();
        if (model.level() > 0) {
            series.add(Figure.Series.band(
                    intervalName(),
                    1,
                    later,
                    envelope(output(channel, ahead, "_low")).lowest(),
                    envelope(output(channel, ahead, "_high")).highest()));
        }
        series.add(
                observed.series("observed", observed.binLength() == 1 ? Figure.Style.LINE : Figure.Style.THIN, 0, x));
        if (observed.binLength() == 1) {
            series.add(envelope(output(channel, ahead, "")).series("forecast", Figure.Style.LINE, 1, later));
        }
        return new Figure.Plot(
                model.featureNames().get(channel) + where + ", as forecast " + Messages.count(ahead, "step")
                        + " earlier",
                axis.label(),
                model.featureNames().get(channel),
                series);
    }

    /** Draws the last steps, and the forecasts from the very last. */
    private Figure outlook(int channel, String where) {
        int first = (int) Math.max(0, rows.length - Math.max(LAST_STEPS, 4L * model.horizon()));
        TimeAxis axis = axis(first, rows.length - first, 1);
        double[] places = axis.places();
        double unit = spacing(places);
        double[] x = values(model.horizon() + 1, ahead -> places[places.length - 1] + ahead * unit);
        List<Figure.Series> series = new ArrayList<>();
        if (model.level() > 0) {
            series.add(Figure.Series.band(intervalName(), 1, x, fromLast(channel, "_low"), fromLast(channel, "_high")));
        }
        series.add(new Figure.Series(
                "observed",
                Figure.Style.LINE,
                0,
                places,
                values(rows.length - first, step -> value(channel, first + step))));
        series.add(new Figure.Series("forecast", Figure.Style.LINE, 1, x, fromLast(channel, "")));
        return new Figure.Plot(
                model.featureNames().get(channel) + where + ", and the next "
                        + (model.horizon() == 1 ? "step" : model.horizon() + " steps"),
                axis.label(),
                model.featureNames().get(channel),
                series);
    }

    /** Returns the mean absolute error one step ahead in each column of the map, over that of the median column. */
    private double[] relativeErrors(int channel) {
        Column forecasts = output(channel, 1, "");
        double[] errors = values(
                mapColumns(),
                column -> IntStream.range(Math.max(1, firstStepOf(column)), firstStepOf(column + 1))
                        .mapToDouble(step -> Math.abs(value(channel, step) - forecasts.number(rows[step - 1])))
                        .filter(Double::isFinite)
                        .average()
                        .orElse(0));
        double median = Statistics.median(errors.clone());
        double usual = median > 0 ? median : DoubleStream.of(errors).average().orElse(0);
        return values(errors.length, column -> usual > 0 ? errors[column] / usual : 0);
    }

    private Figure errorMap(List<Integer> shown, List<double[]> errors) {
        return new Figure.HeatMap(
                "Error one step ahead, over its usual size"
                        + (shown.size() < channels.size() ? ", for " + shown.size() + " of " + channels.size() : ""),
                "step",
                "",
                IntStream.range(0, mapColumns())
                        .mapToObj(column -> Integer.toString(1 + firstStepOf(column)))
                        .toList(),
                shown.stream().map(model.featureNames()::get).toList(),
                Matrix.of(shown.stream().map(errors::get).toArray(double[][]::new)));
    }

    /** Returns the axis of some evenly spaced steps. Each plot has its own, in the unit that suits its span. */
    private TimeAxis axis(int first, int count, int stride) {
        int[] chosen = IntStream.range(0, count)
                .map(index -> rows[first + index * stride])
                .toArray();
        return time.flatMap(column -> axisOf(column, chosen))
                .orElseGet(() -> new TimeAxis("step", values(count, index -> 1 + first + index * stride)));
    }

    private static Optional<TimeAxis> axisOf(Column time, int[] rows) {
        return TimeAxis.of(time.name(), IntStream.of(rows).mapToObj(time::text).toList());
    }

    private static double spacing(double[] places) {
        return places.length < 2 ? 1 : Statistics.median(values(places.length - 1, i -> places[i + 1] - places[i]));
    }

    /** A column of the map spans at least 20 steps, so that its mean says something. */
    private int mapColumns() {
        return Math.max(1, Math.min(MOST_MAP_COLUMNS, rows.length / 20));
    }

    private int firstStepOf(int mapColumn) {
        return (int) ((long) mapColumn * rows.length / mapColumns());
    }

    /** Returns the last value, and then an output of the last step for each horizon. */
    private double[] fromLast(int channel, String suffix) {
        int last = rows.length - 1;
        return values(
                model.horizon() + 1,
                ahead -> ahead == 0
                        ? value(channel, last)
                        : output(channel, ahead, suffix).number(rows[last]));
    }

    private Envelope envelope(Column output) {
        return Envelope.of(rows.length, step -> output.number(rows[step]));
    }

    private double value(int channel, int step) {
        return channels.get(channel).number(rows[step]);
    }

    private Column output(int channel, int ahead, String suffix) {
        return predictions.column(model.featureNames().get(channel) + "_in_" + ahead + suffix);
    }

    private String intervalName() {
        return NumberText.rounded(100 * model.level(), 8) + " % interval";
    }

    private static double[] values(int count, IntToDoubleFunction value) {
        return IntStream.range(0, count).mapToDouble(value).toArray();
    }
}
