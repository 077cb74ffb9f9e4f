package dev.ansatz.report.internal.layout;

import dev.ansatz.report.internal.canvas.Canvas;
import dev.ansatz.report.internal.canvas.Ink;
import dev.ansatz.report.internal.canvas.Mark;
import dev.ansatz.report.internal.canvas.Typeface;
import java.awt.Color;
import java.awt.Shape;
import java.awt.geom.Line2D;
import java.util.ArrayList;
import java.util.List;

/** The room of one figure while it is laid out, from the top down. */
final class Panel {
    /** The blank edge around a figure. */
    static final double MARGIN = 8;

    /** The distance between the lines of an axis's label. */
    static final double LABEL_LINE = 15;

    static final double LABEL_SIZE = 13;
    private static final double TITLE_SIZE = 14;

    private final String title;
    private final double width;
    private final double wantedHeight;
    private final List<Mark> marks = new ArrayList<>();
    private double top = MARGIN;

    /** Starts with the title. A wanted height of 0 leaves the height to the content. */
    Panel(String title, double width, double wantedHeight) {
        this.title = Typeface.clean(title);
        this.width = width;
        this.wantedHeight = wantedHeight;
        heading(title, TITLE_SIZE, Palette.TEXT);
    }

    double width() {
        return width;
    }

    /** Returns where the free room starts. */
    double top() {
        return top;
    }

    void advance(double height) {
        top += height;
    }

    /** Returns a height for the figure's body: what fills the panel but for the room below, within two limits. */
    double bodyHeight(double least, double most, double below) {
        return Math.max(least, Math.min(most, wantedHeight - top - below - MARGIN));
    }

    /** Adds small print below the title, such as what was left out. */
    void note(String text) {
        heading(text, Labels.SIZE, Palette.NOTE);
    }

    private void heading(String text, double size, Color colour) {
        for (String line : Labels.lines(text, size, width - 2 * MARGIN, 4)) {
            add(new Mark.Text(line, MARGIN, top + size / 2, Mark.Anchor.START, size, colour, false));
            top += size + 3;
        }
    }

    void add(Mark mark) {
        marks.add(mark);
    }

    void draw(Shape shape, Ink ink) {
        add(new Mark.Shapes(List.of(shape), ink));
    }

    void line(double x1, double y1, double x2, double y2, Ink ink) {
        draw(new Line2D.Double(x1, y1, x2, y2), ink);
    }

    /** Adds a name or a tick's label. */
    void text(String text, double x, double y, Mark.Anchor anchor) {
        if (!text.isEmpty()) {
            add(new Mark.Text(text, x, y, anchor, Labels.SIZE, Palette.TEXT, false));
        }
    }

    /** Returns the lines of an axis's label. */
    static List<String> axisLabel(String text, double length) {
        return Labels.lines(text, LABEL_SIZE, length, 3);
    }

    /** Adds the label of a horizontal axis, as near to a middle as the panel allows. */
    void labelBelow(List<String> lines, double middle, double y) {
        for (int i = 0; i < lines.size(); i++) {
            double half = Typeface.width(lines.get(i), LABEL_SIZE) / 2 + MARGIN;
            double x = Math.max(half, Math.min(width - half, middle));
            add(new Mark.Text(
                    lines.get(i), x, y + (i + 0.5) * LABEL_LINE, Mark.Anchor.MIDDLE, LABEL_SIZE, Palette.TEXT, false));
        }
    }

    /** Adds the label of a vertical axis. */
    void labelBeside(List<String> lines, double x, double middle) {
        for (int i = 0; i < lines.size(); i++) {
            add(new Mark.Text(
                    lines.get(i),
                    x + (i + 0.5) * LABEL_LINE,
                    middle,
                    Mark.Anchor.MIDDLE,
                    LABEL_SIZE,
                    Palette.TEXT,
                    true));
        }
    }

    Canvas finish() {
        return new Canvas(title, width, Math.ceil(top + MARGIN - 1e-6), List.copyOf(marks));
    }
}
