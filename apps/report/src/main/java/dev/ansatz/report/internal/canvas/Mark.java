package dev.ansatz.report.internal.canvas;

import java.awt.Color;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.util.List;

/** Something on a canvas. */
public sealed interface Mark {
    /** Which point of a text lies at its place. */
    enum Anchor {
        START,
        MIDDLE,
        END
    }

    /**
     * One line of text.
     *
     * @param text what {@link Typeface#clean} returned
     * @param x the place of the anchor, which is halfway up the line
     * @param y the same, downwards
     * @param anchor the point along the line
     * @param size the font's size
     * @param colour its colour
     * @param turned whether it reads upwards
     */
    record Text(String text, double x, double y, Anchor anchor, double size, Color colour, boolean turned)
            implements Mark {
        /** Returns the box that the text takes. */
        public Rectangle2D bounds() {
            Shape box = new Rectangle2D.Double(0, -0.35 * size - size / 2, Typeface.width(text, size), size);
            return placement().createTransformedShape(box).getBounds2D();
        }

        /** Returns how far the baseline lies below the anchor. */
        double drop() {
            return 0.35 * size;
        }

        /** Returns the map from the text's own coordinates, whose origin is the start of the baseline. */
        AffineTransform placement() {
            AffineTransform placement = AffineTransform.getTranslateInstance(x, y);
            placement.quadrantRotate(turned ? -1 : 0);
            double before = switch (anchor) {
                case START -> 0;
                case MIDDLE -> 0.5;
                case END -> 1;
            };
            placement.translate(-before * Typeface.width(text, size), drop());
            return placement;
        }
    }

    /**
     * Shapes that are painted one by one.
     *
     * @param shapes the shapes
     * @param ink how they look
     */
    record Shapes(List<? extends Shape> shapes, Ink ink) implements Mark {}

    /**
     * An image, stretched over a box.
     *
     * @param image the pixels
     * @param box where they go
     */
    record Raster(BufferedImage image, Rectangle2D box) implements Mark {}

    /**
     * A canvas within another.
     *
     * @param canvas the inner one
     * @param x its left edge
     * @param y its top edge
     */
    record Inset(Canvas canvas, double x, double y) implements Mark {}
}
