package dev.ansatz.report.internal.canvas;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.ImageWriter;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** Paints a canvas into pixels, and writes them as PNG. */
public final class PngFormat {
    private static final String METADATA = "javax_imageio_png_1.0";
    private static final double POINTS_PER_METRE = 72 / 0.0254;

    private PngFormat() {}

    /** Writes the canvas on white, with its printed size, and leaves the stream open. */
    public static void write(Canvas canvas, double pixelsPerUnit, OutputStream out) throws IOException {
        Rectangle2D all = new Rectangle2D.Double(0, 0, canvas.width(), canvas.height());
        List<Mark> marks = List.of(new Mark.Shapes(List.of(all), Ink.fill(Color.WHITE)), new Mark.Inset(canvas, 0, 0));
        encode(paint(marks, all, pixelsPerUnit, BufferedImage.TYPE_INT_RGB), pixelsPerUnit, out);
    }

    /** Returns one image in place of the marks within a box. It is transparent between them. */
    public static Mark flatten(List<Mark> marks, Rectangle2D box) {
        return new Mark.Raster(paint(marks, box, Canvas.PIXELS_PER_UNIT, BufferedImage.TYPE_INT_ARGB), box);
    }

    static void encode(BufferedImage image, double pixelsPerUnit, OutputStream out) throws IOException {
        String perMetre = Long.toString(Math.round(pixelsPerUnit / Canvas.POINTS_PER_UNIT * POINTS_PER_METRE));
        IIOMetadataNode density = new IIOMetadataNode("pHYs");
        density.setAttribute("pixelsPerUnitXAxis", perMetre);
        density.setAttribute("pixelsPerUnitYAxis", perMetre);
        density.setAttribute("unitSpecifier", "meter");
        IIOMetadataNode root = new IIOMetadataNode(METADATA);
        root.appendChild(density);
        ImageWriter writer = ImageIO.getImageWritersByFormatName("png").next();
        IIOMetadata metadata = writer.getDefaultImageMetadata(new ImageTypeSpecifier(image), null);
        metadata.mergeTree(METADATA, root);
        try (MemoryCacheImageOutputStream buffered = new MemoryCacheImageOutputStream(out)) {
            writer.setOutput(buffered);
            writer.write(new IIOImage(image, null, metadata));
        } finally {
            writer.dispose();
        }
    }

    private static BufferedImage paint(List<Mark> marks, Rectangle2D box, double scale, int type) {
        BufferedImage image = new BufferedImage(
                (int) Math.round(scale * box.getWidth()), (int) Math.round(scale * box.getHeight()), type);
        Graphics2D graphics = image.createGraphics();
        graphics.scale(image.getWidth() / box.getWidth(), image.getHeight() / box.getHeight());
        graphics.translate(-box.getX(), -box.getY());
        graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        graphics.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        graphics.setRenderingHint(RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
        marks.forEach(mark -> paint(mark, graphics));
        graphics.dispose();
        return image;
    }

    private static void paint(Mark mark, Graphics2D graphics) {
        if (mark instanceof Mark.Text text) {
            graphics.setColor(text.colour());
            graphics.fill(Typeface.outline(text));
        } else if (mark instanceof Mark.Shapes shapes) {
            paint(shapes.shapes(), shapes.ink(), graphics);
        } else if (mark instanceof Mark.Raster raster) {
            Rectangle2D box = raster.box();
            AffineTransform place = AffineTransform.getTranslateInstance(box.getX(), box.getY());
            place.scale(
                    box.getWidth() / raster.image().getWidth(),
                    box.getHeight() / raster.image().getHeight());
            graphics.drawImage(raster.image(), place, null);
        } else if (mark instanceof Mark.Inset inset) {
            Graphics2D inner = (Graphics2D) graphics.create();
            inner.translate(inset.x(), inset.y());
            inset.canvas().marks().forEach(each -> paint(each, inner));
            inner.dispose();
        }
    }

    private static void paint(List<? extends Shape> shapes, Ink ink, Graphics2D graphics) {
        float[] dashes = ink.dashes().isEmpty() ? null : ink.dashArray();
        graphics.setStroke(
                new BasicStroke((float) ink.width(), BasicStroke.CAP_BUTT, BasicStroke.JOIN_ROUND, 1, dashes, 0));
        for (Shape shape : shapes) {
            if (ink.fill() != null) {
                graphics.setColor(ink.fill());
                graphics.fill(shape);
            }
            if (ink.stroke() != null) {
                graphics.setColor(ink.stroke());
                graphics.draw(shape);
            }
        }
    }
}
