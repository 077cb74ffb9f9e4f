package dev.ansatz.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ansatz.core.spi.Figure;
import dev.ansatz.core.toolkit.Require;
import dev.ansatz.core.toolkit.io.AtomicFile;
import java.awt.AWTError;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import javax.imageio.ImageIO;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import org.apache.batik.svggen.SVGGeneratorContext;
import org.apache.batik.svggen.SVGGraphics2D;

/** Draws figures side by side, two to a row, as PNG or SVG. */
public final class Drawing {
    /** What to tell the user if {@link #isPossible()} is false. */
    public static final String NO_FONTS =
            "figures need fonts, and Java finds none; install some (on Debian: fontconfig and fonts-dejavu-core)";

    /** Pixels for each point of a chart: sharp on a dense screen, and 300 dots an inch in a column of a paper. */
    private static final int PNG_SCALE = 2;

    private final List<Figure> figures;
    private final int columns;

    /** Lays out at least one figure. */
    public Drawing(List<Figure> figures) {
        Require.atLeast("the number of figures", 1, figures.size());
        this.figures = List.copyOf(figures);
        this.columns = Math.min(2, figures.size());
    }

    /** Tells whether this machine can draw text. */
    public static boolean isPossible() {
        try {
            Graphics2D graphics = new BufferedImage(1, 1, BufferedImage.TYPE_INT_RGB).createGraphics();
            return graphics.getFontMetrics(new Font(Font.SANS_SERIF, Font.PLAIN, 12))
                            .stringWidth("x")
                    > 0;
        } catch (LinkageError | InternalError | AWTError | RuntimeException noFonts) {
            return false;
        }
    }

    /** Writes a file, whole or not at all: SVG if its name ends in ".svg", and otherwise PNG. */
    public void write(Path file) {
        AtomicFile.write(
                file, file.toString().toLowerCase(Locale.ROOT).endsWith(".svg") ? this::writeSvg : this::writePng);
    }

    /** Writes a PNG image, and leaves the stream open. */
    public void writePng(OutputStream out) throws IOException {
        writePng(PNG_SCALE, out);
    }

    void writePng(int scale, OutputStream out) throws IOException {
        BufferedImage image =
                new BufferedImage(scale * size().width, scale * size().height, BufferedImage.TYPE_INT_RGB);
        Graphics2D graphics = image.createGraphics();
        graphics.scale(scale, scale);
        graphics.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        paint(graphics);
        try (MemoryCacheImageOutputStream buffered = new MemoryCacheImageOutputStream(out)) {
            ImageIO.write(image, "png", buffered);
        }
    }

    /** Writes an SVG image, and leaves the stream open. */
    public void writeSvg(OutputStream out) throws IOException {
        SVGGeneratorContext context;
        try {
            context = SVGGeneratorContext.createDefault(DocumentBuilderFactory.newDefaultInstance()
                    .newDocumentBuilder()
                    .newDocument());
        } catch (ParserConfigurationException impossible) {
            throw new IllegalStateException(impossible);
        }
        context.setComment(null);
        SVGGraphics2D graphics = new SVGGraphics2D(context, false);
        graphics.setSVGCanvasSize(size());
        paint(graphics);
        Writer text = new OutputStreamWriter(out, UTF_8);
        graphics.stream(text, true);
        text.flush();
    }

    private Dimension size() {
        return new Dimension(columns * Charts.WIDTH, (figures.size() + columns - 1) / columns * Charts.HEIGHT);
    }

    private void paint(Graphics2D graphics) {
        graphics.setColor(Color.WHITE);
        graphics.fillRect(0, 0, size().width, size().height);
        for (int i = 0; i < figures.size(); i++) {
            Graphics2D panel = (Graphics2D) graphics.create(
                    i % columns * Charts.WIDTH, i / columns * Charts.HEIGHT, Charts.WIDTH, Charts.HEIGHT);
            Charts.paint(figures.get(i), panel);
            panel.dispose();
        }
    }
}
