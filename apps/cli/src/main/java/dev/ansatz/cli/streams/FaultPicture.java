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

    /** A shaded stretch is at least as wide as the plot over this, so that a single alarm shows. */
    private static final int MOST_SPANS = 200;

    private static final int ALARM_COLOUR = 5;

    private final FaultModel model;
    private final List<Envelope> values;

    /** For each channel, by how much the score passes the threshold at the alarms that name it. */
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
        Optional<FaultModel.Verdict> alarm = verdict.filter(FaultModel.Verdict::alarm);
        int named = alarm.isPresent()
                ? model.featureNames().indexOf(monitor.explain().channel())
                : -1;
        for (int channel = 0; channel < step.length; channel++) {
            values.get(channel).add(step[channel]);
            blame.get(channel).add(channel == named ? alarm.orElseThrow().score() - model.threshold() : Double.NaN);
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
                .sorted(Comparator.comparingDouble(this::largestExcess).reversed())
                .toList();
        List<Figure> figures = new ArrayList<>(List.of(scorePlot(axis)));
        if (ranked.size() > MOST_PLOTS && ranked.stream().anyMatch(this::isBlamed)) {
            figures.add(blameMap(ranked.stream().limit(MOST_MAP_ROWS).sorted().toList()));
        }
        ranked.stream().limit(MOST_PLOTS).forEach(channel -> figures.add(channelPlot(channel, axis)));
        return figures;
    }

    private boolean isBlamed(int channel) {
        return largestExcess(channel) > 0;
    }

    private double largestExcess(int channel) {
        return largest(blame.get(channel).highest(), 0, scores.bins());
    }

    /** Returns the largest of some bins' excesses, or 0 if they have none. */
    private static double largest(double[] excesses, int first, int count) {
        return Arrays.stream(excesses, first, Math.min(excesses.length, first + count))
                .filter(Double::isFinite)
                .max()
                .orElse(0);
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
                                        x,
                                        Arrays.stream(y)
                                                .map(score -> score > threshold ? score : Double.NaN)
                                                .toArray())))
                .withAxes(Figure.Axis.LINEAR, logarithmic ? Figure.Axis.LOG : Figure.Axis.LINEAR);
    }

    private Figure channelPlot(int channel, TimeAxis axis) {
        Figure.Series curve = values.get(channel).series("", Figure.Style.LINE, 0, axis.places());
        String name = model.featureNames().get(channel);
        return isBlamed(channel)
                ? new Figure.Plot(
                        name + ", with the alarms that name it",
                        axis.label(),
                        name,
                        List.of(curve, alarmSpans(channel, axis.places(), curve.y())))
                : new Figure.Plot(name + ", which no alarm names", axis.label(), name, List.of(curve));
    }

    /**
     * Shades the stretch from each alarm that names a channel to the next verdict. The shade is the taller the higher
     * the score, so that the mild false alarms of a long stream hide no fault.
     */
    private Figure.Series alarmSpans(int channel, double[] places, double[] curve) {
        double[] known = Arrays.stream(curve).filter(Double::isFinite).sorted().toArray();
        double range = known.length > 0 && known[known.length - 1] > known[0] ? known[known.length - 1] - known[0] : 1;
        double bottom = (known.length == 0 ? 0 : known[0]) - range / 10;
        double[] excesses = blame.get(channel).highest();
        double[] verdicts = scores.highest();
        Arrays.setAll(excesses, bin -> bin > 0 && Double.isNaN(verdicts[bin]) ? excesses[bin - 1] : excesses[bin]);
        double most = largestExcess(channel);
        int extra = places.length / MOST_SPANS;
        double[] x = new double[2 * places.length];
        double[] low = new double[x.length];
        double[] high = new double[x.length];
        Arrays.fill(low, bottom);
        for (int bin = 0; bin < places.length; bin++) {
            double excess = largest(excesses, Math.max(0, bin - extra), Math.min(bin, extra) + 1);
            x[2 * bin] = places[Math.max(0, bin - 1)];
            x[2 * bin + 1] = places[bin];
            Arrays.fill(high, 2 * bin, 2 * bin + 2, bottom + (excess > 0 ? range * (0.05 + 1.15 * excess / most) : 0));
        }
        return Figure.Series.band("", ALARM_COLOUR, x, low, high);
    }

    private Figure blameMap(List<Integer> channels) {
        int merged = (scores.bins() + MOST_MAP_COLUMNS - 1) / MOST_MAP_COLUMNS;
        int columns = (scores.bins() + merged - 1) / merged;
        List<double[]> parts =
                channels.stream().map(channel -> blame.get(channel).highest()).toList();
        return new Figure.HeatMap(
                "The score above the threshold, by the channel named"
                        + (channels.size() < values.size() ? ", for " + channels.size() + " of " + values.size() : ""),
                "step",
                "",
                IntStream.range(0, columns)
                        .mapToObj(column -> Long.toString(1 + column * scores.binLength() * merged))
                        .toList(),
                channels.stream().map(model.featureNames()::get).toList(),
                Matrix.of(channels.size(), columns, (row, column) -> largest(parts.get(row), column * merged, merged)));
    }

    private static Figure.Series alarms(double[] x, double[] y) {
        int[] marked =
                IntStream.range(0, y.length).filter(i -> !Double.isNaN(y[i])).toArray();
        return new Figure.Series(
                marked.length == 0 ? "" : "alarm",
                marked.length > 40 ? Figure.Style.DOTS : Figure.Style.MARKS,
                ALARM_COLOUR,
                IntStream.of(marked).mapToDouble(i -> x[i]).toArray(),
                IntStream.of(marked).mapToDouble(i -> y[i]).toArray());
    }

    private static List<Envelope> envelopes(FaultModel model) {
        return model.featureNames().stream().map(name -> new Envelope()).toList();
    }
}
