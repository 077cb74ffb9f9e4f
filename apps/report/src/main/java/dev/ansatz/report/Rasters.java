package dev.ansatz.report;

import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.spi.Figure;
import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.core.toolkit.NumberText;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.Rectangle2D;
import java.util.Arrays;
import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;

/** Paints matrices cell by cell, in the look of the charts. */
final class Rasters {
    private static final Font TEXT = new Font(Font.SANS_SERIF, Font.PLAIN, 12);
    private static final Color POSITIVE = new Color(0x08519C);
    private static final Color NEGATIVE = new Color(0xB34700);
    private static final int TOP = 34;
    /** Pixels reach a little under their neighbours, or rounding would leave seams. */
    private static final double OVERLAP = 0.3;

    private static final int MOST_NUMBERED = 10;
    private static final int MOST_TICKS = 16;

    private final Graphics2D graphics;

    Rasters(Graphics2D graphics) {
        this.graphics = graphics;
    }

    void paint(Figure.HeatMap map) {
        Matrix values = map.values();
        Rectangle2D area = new Rectangle2D.Double(70, TOP, Charts.WIDTH - 90, Charts.HEIGHT - TOP - 58);
        double largest = largest(values);
        boolean numbered = Math.max(values.rows(), values.columns()) <= MOST_NUMBERED;
        title(map.title() + (numbered ? "" : " (white 0, darkest " + NumberText.rounded(largest, 2) + ")"));
        cells(values, largest, area);
        double width = area.getWidth() / values.columns();
        double height = area.getHeight() / values.rows();
        for (int row = 0; row < values.rows(); row += 1 + (values.rows() - 1) / MOST_TICKS) {
            double y = area.getY() + (row + 0.5) * height;
            text(map.rowNames().get(row), area.getX() - 16, y, TEXT, Color.BLACK);
            for (int column = 0; numbered && column < values.columns(); column++) {
                double value = values.get(row, column);
                text(
                        NumberText.rounded(Math.rint(value * 1e3) / 1e3, 3),
                        area.getX() + (column + 0.5) * width,
                        y,
                        TEXT,
                        value > 0.55 * largest ? Color.WHITE : Color.BLACK);
            }
        }
        for (int column = 0; column < values.columns(); column += 1 + (values.columns() - 1) / MOST_TICKS) {
            text(
                    map.columnNames().get(column),
                    area.getX() + (column + 0.5) * width,
                    area.getMaxY() + 14,
                    TEXT,
                    Color.BLACK);
        }
        text(map.xLabel(), area.getCenterX(), area.getMaxY() + 38, TEXT.deriveFont(13f), Color.BLACK);
        graphics.rotate(-Math.PI / 2);
        text(map.yLabel(), -area.getCenterY(), 20, TEXT.deriveFont(13f), Color.BLACK);
    }

    void paint(Figure.Images grid) {
        title(grid.title());
        Matrix first = grid.images().get(0);
        int lines = (grid.images().size() + grid.perLine() - 1) / grid.perLine();
        double pixel = Math.min(
                (Charts.WIDTH - 24.0) / grid.perLine() / first.columns(),
                (Charts.HEIGHT - TOP - 8.0) / lines / first.rows());
        double width = pixel * first.columns();
        double height = pixel * first.rows();
        for (int i = 0; i < grid.images().size(); i++) {
            int line = i / grid.perLine();
            double left = (Charts.WIDTH - grid.perLine() * width) / 2 + i % grid.perLine() * width;
            Matrix image = grid.images().get(i);
            cells(
                    image,
                    largest(image),
                    new Rectangle2D.Double(left, TOP + line * height, 0.94 * width, 0.94 * height));
        }
    }

    void paint(Figure.Photo photo) {
        Matrix pixels = photo.picture().pixels();
        pixels(photo.title(), photo.picture().width(), photo.picture().height(), pixel -> {
            IntUnaryOperator channel = index -> (int) Math.round(pixels.get(pixel, index % pixels.columns()));
            return new Color(channel.applyAsInt(0), channel.applyAsInt(1), channel.applyAsInt(2));
        });
    }

    void paint(Figure.Regions regions) {
        int[] groups = regions.groups();
        pixels(
                regions.title(),
                regions.width(),
                groups.length / regions.width(),
                pixel -> groups[pixel] < 0 ? Color.WHITE : Palette.colour(groups[pixel]));
    }

    /** A large picture is thinned to about the panel's own resolution, and a run of one colour is one rectangle. */
    private void pixels(String title, int width, int height, IntFunction<Color> colours) {
        title(title);
        graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_OFF);
        double size = Math.min((Charts.WIDTH - 24.0) / width, (Charts.HEIGHT - TOP - 12.0) / height);
        double left = (Charts.WIDTH - size * width) / 2;
        int stride = (int) Math.ceil(1 / size);
        for (int row = 0; row < height; row += stride) {
            for (int from = 0, to = 0; from < width; from = to) {
                Color colour = colours.apply(row * width + from);
                while (to < width && colours.apply(row * width + to).equals(colour)) {
                    to = Math.min(width, to + stride);
                }
                graphics.setColor(colour);
                graphics.fill(new Rectangle2D.Double(
                        left + from * size,
                        TOP + row * size,
                        (to - from) * size + OVERLAP,
                        Math.min(stride, height - row) * size + OVERLAP));
            }
        }
        graphics.setColor(Color.LIGHT_GRAY);
        graphics.draw(new Rectangle2D.Double(left, TOP, size * width, size * height));
    }

    private void cells(Matrix values, double largest, Rectangle2D area) {
        // Smoothed edges would leave seams between the cells.
        graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_OFF);
        double width = area.getWidth() / values.columns();
        double height = area.getHeight() / values.rows();
        for (int row = 0; row < values.rows(); row++) {
            for (int column = 0; column < values.columns(); column++) {
                graphics.setColor(shade(values.get(row, column) / largest));
                graphics.fill(new Rectangle2D.Double(
                        area.getX() + column * width, area.getY() + row * height, width, height));
            }
        }
        graphics.setColor(Color.LIGHT_GRAY);
        graphics.draw(area);
    }

    private void title(String title) {
        text(title, Charts.WIDTH / 2.0, 19, TEXT.deriveFont(Font.BOLD, 14), Color.BLACK);
    }

    /** Centres the text on a point. */
    private void text(String text, double x, double y, Font font, Color colour) {
        String shown = Messages.printable(text);
        graphics.setRenderingHint(RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
        graphics.setFont(font);
        graphics.setColor(colour);
        graphics.drawString(shown, (float) (x - graphics.getFontMetrics().stringWidth(shown) / 2.0), (float)
                (y + 0.35 * font.getSize()));
    }

    private static Color shade(double share) {
        Color full = share < 0 ? NEGATIVE : POSITIVE;
        IntUnaryOperator blend = channel -> (int) Math.round(255 + Math.abs(share) * (channel - 255));
        return new Color(
                blend.applyAsInt(full.getRed()), blend.applyAsInt(full.getGreen()), blend.applyAsInt(full.getBlue()));
    }

    private static double largest(Matrix values) {
        return Arrays.stream(values.view().values()).map(Math::abs).reduce(Double.MIN_NORMAL, Math::max);
    }
}
