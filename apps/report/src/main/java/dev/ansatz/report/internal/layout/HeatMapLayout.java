package dev.ansatz.report.internal.layout;

import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.spi.Figure;
import dev.ansatz.core.toolkit.NumberText;
import dev.ansatz.report.internal.canvas.Ink;
import dev.ansatz.report.internal.canvas.Mark;
import dev.ansatz.report.internal.canvas.Typeface;
import java.awt.Color;
import java.awt.geom.Rectangle2D;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Lays out a {@link Figure.HeatMap}, with a colour bar, and with the numbers in the cells if they fit. */
final class HeatMapLayout {
    private static final double WIDEST_NAME = 112;
    private static final double BAR = 10;
    private static final double LEAST_HEIGHT = 120;
    private static final double NUMBER_SIZE = 11;

    /** Upright names shrink to this size before any is left out. */
    private static final double SMALLEST = 9.5;

    private static final int MOST_SHAPES = 900;

    private final Figure.HeatMap map;
    private final Panel panel;
    private final Matrix values;
    private final Extent extent;

    private HeatMapLayout(Figure.HeatMap map, Panel panel) {
        this.map = map;
        this.panel = panel;
        this.values = map.values();
        Extent found = Extent.of(Stream.of(values.view().values()));
        double size = found.size() < 1e-290 ? 1 : found.size();
        // Zero is white, and a shade means the same size on both sides of it.
        this.extent = new Extent(found.low() < 0 ? -size : 0, size, found.whole());
    }

    static void draw(Figure.HeatMap map, Panel panel) {
        if (map.values().rows() > 0 && map.values().columns() > 0) {
            new HeatMapLayout(map, panel).draw();
        }
    }

    private void draw() {
        double right = Panel.MARGIN
                + 3 * BAR
                + Labels.widest(Ticks.linear(extent).along(400, false).labels());
        double narrowest = Math.max(38, Math.min(62, Labels.widest(map.columnNames()) + 4));
        double widest = Math.max(
                values.columns() <= 10 ? 1.3 * WIDEST_NAME : WIDEST_NAME,
                Math.min(
                        0.44 * panel.width(),
                        panel.width() - right - 2 * Panel.LABEL_LINE - narrowest * values.columns()));
        double names = Math.min(widest, Labels.widest(map.rowNames()));
        double guess = panel.width() - right - names - 2 * Panel.LABEL_LINE;
        double square = Math.min(guess / values.columns(), 90) * values.rows();
        double height = Math.max(
                LEAST_HEIGHT,
                Math.min(
                        420,
                        Math.max(
                                square,
                                values.rows() <= 30 && !Labels.areOrdered(map.rowNames())
                                        ? values.rows() * Labels.LINE
                                        : 0)));
        height =
                panel.bodyHeight(height, Math.max(height, Math.min(300, guess / values.columns() * values.rows())), 55);
        List<String> beside = Panel.axisLabel(map.yLabel(), height);
        int rowStride = stride(Labels.LINE, height / values.rows());
        List<List<String>> rowNames = Labels.names(every(rowStride, map.rowNames()), widest, (int)
                Math.max(1, Math.min(3, height / values.rows() / Labels.LINE)));
        double gutter = beside.size() * Panel.LABEL_LINE
                + 10
                + Labels.widest(rowNames.stream().flatMap(List::stream).toList());
        double room = panel.width() - Panel.MARGIN - gutter - right;
        double width = Math.min(room, values.columns() * Math.max(90, height / values.rows()));
        double cell = width / values.columns();
        boolean ordered = Labels.areOrdered(map.columnNames());
        boolean turned = !ordered && cell < 60 && Labels.widest(map.columnNames()) + 4 > cell;
        int columnStride = stride(ordered ? Labels.widest(map.columnNames()) + 5 : turned ? SMALLEST + 0.5 : 0, cell);
        if ((columnStride > 1 && !ordered) || (rowStride > 1 && !Labels.areOrdered(map.rowNames()))) {
            panel.note(values.rows() + " × " + values.columns() + " cells; not all are named");
        }
        panel.advance(8);
        Rectangle2D area =
                new Rectangle2D.Double(Panel.MARGIN + gutter + (room - width) / 2, panel.top(), width, height);
        cells(area);
        numbers(area);
        colourBar(area);
        rowNames(area, rowNames, rowStride);
        panel.labelBeside(beside, area.getX() - gutter, area.getCenterY());
        panel.advance(height + 6);
        columnNames(area, columnStride, turned);
        List<String> below = Panel.axisLabel(map.xLabel(), panel.width() - 2 * Panel.MARGIN);
        panel.labelBelow(below, area.getCenterX(), panel.top() + 4);
        panel.advance(4 + below.size() * Panel.LABEL_LINE);
    }

    private void rowNames(Rectangle2D area, List<List<String>> names, int stride) {
        for (int i = 0; i < names.size(); i++) {
            double y = cell(area, i * stride, 0).getCenterY();
            panel.line(area.getX() - 3, y, area.getX(), y, Palette.AXIS);
            List<String> lines = names.get(i);
            for (int line = 0; line < lines.size(); line++) {
                panel.text(
                        lines.get(line),
                        area.getX() - 6,
                        y + (line - (lines.size() - 1) / 2.0) * (Labels.LINE - 1),
                        Mark.Anchor.END);
            }
        }
    }

