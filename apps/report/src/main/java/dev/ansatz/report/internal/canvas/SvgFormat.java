package dev.ansatz.report.internal.canvas;

import dev.ansatz.core.toolkit.EnumNames;
import java.awt.Color;
import java.awt.Shape;
import java.awt.geom.Ellipse2D;
import java.awt.geom.PathIterator;
import java.awt.geom.Rectangle2D;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.util.Base64;
import java.util.List;
import java.util.stream.Collectors;
import org.apache.commons.text.StringEscapeUtils;
import org.jspecify.annotations.Nullable;

/** Writes a canvas as SVG whose text can be edited. It has no ids and no style sheet, so a page can hold many. */
public final class SvgFormat {
    private final StringBuilder svg = new StringBuilder();

    private SvgFormat() {}

    /** Returns an SVG file, of the canvas's printed size. */
    public static String document(Canvas canvas) {
        return "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
                + root(
                        canvas,
                        " xmlns=\"http://www.w3.org/2000/svg\" xmlns:xlink=\"http://www.w3.org/1999/xlink\""
                                + attribute("width", number(canvas.width() * Canvas.POINTS_PER_UNIT) + "pt")
                                + attribute("height", number(canvas.height() * Canvas.POINTS_PER_UNIT) + "pt"));
    }

    /** Returns an element for an HTML page, which sets its size. */
    public static String element(Canvas canvas) {
        return root(canvas, "");
    }

    private static String root(Canvas canvas, String attributes) {
        SvgFormat format = new SvgFormat();
        format.shapes(List.of(new Rectangle2D.Double(0, 0, canvas.width(), canvas.height())), Ink.fill(Color.WHITE));
        canvas.marks().forEach(format::write);
        return "<svg" + attributes
                + attribute("viewBox", "0 0 " + number(canvas.width()) + " " + number(canvas.height()))
                + " role=\"img\">\n<title>" + escape(canvas.title()) + "</title>\n"
                + "<g font-family=\"Arial, 'Liberation Sans', Helvetica, sans-serif\" stroke-linejoin=\"round\""
                + " text-rendering=\"geometricPrecision\">\n" + format.svg + "</g>\n</svg>\n";
    }

    private void write(Mark mark) {
        if (mark instanceof Mark.Text text) {
            text(text);
        } else if (mark instanceof Mark.Shapes shapes) {
            shapes(shapes.shapes(), shapes.ink());
        } else if (mark instanceof Mark.Raster raster) {
            image(raster);
        } else if (mark instanceof Mark.Inset inset) {
            svg.append("<g transform=\"translate(" + number(inset.x()) + " " + number(inset.y()) + ")\">\n");
            inset.canvas().marks().forEach(this::write);
            svg.append("</g>\n");
        }
    }

    private void text(Mark.Text text) {
        String turn = "rotate(-90 " + number(text.x()) + " " + number(text.y()) + ")";
        svg.append("<text" + attribute("x", text.x()) + attribute("y", text.y() + text.drop())
                + attribute("font-size", text.size()) + paint("fill", text.colour())
                + attribute("text-anchor", EnumNames.of(text.anchor()))
                + (text.turned() ? attribute("transform", turn) : "") + ">" + escape(text.text()) + "</text>\n");
    }

    private void shapes(List<? extends Shape> shapes, Ink ink) {
        svg.append("<g").append(paint("fill", ink.fill()));
        if (ink.stroke() != null) {
            svg.append(paint("stroke", ink.stroke())).append(attribute("stroke-width", ink.width()));
        }
        if (!ink.dashes().isEmpty()) {
            svg.append(attribute(
                    "stroke-dasharray",
                    ink.dashes().stream().map(String::valueOf).collect(Collectors.joining(" "))));
        }
        svg.append('>');
        for (Shape shape : shapes) {
            if (shape instanceof Ellipse2D circle && circle.getWidth() == circle.getHeight()) {
                svg.append("<circle" + attribute("cx", circle.getCenterX()) + attribute("cy", circle.getCenterY())
                        + attribute("r", circle.getWidth() / 2) + "/>");
            } else {
                path(shape);
            }
        }
        svg.append("</g>\n");
    }

    private void path(Shape shape) {
        svg.append("<path d=\"");
        double[] points = new double[6];
        for (PathIterator path = shape.getPathIterator(null, 0.02); !path.isDone(); path.next()) {
            int kind = path.currentSegment(points);
            if (kind == PathIterator.SEG_CLOSE) {
                svg.append('Z');
            } else {
                svg.append(kind == PathIterator.SEG_MOVETO ? 'M' : 'L')
                        .append(number(points[0]))
                        .append(' ')
                        .append(number(points[1]));
            }
        }
        svg.append("\"/>");
    }

    private void image(Mark.Raster raster) {
        ByteArrayOutputStream png = new ByteArrayOutputStream();
        try {
            PngFormat.encode(raster.image(), Canvas.PIXELS_PER_UNIT, png);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
        Rectangle2D box = raster.box();
        svg.append(
                "<image" + attribute("x", box.getX()) + attribute("y", box.getY()) + attribute("width", box.getWidth())
                        + attribute("height", box.getHeight())
                        + " preserveAspectRatio=\"none\" xlink:href=\"data:image/png;base64,"
                        + Base64.getEncoder().encodeToString(png.toByteArray()) + "\"/>\n");
    }

    private static String paint(String name, @Nullable Color colour) {
        if (colour == null) {
            return attribute(name, "none");
        }
        return attribute(name, "rgb(" + colour.getRed() + "," + colour.getGreen() + "," + colour.getBlue() + ")")
                + (colour.getAlpha() == 255 ? "" : attribute(name + "-opacity", colour.getAlpha() / 255.0));
    }

    private static String attribute(String name, double value) {
        return attribute(name, number(value));
    }

    private static String attribute(String name, String value) {
        return " " + name + "=\"" + value + "\"";
    }

    private static String number(double value) {
        return BigDecimal.valueOf(Math.round(100 * value), 2)
                .stripTrailingZeros()
                .toPlainString();
    }

    private static String escape(String text) {
        return StringEscapeUtils.escapeXml10(text);
    }
}
