package dev.ansatz.cli.streams;

import dev.ansatz.core.DataException;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.spi.Figure;
import dev.ansatz.reservoir.FaultModel;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Draws a watched stream over time, in constant memory: the score, the channels that are most at fault with their
 * alarms, and, if there are more channels than that, a map of when each was blamed.
 */
final class FaultPicture {
    private static final int MOST_PLOTS = 4;
    private static final int MOST_MAP_ROWS = 24;
    private static final int MOST_MAP_COLUMNS = 64;

    /** Scores that pass this multiple of the threshold get a logarithmic axis, or they would flatten all others. */
    private static final double LINEAR_RANGE = 10;

    private static final int ALARM_COLOUR = 5;

    private final FaultModel model;
    private final List<Envelope> values;

    /** Each channel's contribution at the alarms that name it. */
    private final List<Envelope> blame;

    private final Envelope scores = new Envelope();

    /** The time of the first step of each bin. */
    private List<String> times = new ArrayList<>();

    private long steps;

    FaultPicture(FaultModel model) {
        this.model = model;
        this.values = envelopes(model);
        this.blame = envelopes(model);
    }

    /** Takes a step, just after the monitor has. Its time is "" if the stream has none. */
    void add(double[] step, Supplier<String> time, Optional<FaultModel.Verdict> verdict, FaultModel.Monitor monitor) {
        long binLength = scores.binLength();
        scores.add(verdict.map(FaultModel.Verdict::score).orElse(Double.NaN));
        if (scores.binLength() > binLength) {
            List<String> all = times;
            times = new ArrayList<>(IntStream.range(0, all.size() / 2)
                    .mapToObj(bin -> all.get(2 * bin))
                    .toList());
        }
        if (steps++ % scores.binLength() == 0) {
            times.add(time.get());
        }
        Optional<FaultModel.Explanation> why =
                verdict.filter(FaultModel.Verdict::alarm).map(alarm -> monitor.explain());
        int named =
                why.map(found -> model.featureNames().indexOf(found.channel())).orElse(-1);
        for (int channel = 0; channel < step.length; channel++) {
            values.get(channel).add(step[channel]);
            blame.get(channel)
                    .add(channel == named ? why.orElseThrow().contributions().get(channel) : Double.NaN);
        }
    }

    List<Figure> figures() {
        if (steps == 0) {
            throw new DataException("the stream has no steps to draw");
        }
        TimeAxis axis = TimeAxis.of(model.timeColumn().orElse(""), times)
                .orElseGet(() -> new TimeAxis(
                        "step",
                        IntStream.range(0, scores.bins())
                                .mapToDouble(bin -> 1 + bin * scores.binLength())
                                .toArray()));
        List<Integer> ranked = IntStream.range(0, values.size())
                .boxed()
                .sorted(Comparator.comparingDouble(
                        channel -> -Arrays.stream(blame.get(channel).highest())
                                .filter(Double::isFinite)
                                .sum()))
                .toList();
        List<Figure> figures = new ArrayList<>(List.of(scorePlot(axis)));
        if (ranked.size() > MOST_PLOTS && ranked.stream().anyMatch(this::isBlamed)) {
            figures.add(blameMap(ranked.stream().limit(MOST_MAP_ROWS).sorted().toList()));
        }
        ranked.stream().limit(MOST_PLOTS).forEach(channel -> figures.add(channelPlot(channel, axis)));
        return figures;
    }

    private boolean isBlamed(int channel) {
        return Arrays.stream(blame.get(channel).highest()).anyMatch(Double::isFinite);
    }

