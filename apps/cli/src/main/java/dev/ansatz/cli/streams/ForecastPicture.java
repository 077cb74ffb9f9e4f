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

/**
 * Draws a series with its forecasts over time. A channel gets two plots: the whole series with the intervals that were
 * forecast for it, and its last steps with the forecast beyond them. Of many channels it draws those that leave their
 * intervals most often, and a map of when they do. Of several sequences it draws the last.
 */
public final class ForecastPicture {
    private static final int MOST_CHANNELS = 3;
    private static final int MOST_MAP_ROWS = 24;
    private static final int MOST_MAP_COLUMNS = 50;

    /** The plot of the last steps shows this many, or four horizons if that is more. */
    private static final int LAST_STEPS = 48;

    private final ForecastModel model;
    private final List<Column> channels;
    private final Table predictions;
    private final String label;

    /** The table's rows in the order of time, and their places on the axis. */
    private final int[] rows;

    private final double[] places;

    /** The length of a step on the axis. */
    private final double unit;

    private ForecastPicture(ForecastModel model, Table features, Table predictions, int[] sequence) {
        TimeAxis axis = predictions.columns(Role.ID).stream()
                .findFirst()
                .flatMap(id -> TimeAxis.of(
                        id.name(), IntStream.of(sequence).mapToObj(id::text).toList()))
                .filter(times -> Arrays.stream(times.places()).distinct().count() > 0.9 * sequence.length)
                .orElseGet(() -> new TimeAxis(
                        "step",
                        IntStream.rangeClosed(1, sequence.length)
                                .asDoubleStream()
                                .toArray()));
        int[] order = IntStream.range(0, sequence.length)
                .boxed()
                .sorted(Comparator.comparingDouble(step -> axis.places()[step]))
                .mapToInt(step -> step)
                .toArray();
        double[] sorted =
                IntStream.of(order).mapToDouble(step -> axis.places()[step]).toArray();
        this.model = model;
        this.channels = model.featureNames().stream().map(features::column).toList();
        this.predictions = predictions;
        this.label = axis.label();
        this.rows = IntStream.of(order).map(step -> sequence[step]).toArray();
        this.places = sorted;
        this.unit = sorted.length < 2
                ? 1
                : Statistics.median(values(sorted.length - 1, step -> sorted[step + 1] - sorted[step]));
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
        List<Integer> shown = IntStream.range(0, channels.size()).boxed().toList();
        List<Figure> figures = new ArrayList<>();
        Optional<Figure> map = Optional.empty();
        if (channels.size() > MOST_CHANNELS && model.level() > 0) {
            List<double[]> misses = shown.stream().map(this::misses).toList();
            shown = shown.stream()
                    .sorted(Comparator.comparingDouble(channel ->
                            -DoubleStream.of(misses.get(channel)).max().orElse(0)))
                    .toList();
            map = Optional.of(
                    missMap(shown.stream().limit(MOST_MAP_ROWS).sorted().toList(), misses));
        }
        for (int channel : shown.subList(0, Math.min(MOST_CHANNELS, shown.size()))) {
            String subject = model.featureNames().get(channel) + where;
            figures.add(whole(channel, subject));
            figures.add(outlook(channel, subject));
        }
        map.ifPresent(figures::add);
        return figures;
    }

    /** Draws the series, with the furthest forecasts at the steps that they were made for. */
    private Figure whole(int channel, String subject) {
        int ahead = model.horizon();
        Envelope observed = Envelope.of(rows.length, step -> value(channel, step));
        double[] x = values(observed.bins(), bin -> places[(int) (bin * observed.binLength())]);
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
        series.add(observed.series("observed", Figure.Style.LINE, 0, x));
        if (observed.binLength() == 1 || model.level() == 0) {
            series.add(envelope(output(channel, ahead, "")).series("forecast", Figure.Style.LINE, 1, later));
        }
        return new Figure.Plot(
                subject + ", as forecast " + Messages.count(ahead, "step") + " earlier",
                label,
                model.featureNames().get(channel),
                series);
    }

    /** Draws the last steps, and the forecasts from the very last. */
    private Figure outlook(int channel, String subject) {
        int last = rows.length - 1;
        int first = (int) Math.max(0, rows.length - Math.max(LAST_STEPS, 4L * model.horizon()));
        double[] x = values(model.horizon() + 1, ahead -> places[last] + ahead * unit);
        List<Figure.Series> series = new ArrayList<>();
        if (model.level() > 0) {
            series.add(Figure.Series.band(intervalName(), 1, x, fromLast(channel, "_low"), fromLast(channel, "_high")));
        }
        series.add(new Figure.Series(
                "observed",
                Figure.Style.LINE,
                0,
                Arrays.copyOfRange(places, first, rows.length),
                values(rows.length - first, step -> value(channel, first + step))));
        series.add(new Figure.Series("forecast", Figure.Style.LINE, 1, x, fromLast(channel, "")));
        return new Figure.Plot(
                subject + ", and the next " + (model.horizon() == 1 ? "step" : model.horizon() + " steps"),
                label,
                model.featureNames().get(channel),
                series);
    }

    /** Returns for each column of the map the share of values outside the interval from one step earlier. */
    private double[] misses(int channel) {
        Column low = output(channel, 1, "_low");
        Column high = output(channel, 1, "_high");
        return values(
                mapColumns(),
                column -> IntStream.range(Math.max(1, firstStepOf(column)), firstStepOf(column + 1))
                        .filter(step -> !Double.isNaN(value(channel, step)))
                        .map(step -> value(channel, step) < low.number(rows[step - 1])
                                        || value(channel, step) > high.number(rows[step - 1])
                                ? 1
                                : 0)
                        .average()
                        .orElse(0));
    }

    private Figure missMap(List<Integer> shown, List<double[]> misses) {
        return new Figure.HeatMap(
                "Share of values outside the " + intervalName() + ", one step ahead"
                        + (shown.size() < channels.size() ? ", for " + shown.size() + " of " + channels.size() : ""),
                "step",
                "",
                IntStream.range(0, mapColumns())
                        .mapToObj(column -> Integer.toString(1 + firstStepOf(column)))
                        .toList(),
                shown.stream().map(model.featureNames()::get).toList(),
                Matrix.of(shown.stream().map(misses::get).toArray(double[][]::new)));
    }

    /** A column of the map spans at least 20 steps, so that its share says something. */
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
        return NumberText.shortest(Math.round(10_000 * model.level()) / 100.0) + " % interval";
    }

    private static double[] values(int count, IntToDoubleFunction value) {
        return IntStream.range(0, count).mapToDouble(value).toArray();
    }
}