    private void columnNames(Rectangle2D area, int stride, boolean turned) {
        double pitch = stride * area.getWidth() / values.columns();
        double size = Math.min(Labels.SIZE, pitch - 0.5);
        double room = turned ? WIDEST_NAME : pitch - 4;
        List<List<String>> names = Labels.names(every(stride, map.columnNames()), room, turned ? 1 : 3);
        double depth = 0;
        for (int i = 0; i < names.size(); i++) {
            double x = cell(area, 0, i * stride).getCenterX();
            panel.line(x, area.getMaxY(), x, area.getMaxY() + 3, Palette.AXIS);
            for (int line = 0; line < names.get(i).size(); line++) {
                String name = names.get(i).get(line);
                if (turned) {
                    panel.add(new Mark.Text(name, x, panel.top(), Mark.Anchor.END, size, Palette.TEXT, true));
                } else {
                    panel.text(name, x, panel.top() + (line + 0.5) * Labels.LINE, Mark.Anchor.MIDDLE);
                }
                depth = Math.max(depth, turned ? Typeface.width(name, size) : (line + 1) * Labels.LINE);
            }
        }
        panel.advance(depth);
    }

    private void cells(Rectangle2D area) {
        if ((long) values.rows() * values.columns() > MOST_SHAPES) {
            PictureLayout.pixels(
                    panel,
                    area,
                    values.rows(),
                    values.columns(),
                    (row, column) -> shade(values.get(row, column)).getRGB());
            return;
        }
        for (int row = 0; row < values.rows(); row++) {
            for (int column = 0; column < values.columns(); column++) {
                // The outline hides the seams that smoothing leaves between cells.
                Color colour = shade(values.get(row, column));
                panel.draw(cell(area, row, column), new Ink(colour, colour, 0.4, List.of()));
            }
        }
        panel.draw(area, Ink.line(Color.GRAY, 0.6));
    }

    private void numbers(Rectangle2D area) {
        Rectangle2D first = cell(area, 0, 0);
        if (first.getHeight() < NUMBER_SIZE + 2 || first.getWidth() < NUMBER_SIZE) {
            return;
        }
        List<Mark.Text> numbers = new ArrayList<>();
        for (int row = 0; row < values.rows(); row++) {
            for (int column = 0; column < values.columns(); column++) {
                double value = values.get(row, column);
                Rectangle2D cell = cell(area, row, column);
                numbers.add(new Mark.Text(
                        format(value),
                        cell.getCenterX(),
                        cell.getCenterY(),
                        Mark.Anchor.MIDDLE,
                        NUMBER_SIZE,
                        value > 0.66 * extent.high() ? Color.WHITE : Color.BLACK,
                        false));
            }
        }
        if (numbers.stream().allMatch(number -> number.bounds().getWidth() <= first.getWidth() - 3)) {
            numbers.forEach(panel::add);
        }
    }

    /** Gives all cells the same decimals: two for values up to 1, and none for counts. */
    private String format(double value) {
        if (!Double.isFinite(value)) {
            return "–";
        }
        int exponent = (int) Math.floor(Math.log10(extent.high()));
        if (exponent < -4 || exponent > 8) {
            return Ticks.minus(NumberText.rounded(value, 2));
        }
        int decimals = extent.whole() ? 0 : Math.max(0, exponent < 0 ? 1 - exponent : 2 - exponent);
        return Ticks.minus(BigDecimal.valueOf(value)
                .setScale(decimals, RoundingMode.HALF_EVEN)
                .toPlainString());
    }

    private void colourBar(Rectangle2D area) {
        Ticks ticks = Ticks.linear(extent).along(area.getHeight(), false);
        Rectangle2D bar = new Rectangle2D.Double(area.getMaxX() + BAR, area.getY(), BAR, area.getHeight());
        int steps = 200;
        PictureLayout.pixels(panel, bar, steps, 1, (step, column) -> {
            double share = (step + 0.5) / steps;
            return shade((1 - share) * ticks.high() + share * ticks.low()).getRGB();
        });
        for (int i = 0; i < ticks.values().size(); i++) {
            double y =
                    bar.getMaxY() - bar.getHeight() * ticks.share(ticks.values().get(i));
            panel.line(bar.getMaxX(), y, bar.getMaxX() + 3, y, Palette.AXIS);
            panel.text(ticks.labels().get(i), bar.getMaxX() + 6, y, Mark.Anchor.START);
        }
    }

    private Color shade(double value) {
        return Palette.shade(value / extent.high());
    }

    private Rectangle2D cell(Rectangle2D area, int row, int column) {
        double width = area.getWidth() / values.columns();
        double height = area.getHeight() / values.rows();
        return new Rectangle2D.Double(area.getX() + column * width, area.getY() + row * height, width, height);
    }

    /** Returns every how many cells a name has room. */
    private static int stride(double needed, double cell) {
        return Ticks.roundStride(needed / cell);
    }

    private static List<String> every(int stride, List<String> names) {
        return IntStream.range(0, names.size())
                .filter(i -> i % stride == 0)
                .mapToObj(names::get)
                .toList();
    }
}
