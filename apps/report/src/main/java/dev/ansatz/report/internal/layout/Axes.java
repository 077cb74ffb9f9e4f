package dev.ansatz.report.internal.layout;

import dev.ansatz.report.internal.canvas.Mark;
import java.awt.geom.Rectangle2D;
import java.util.List;

/**
 * A frame with two axes.
 *
 * @param area what is inside it
 * @param across the horizontal axis
 * @param up the vertical axis
 */
record Axes(Rectangle2D area, Ticks across, Ticks up) {
    /** The room between a frame and the label of its horizontal axis. */
    static final double TICK_ROOM = 23;

    static final double TICK = 4;
    private static final double HEIGHT = 220;
    private static final double SQUARE = 270;
    private static final double ABOVE = 8;

    /** Draws the frame, its ticks and its labels into the free room of a panel. */
    static Axes draw(Panel panel, String xLabel, Ticks.Rule xRule, String yLabel, Ticks.Rule yRule, boolean square) {
        panel.advance(ABOVE);
        List<String> below = Panel.axisLabel(xLabel, panel.width() - 2 * Panel.MARGIN);
        double bottom = TICK_ROOM + below.size() * Panel.LABEL_LINE;
        double height = panel.bodyHeight(square ? SQUARE : HEIGHT, square ? 310 : 420, bottom);
        List<String> beside = Panel.axisLabel(yLabel, height);
        Ticks up = yRule.along(height, false);
        double gutter = beside.size() * Panel.LABEL_LINE + 6 + Labels.widest(up.labels()) + TICK + 3;
        double left = Panel.MARGIN + gutter;
        double overhang = Math.max(Panel.MARGIN, overhang(xRule, panel.width() - left));
        left = Math.max(left, overhang);
        double width = panel.width() - left - overhang;
        if (square && width > height) {
            left += (width - height) / 2;
            width = height;
        }
        Axes axes = new Axes(new Rectangle2D.Double(left, panel.top(), width, height), xRule.along(width, true), up);
        for (int i = 0; i < up.values().size(); i++) {
            double y = axes.y(up.values().get(i));
            panel.line(left, y, left + width, y, Palette.GRID);
            panel.line(left - TICK, y, left, y, Palette.AXIS);
            panel.text(up.labels().get(i), left - TICK - 3, y, Mark.Anchor.END);
        }
        ticksBelow(panel, axes.area, axes.across, square);
        panel.line(left, axes.area.getY(), left, axes.area.getMaxY(), Palette.AXIS);
        panel.labelBeside(beside, left - gutter, axes.area.getCenterY());
        panel.labelBelow(below, axes.area.getCenterX(), axes.area.getMaxY() + TICK_ROOM);
        panel.advance(height + bottom);
        return axes;
    }

    /** Returns how far the labels of a horizontal axis of about this length can reach past its ends. */
    static double overhang(Ticks.Rule rule, double length) {
        Ticks ticks = rule.along(length, true);
        return Labels.widest(ticks.labels()) / 2 + 2;
    }

    /** Draws the lower edge of an area with its ticks. */
    static void ticksBelow(Panel panel, Rectangle2D area, Ticks ticks, boolean grid) {
        for (int i = 0; i < ticks.values().size(); i++) {
            double x =
                    area.getX() + area.getWidth() * ticks.share(ticks.values().get(i));
            if (grid) {
                panel.line(x, area.getY(), x, area.getMaxY(), Palette.GRID);
            }
            panel.line(x, area.getMaxY(), x, area.getMaxY() + TICK, Palette.AXIS);
            String label = ticks.labels().get(i);
            double half = Labels.width(label) / 2 + 1;
            panel.text(
                    label,
                    Math.max(half, Math.min(panel.width() - half, x)),
                    area.getMaxY() + TICK + 9,
                    Mark.Anchor.MIDDLE);
        }
        panel.line(area.getX(), area.getMaxY(), area.getMaxX(), area.getMaxY(), Palette.AXIS);
    }

    double x(double value) {
        return area.getX() + area.getWidth() * across.share(value);
    }

    double y(double value) {
        return area.getMaxY() - area.getHeight() * up.share(value);
    }
}