    private Figure scorePlot(TimeAxis axis) {
        double threshold = model.threshold();
        double[] highest = scores.highest();
        int[] judged = IntStream.range(0, highest.length)
                .filter(bin -> !Double.isNaN(highest[bin]))
                .toArray();
        double[] x = IntStream.of(judged).mapToDouble(bin -> axis.places()[bin]).toArray();
        double[] y = IntStream.of(judged).mapToDouble(bin -> highest[bin]).toArray();
        boolean logarithmic = threshold > 0
                && Arrays.stream(y).allMatch(score -> score > 0)
                && Arrays.stream(y).anyMatch(score -> score > LINEAR_RANGE * threshold);
        double[] ends = {axis.places()[0], axis.places()[highest.length - 1]};
        return new Figure.Plot(
                        scores.binLength() == 1
                                ? "The score"
                                : "The highest score of every " + scores.binLength() + " steps",
                        axis.label(),
                        "score",
                        List.of(
                                new Figure.Series("score", Figure.Style.LINE, 0, x, y),
                                Figure.Series.reference("threshold", ends, new double[] {threshold, threshold}),
                                alarms(
                                        "alarm",
                                        x,
                                        Arrays.stream(y)
                                                .map(score -> score > threshold ? score : Double.NaN)
                                                .toArray())))
                .withAxes(Figure.Axis.LINEAR, logarithmic ? Figure.Axis.LOG : Figure.Axis.LINEAR);
    }

    /** Marks each alarm at the extreme of its bin that lies further from the channel's usual level. */
    private Figure channelPlot(int channel, TimeAxis axis) {
        Envelope own = values.get(channel);
        double[] lowest = own.lowest();
        double[] highest = own.highest();
        double usual = Stream.of(lowest, highest)
                .flatMapToDouble(Arrays::stream)
                .filter(Double::isFinite)
                .average()
                .orElse(0);
        double[] marks = blame.get(channel).highest();
        Arrays.setAll(
                marks,
                bin -> Double.isNaN(marks[bin])
                        ? Double.NaN
                        : Double.isNaN(lowest[bin])
                                ? usual
                                : highest[bin] - usual > usual - lowest[bin] ? highest[bin] : lowest[bin]);
        String name = model.featureNames().get(channel);
        return new Figure.Plot(
                name + (isBlamed(channel) ? ", with the alarms that name it" : ", which no alarm names"),
                axis.label(),
                name,
                List.of(own.series("", Figure.Style.LINE, 0, axis.places()), alarms("", axis.places(), marks)));
    }

    private Figure blameMap(List<Integer> channels) {
        int merged = (scores.bins() + MOST_MAP_COLUMNS - 1) / MOST_MAP_COLUMNS;
        int columns = (scores.bins() + merged - 1) / merged;
        List<double[]> parts =
                channels.stream().map(channel -> blame.get(channel).highest()).toList();
        return new Figure.HeatMap(
                "Share of the time with alarms that name a channel"
                        + (channels.size() < values.size() ? ", for " + channels.size() + " of " + values.size() : ""),
                "step",
                "",
                IntStream.range(0, columns)
                        .mapToObj(column -> Long.toString(1 + column * scores.binLength() * merged))
                        .toList(),
                channels.stream().map(model.featureNames()::get).toList(),
                Matrix.of(channels.size(), columns, (row, column) -> share(parts.get(row), column * merged, merged)));
    }

    /** Returns the share of some bins that hold an alarm, among those that hold a verdict. */
    private double share(double[] parts, int first, int count) {
        int end = Math.min(parts.length, first + count);
        long judged = Arrays.stream(scores.highest(), first, end)
                .filter(score -> !Double.isNaN(score))
                .count();
        return (double) Arrays.stream(parts, first, end)
                        .filter(part -> !Double.isNaN(part))
                        .count()
                / Math.max(1, judged);
    }

    private static Figure.Series alarms(String name, double[] x, double[] y) {
        int[] marked =
                IntStream.range(0, y.length).filter(i -> !Double.isNaN(y[i])).toArray();
        return new Figure.Series(
                marked.length == 0 ? "" : name,
                marked.length > 40 ? Figure.Style.DOTS : Figure.Style.MARKS,
                ALARM_COLOUR,
                IntStream.of(marked).mapToDouble(i -> x[i]).toArray(),
                IntStream.of(marked).mapToDouble(i -> y[i]).toArray());
    }

    private static List<Envelope> envelopes(FaultModel model) {
        return model.featureNames().stream().map(name -> new Envelope()).toList();
    }
}
