package dev.ansatz.report.internal.layout;

import dev.ansatz.report.internal.canvas.Ink;
import dev.ansatz.report.internal.canvas.Mark;
import java.awt.Color;
import java.awt.geom.Rectangle2D;
import java.util.List;

/**
 * A frame with a row for each name, over a horizontal axis of values.
 *
 * @param area what is inside it
 * @param ticks the axis
 * @param pitch the height of a row
 */
record NamedRows(Rectangle2D area, Ticks ticks, double pitch) {
    private static final int MOST = 30;
    private static final int FEWEST = 8;
    private static final double TALLEST = 640;
    private static final double LEAST_PITCH = 16;
    private static final Ink BAND = Ink.fill(new Color(0xF4F4F4));

    /** Returns how many names a figure shows, if the marks of each need this height. */
    static int capacity(double markHeight) {
        return (int) Math.max(FEWEST, Math.min(MOST, TALLEST / markHeight));
    }

    /** Draws the names, the axis and its label into the free room of a panel. */
    static NamedRows draw(Panel panel, List<String> names, double markHeight, String valueLabel, Ticks.Rule rule) {
        panel.advance(4);
        int count = Math.max(1, names.size());
        boolean roomy = count <= 20 || markHeight >= 2 * Labels.LINE;
        List<List<String>> labels = Labels.names(names, 0.44 * panel.width(), roomy ? 2 : 1);
        int lines = labels.stream().mapToInt(List::size).max().orElse(1);
        double least =
                Math.max(Math.max(markHeight, count <= FEWEST ? 24 : LEAST_PITCH), lines * Labels.LINE + 2 * lines);
        List<String> below = Panel.axisLabel(valueLabel, panel.width() - 2 * Panel.MARGIN);
        double bottom = Axes.TICK_ROOM + below.size() * Panel.LABEL_LINE;
        double height = panel.bodyHeight(count * least, count * Math.max(least, 110), bottom);
        double left = Panel.MARGIN
                + Labels.widest(labels.stream().flatMap(List::stream).toList())
                + 7;
        double overhang = Math.max(Panel.MARGIN, Axes.overhang(rule, panel.width() - left));
        left = Math.max(left, overhang);
        Rectangle2D area = new Rectangle2D.Double(left, panel.top(), panel.width() - left - overhang, height);
        NamedRows rows = new NamedRows(area, rule.along(area.getWidth(), true), height / count);
        for (int row = 0; row < labels.size(); row++) {
            if (row % 2 == 1) {
                panel.draw(
                        new Rectangle2D.Double(left, rows.y(row) - rows.pitch / 2, area.getWidth(), rows.pitch), BAND);
            }
            List<String> label = labels.get(row);
            for (int line = 0; line < label.size(); line++) {
                double y = rows.y(row) + (line - (label.size() - 1) / 2.0) * (Labels.LINE - 1);
                panel.text(label.get(line), left - 7, y, Mark.Anchor.END);
            }
        }
        Axes.ticksBelow(panel, area, rows.ticks, true);
        panel.labelBelow(below, area.getCenterX(), area.getMaxY() + Axes.TICK_ROOM);
        panel.advance(height + bottom);
        return rows;
    }

    /** Returns the place of a value. An infinite one lies on the edge. */
    double x(double value) {
        return area.getX() + area.getWidth() * Math.max(0, Math.min(1, ticks.share(value)));
    }

    /** Returns the middle of a row. */
    double y(int row) {
        return area.getY() + (row + 0.5) * pitch;
    }
}
