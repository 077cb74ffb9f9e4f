package dev.ansatz.report.internal.layout;

import dev.ansatz.core.spi.Figure;
import dev.ansatz.report.internal.canvas.Ink;
import dev.ansatz.report.internal.canvas.Mark;
import java.awt.Shape;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** Lays out {@link Figure.Bars}: upright if the names fit below them or are numbers in order, and else lying. */
final class BarLayout {
    /** The share of a name's room that its bars take. */
    private static final double FILL = 0.76;

    private static final double THICKEST = 44;

    /** About what the vertical axis takes of a panel's width. */
    private static final double GUTTER = 90;

    private final Figure.Bars bars;
    private final Panel panel;
    private final List<double[]> heights;

    private BarLayout(Figure.Bars bars, Panel panel) {
        this.bars = bars;
        this.panel = panel;
        this.heights = List.copyOf(bars.heights().values());
    }

    static void draw(Figure.Bars bars, Panel panel) {
        List<String> names = bars.names();
        double room = (panel.width() - GUTTER) / Math.max(1, names.size()) - 12;
        boolean fit = names.stream().allMatch(name -> Labels.width(name) <= room);
        if (!names.isEmpty() && (fit || (names.size() > 8 && Labels.areOrdered(names)))) {
            new BarLayout(bars, panel).upright();
        } else {
            new BarLayout(bars, panel).lying();
        }
    }

    private void upright() {
        legend();
        Axes axes = Axes.draw(
                panel,
                bars.xLabel(),
                Ticks.named(bars.names(), new Extent(0, 0, true)),
                bars.yLabel(),
                Ticks.linear(Extent.of(heights.stream()).fromZero()),
                false);
        double thickness = Math.min(THICKEST, FILL * (axes.x(1) - axes.x(0)) / heights.size());
        for (int group = 0; group < heights.size(); group++) {
            List<Shape> shapes = new ArrayList<>();
            for (int i = 0; i < bars.names().size(); i++) {
                double x = axes.x(i) + (group - heights.size() / 2.0) * thickness;
                if (Double.isFinite(heights.get(group)[i])) {
                    shapes.add(box(x, axes.y(0), x + thickness, axes.y(heights.get(group)[i])));
                }
            }
            panel.add(new Mark.Shapes(shapes, Ink.fill(Palette.colour(group))));
        }
        panel.line(axes.area().getX(), axes.y(0), axes.area().getMaxX(), axes.y(0), Palette.AXIS);
    }

    private void lying() {
        double markHeight = Math.min(160, 7.0 * heights.size() + 5);
        List<Integer> shown = IntStream.range(0, bars.names().size()).boxed().toList();
        if (shown.size() > NamedRows.capacity(markHeight)) {
            shown = shown.stream()
                    .sorted(Comparator.comparingDouble(i -> -size(i)))
                    .limit(NamedRows.capacity(markHeight))
                    .toList();
            panel.note("The " + shown.size() + " largest of " + bars.names().size());
        }
        legend();
        NamedRows rows = NamedRows.draw(
                panel,
                shown.stream().map(bars.names()::get).toList(),
                markHeight,
                bars.yLabel(),
                Ticks.linear(Extent.of(heights.stream()).fromZero()));
        double thickness = Math.min(THICKEST / 2, FILL * rows.pitch() / heights.size());
        for (int group = 0; group < heights.size(); group++) {
            List<Shape> shapes = new ArrayList<>();
            for (int row = 0; row < shown.size(); row++) {
                double y = rows.y(row) + (group - heights.size() / 2.0) * thickness;
                double value = heights.get(group)[shown.get(row)];
                if (Double.isFinite(value)) {
                    shapes.add(box(rows.x(0), y, rows.x(value), y + thickness));
                }
            }
            panel.add(new Mark.Shapes(shapes, Ink.fill(Palette.colour(group))));
        }
        panel.line(rows.x(0), rows.area().getY(), rows.x(0), rows.area().getMaxY(), Palette.AXIS);
    }

    /** Returns the length of a name's longest bar. */
    private double size(int name) {
        return heights.stream()
                .mapToDouble(values -> Math.abs(values[name]))
                .filter(Double::isFinite)
                .max()
                .orElse(0);
    }

    private void legend() {
        Legend legend = new Legend(Legend.SHORT);
        List<String> names = heights.size() > 1 ? List.copyOf(bars.heights().keySet()) : List.of();
        for (int group = 0; group < names.size(); group++) {
            Ink ink = Ink.fill(Palette.colour(group));
            legend.add(
                    names.get(group),
                    group,
                    (x, y) -> List.of(new Mark.Shapes(List.of(box(x - 5, y - 5, x + 5, y + 5)), ink)));
        }
        legend.draw(panel);
    }

    /** Returns the rectangle between two corners. */
    static Shape box(double x1, double y1, double x2, double y2) {
        Rectangle2D box = new Rectangle2D.Double();
        box.setFrameFromDiagonal(x1, y1, x2, y2);
        return box;
    }
}
