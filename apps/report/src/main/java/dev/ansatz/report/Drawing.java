package dev.ansatz.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ansatz.core.spi.Figure;
import dev.ansatz.core.toolkit.Require;
import dev.ansatz.core.toolkit.io.AtomicFile;
import dev.ansatz.report.internal.canvas.Canvas;
import dev.ansatz.report.internal.canvas.PdfFormat;
import dev.ansatz.report.internal.canvas.PngFormat;
import dev.ansatz.report.internal.canvas.SvgFormat;
import dev.ansatz.report.internal.canvas.Typeface;
import dev.ansatz.report.internal.layout.Sheet;
import java.awt.AWTError;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Draws figures on one sheet, in two columns, as PNG, SVG or PDF. */
public final class Drawing {
    /** What to tell the user if {@link #isPossible()} is false. */
    public static final String NO_FONTS =
            "figures need fonts, and Java finds none; install some (on Debian: fontconfig and fonts-dejavu-core)";

    private final List<Figure> figures;
    private @Nullable Canvas sheet;

    /** Takes at least one figure. */
    public Drawing(List<Figure> figures) {
        Require.atLeast("the number of figures", 1, figures.size());
        this.figures = List.copyOf(figures);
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

    /** Returns the characters in the labels that no font on this machine has. PNG and PDF show a box for each. */
    public String missingCharacters() {
        return Typeface.missing(sheet());
    }

    /** Writes a file, whole or not at all: SVG or PDF if its name ends in ".svg" or ".pdf", and otherwise PNG. */
    public void write(Path file) {
        String name = file.toString().toLowerCase(Locale.ROOT);
        AtomicFile.write(
                file, name.endsWith(".svg") ? this::writeSvg : name.endsWith(".pdf") ? this::writePdf : this::writePng);
    }

    /** Writes a PNG image of 360 dots an inch, and leaves the stream open. */
    public void writePng(OutputStream out) throws IOException {
        PngFormat.write(sheet(), Canvas.PIXELS_PER_UNIT, out);
    }

    /** Writes an SVG image whose text can be edited, and leaves the stream open. */
    public void writeSvg(OutputStream out) throws IOException {
        out.write(SvgFormat.document(sheet()).getBytes(UTF_8));
    }

    /** Writes a PDF page of the sheet's size with its font embedded, and leaves the stream open. */
    public void writePdf(OutputStream out) throws IOException {
        PdfFormat.write(sheet(), out);
    }

    /** Lays the figures out once, and no sooner than needed, since that takes fonts. */
    private synchronized Canvas sheet() {
        if (sheet == null) {
            sheet = Sheet.of(figures);
        }
        return sheet;
    }
}
