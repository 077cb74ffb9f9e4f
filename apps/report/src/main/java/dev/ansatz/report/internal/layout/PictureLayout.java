package dev.ansatz.report.internal.layout;

import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.spi.Figure;
import dev.ansatz.report.internal.canvas.Canvas;
import dev.ansatz.report.internal.canvas.Ink;
import dev.ansatz.report.internal.canvas.Mark;
import java.awt.Color;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.util.Arrays;
import java.util.function.IntBinaryOperator;
import java.util.stream.Stream;

/** Lays out the figures that are pixels: {@link Figure.Images}, {@link Figure.Photo} and {@link Figure.Regions}. */
final class PictureLayout {
    private static final double TALLEST = 380;
    private static final Ink FRAME = Ink.line(Color.GRAY, 0.6);

    private PictureLayout() {}

    static void draw(Figure.Images grid, Panel panel) {
        Matrix first = grid.images().get(0);
        boolean signed = grid.images().stream()
                .anyMatch(image -> Arrays.stream(image.view().values()).anyMatch(value -> value < 0));
        panel.note((signed ? "Blue is positive, orange negative" : "White is 0")
                + (grid.images().size() > 1 ? "; each image has its own scale" : ""));
        int perLine = Math.min(grid.perLine(), grid.images().size());
        int lines = (grid.images().size() + perLine - 1) / perLine;
        Rectangle2D area = area(panel, perLine * first.columns(), lines * first.rows());
        double width = area.getWidth() / perLine;
        double height = area.getHeight() / lines;
        for (int i = 0; i < grid.images().size(); i++) {
            Matrix image = grid.images().get(i);
            double largest = Math.max(
                    Double.MIN_NORMAL,
                    Extent.of(Stream.of(image.view().values())).size());
            int line = i / perLine;
            Rectangle2D box = new Rectangle2D.Double(
                    area.getX() + (i % perLine + 0.03) * width,
                    area.getY() + (line + 0.03) * height,
                    0.94 * width,
                    0.94 * height);
            pixels(
                    panel,
                    box,
                    image.rows(),
                    image.columns(),
                    (row, column) ->
                            Palette.shade(image.get(row, column) / largest).getRGB());
        }
    }

    static void draw(Figure.Photo photo, Panel panel) {
        Matrix pixels = photo.picture().pixels();
        int width = photo.picture().width();
        int height = photo.picture().height();
        pixels(panel, area(panel, width, height), height, width, (row, column) -> {
            int rgb = 0;
            for (int channel = 0; channel < 3; channel++) {
                rgb = (rgb << 8) | (int) Math.round(pixels.get(row * width + column, channel % pixels.columns()));
            }
            return rgb;
        });
    }

    static void draw(Figure.Regions regions, Panel panel) {
        int width = regions.width();
        int height = regions.groups().length / width;
        pixels(panel, area(panel, width, height), height, width, (row, column) -> {
            int group = regions.groups()[row * width + column];
            return (group < 0 ? Color.WHITE : Palette.colour(group)).getRGB();
        });
    }

    /** Takes the largest box of these proportions from the panel. */
    private static Rectangle2D area(Panel panel, int columns, int rows) {
        panel.advance(4);
        double size = Math.min((panel.width() - 2 * Panel.MARGIN) / columns, TALLEST / rows);
        Rectangle2D area =
                new Rectangle2D.Double((panel.width() - size * columns) / 2, panel.top(), size * columns, size * rows);
        panel.advance(area.getHeight());
        return area;
    }

    /**
     * Draws cells as a framed image of about the printed resolution: small pictures are enlarged, so that no viewer
     * blurs them, and large ones thinned.
     */
    static void pixels(Panel panel, Rectangle2D box, int rows, int columns, IntBinaryOperator rgb) {
        BufferedImage image = new BufferedImage(
                resolution(columns, box.getWidth()), resolution(rows, box.getHeight()), BufferedImage.TYPE_INT_RGB);
        int[] line = new int[image.getWidth()];
        for (int y = 0; y < image.getHeight(); y++) {
            int row = (int) ((y + 0.5) * rows / image.getHeight());
            Arrays.setAll(line, x -> rgb.applyAsInt(row, (int) ((x + 0.5) * columns / line.length)));
            image.setRGB(0, y, line.length, 1, line, 0, line.length);
        }
        panel.add(new Mark.Raster(image, box));
        panel.draw(box, FRAME);
    }

    private static int resolution(int cells, double length) {
        int pixels = (int) Math.max(1, Math.ceil(Canvas.PIXELS_PER_UNIT * length));
        return cells > pixels ? pixels : pixels / cells * cells;
    }
}
