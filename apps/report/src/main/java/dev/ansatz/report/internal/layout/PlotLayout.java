package dev.ansatz.report.internal.layout;

import dev.ansatz.core.spi.Figure;
import dev.ansatz.report.internal.canvas.Mark;
import dev.ansatz.report.internal.canvas.PngFormat;
import java.awt.geom.Rectangle2D;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** Lays out a {@link Figure.Plot}: chooses its axes, and leaves its series to {@link SeriesMarks}. */
final class PlotLayout {
    /** Data with more corners and dots than this become an image, so that a vector file stays small. */
    private static final int MOST_CORNERS = 24_000;

    /** A constant that is this small beside the other axis is a zero with a rounding error. */
    private static final double ROUNDING = 1e-13;

    private PlotLayout() {}

    static void draw(Figure.Plot plot, Panel panel) {
        List<Figure.Series> series = plot.series().stream()
                .map(each -> new Figure.Series(
                        each.name(),
                        each.style(),
                        each.group(),
                        scaled(each.x(), plot.xAxis()),
                        scaled(each.y(), plot.yAxis())))
                .toList();
        SeriesMarks marks = new SeriesMarks(series);
        marks.legend().draw(panel);
        Extent x = extent(series.stream().map(Figure.Series::x), plot.xAxis());
        Extent y = extent(series.stream().map(Figure.Series::y), plot.yAxis());
        boolean linear = plot.xAxis().equals(Figure.Axis.LINEAR) && plot.yAxis().equals(Figure.Axis.LINEAR);
        boolean shares = linear && areShares(x, y);
        Figure.Axis xAxis = shares ? Figure.Axis.UNIT : plot.xAxis();
        Figure.Axis yAxis = shares ? Figure.Axis.UNIT : plot.yAxis();
        Extent across = cleaned(x, y);
        Extent up = cleaned(y, x).padded();
        if (series.stream().anyMatch(each -> each.style() == Figure.Style.BARS)) {
            across = across.with(x.low() - marks.barSpacing() / 2).with(x.high() + marks.barSpacing() / 2);
            up = yAxis.scale() == Figure.Scale.LOG ? up : y.fromZero();
        }
        Axes axes = Axes.draw(
                panel,
                plot.xLabel(),
                rule(xAxis, x, across.padded()),
                plot.yLabel(),
                rule(yAxis, y, up),
                (xAxis.scale() == Figure.Scale.UNIT && yAxis.scale() == Figure.Scale.UNIT)
                        || (linear && areAlike(x, y)));
        List<Mark> data = marks.draw(axes);
        if (marks.corners() <= MOST_CORNERS) {
            data.forEach(panel::add);
        } else {
            Rectangle2D area = axes.area();
            panel.add(PngFormat.flatten(
                    data,
                    new Rectangle2D.Double(
                            area.getX() - 6, area.getY() - 6, area.getWidth() + 12, area.getHeight() + 12)));
        }
    }

    private static Extent extent(Stream<double[]> values, Figure.Axis axis) {
        double[] covered =
                axis.covered().stream().mapToDouble(Double::doubleValue).toArray();
        return Extent.of(Stream.concat(values, Stream.of(scaled(covered, axis))));
    }

    /** Tells whether the curves run through the unit square, as a ROC or precision-recall curve does. */
    private static boolean areShares(Extent x, Extent y) {
        return x.low() >= 0 && x.low() <= 0.1 && x.high() == 1 && y.low() >= 0 && y.high() == 1;
    }

    /** Tells whether two axes cover about the same values, so that a circle should look round. */
    private static boolean areAlike(Extent x, Extent y) {
        return Math.max(Math.abs(x.low() - y.low()), Math.abs(x.high() - y.high())) < 0.12 * (x.high() - x.low());
    }

    private static Extent cleaned(Extent extent, Extent other) {
        return extent.isConstant() && extent.size() < ROUNDING * Math.min(1, other.size())
                ? new Extent(0, 0, true)
                : extent;
    }

    private static Ticks.Rule rule(Figure.Axis axis, Extent values, Extent padded) {
        if (!axis.names().isEmpty()) {
            return Ticks.named(axis.names(), values);
        }
        return switch (axis.scale()) {
            case LINEAR -> Ticks.linear(padded);
            case LOG -> Ticks.logarithmic(padded);
            case UNIT ->
                Ticks.linear(new Extent(values.low(), values.high(), false)
                        .with(0)
                        .with(1)
                        .padded());
        };
    }

    private static double[] scaled(double[] values, Figure.Axis axis) {
        return axis.scale() == Figure.Scale.LOG
                ? Arrays.stream(values).map(Math::log10).toArray()
                : values;
    }
}
