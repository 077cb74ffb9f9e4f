package dev.ansatz.core.spi;

import java.util.List;
import java.util.function.DoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.LongStream;

/** A chart of a {@link Page}. The browser lays it out, so it fits any screen and its labels stay text. */
public sealed interface Chart extends Page.Part {
    /**
     * A labelled place on an axis.
     *
     * @param value the place
     * @param label its text
     */
    record Tick(double value, String label) {}

    /**
     * A linear axis from its first tick to its last.
     *
     * @param ticks at least two, in ascending order
     */
    record Axis(List<Tick> ticks) {
        /** Returns an axis of about four round steps that covers a range. An empty range is widened by 1. */
        public static Axis covering(double low, double high, DoubleFunction<String> label) {
            double end = high > low ? high : low + 1;
            double least = (end - low) / 4;
            double power = Math.pow(10, Math.floor(Math.log10(least)));
            double step = DoubleStream.of(power, 2 * power, 5 * power)
                    .filter(size -> size >= least)
                    .findFirst()
                    .orElse(10 * power);
            return new Axis(LongStream.rangeClosed((long) Math.floor(low / step), (long) Math.ceil(end / step))
                    .mapToObj(index -> new Tick(index * step, label.apply(index * step)))
                    .toList());
        }

        /** Returns where a value lies: 0 at the first tick, and 1 at the last. */
        public double share(double value) {
            double first = ticks.get(0).value();
            return (value - first) / (ticks.get(ticks.size() - 1).value() - first);
        }
    }

    /**
     * An estimate with its interval.
     *
     * @param name the row's label on the axis
     * @param status its colour and shape
     * @param tag a word that says the status, or ""
     * @param detail the row's numbers in words
     * @param low where the interval starts
     * @param value the estimate
     * @param high where the interval ends
     * @param marks a value for each of the chart's marks
     */
    record Row(
            String name,
            Page.Status status,
            String tag,
            String detail,
            double low,
            double value,
            double high,
            List<Double> marks) {}

    /**
     * Named rows over one horizontal axis. A value beyond its end is shown as an arrow.
     *
     * @param title what the axis measures
     * @param axis the axis
     * @param references values that get a line through all rows
     * @param estimate what the legend calls a row's estimate
     * @param marks what it calls the further values of a row, which are at most two
     * @param rows the rows, from the top
     */
    record Intervals(
            String title, Axis axis, List<Tick> references, String estimate, List<String> marks, List<Row> rows)
            implements Chart {}

    /**
     * A curve that is known at first and then expected. The array is not copied.
     *
     * @param name the panel's heading
     * @param detail its numbers in words
     * @param values the heights at 1, 2 and so on
     * @param known how many of them are known
     * @param target a height to reach, or NaN
     */
    record Curve(String name, String detail, double[] values, int known, double target) {}

    /**
     * Small panels with a curve each, on the same axes.
     *
     * @param title what the axes measure
     * @param x the horizontal axis
     * @param y the vertical axis
     * @param known what the legend calls the solid part of a curve
     * @param expected what it calls the dashed part
     * @param target what it calls the height to reach
     * @param curves the panels
     */
    record Curves(String title, Axis x, Axis y, String known, String expected, String target, List<Curve> curves)
            implements Chart {}
}
