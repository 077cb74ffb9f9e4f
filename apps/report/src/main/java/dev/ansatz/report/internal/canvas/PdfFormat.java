package dev.ansatz.report.internal.canvas;

import static java.nio.charset.StandardCharsets.UTF_16;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Ellipse2D;
import java.awt.geom.PathIterator;
import java.awt.geom.Rectangle2D;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import org.apache.commons.io.output.CloseShieldOutputStream;
import org.apache.pdfbox.pdfwriter.compress.CompressParameters;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.PDPageContentStream;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.apache.pdfbox.pdmodel.font.PDType0Font;
import org.apache.pdfbox.pdmodel.graphics.image.LosslessFactory;
import org.apache.pdfbox.pdmodel.graphics.state.PDExtendedGraphicsState;
import org.apache.pdfbox.pdmodel.graphics.state.RenderingMode;
import org.apache.pdfbox.util.Matrix;

/** Writes a canvas as a PDF page of its own size, with the font embedded. The same canvas gives the same bytes. */
public final class PdfFormat {
    private final PDDocument document;
    private final PDPageContentStream page;
    private final PDType0Font font;
    private final Map<Integer, PDExtendedGraphicsState> opacities = new HashMap<>();

    private PdfFormat(PDDocument document, PDPageContentStream page) throws IOException {
        this.document = document;
        this.page = page;
        try (InputStream in = Typeface.file()) {
            this.font = PDType0Font.load(document, in);
        }
    }

    /** Writes the canvas, and leaves the stream open. */
    public static void write(Canvas canvas, OutputStream out) throws IOException {
        float scale = (float) Canvas.POINTS_PER_UNIT;
        PDRectangle size = new PDRectangle(scale * (float) canvas.width(), scale * (float) canvas.height());
        try (PDDocument document = new PDDocument()) {
            PDPage page = new PDPage(size);
            document.addPage(page);
            document.getDocumentInformation().setTitle(canvas.title());
            // PDFBox would take the id from the clock.
            document.setDocumentId(0L);
            try (PDPageContentStream content = new PDPageContentStream(document, page)) {
                content.transform(new Matrix(scale, 0, 0, -scale, 0, size.getHeight()));
                content.setLineJoinStyle(BasicStroke.JOIN_ROUND);
                new PdfFormat(document, content).write(new Mark.Inset(canvas, 0, 0));
            }
            // Without object streams the file is PDF 1.4, which every TeX can include.
            document.save(CloseShieldOutputStream.wrap(out), CompressParameters.NO_COMPRESSION);
        }
    }

    private void write(Mark mark) throws IOException {
        page.saveGraphicsState();
        if (mark instanceof Mark.Text text) {
            text(text);
        } else if (mark instanceof Mark.Shapes shapes) {
            shapes(shapes.shapes(), shapes.ink());
        } else if (mark instanceof Mark.Raster raster) {
            Rectangle2D box = raster.box();
            page.drawImage(
                    LosslessFactory.createFromImage(document, raster.image()),
                    new Matrix(new AffineTransform(box.getWidth(), 0, 0, -box.getHeight(), box.getX(), box.getMaxY())));
        } else if (mark instanceof Mark.Inset inset) {
            page.transform(Matrix.getTranslateInstance((float) inset.x(), (float) inset.y()));
            for (Mark each : inset.canvas().marks()) {
                write(each);
            }
        }
        page.restoreGraphicsState();
    }

    /** Text in another script becomes outlines, over an invisible stand-in that a reader copies as the real text. */
    @SuppressWarnings("deprecation")
    private void text(Mark.Text text) throws IOException {
        if (Typeface.isPlain(text.text())) {
            show(text.text(), text);
            return;
        }
        shapes(List.of(Typeface.outline(text)), Ink.fill(text.colour()));
        // PDFBox would put the text among the page's resources, where Poppler does not look for it.
        page.appendRawCommands(
                "/Span <</ActualText <" + HexFormat.of().formatHex(text.text().getBytes(UTF_16)) + ">>> BDC\n");
        page.setRenderingMode(RenderingMode.NEITHER);
        page.setHorizontalScaling(
                (float) (100 * Typeface.width(text.text(), text.size()) / Typeface.width("?", text.size())));
        show("?", text);
        page.endMarkedContent();
    }

    private void show(String glyphs, Mark.Text text) throws IOException {
        AffineTransform placement = text.placement();
        placement.scale(1, -1);
        page.setNonStrokingColor(text.colour());
        page.beginText();
        page.setFont(font, (float) text.size());
        page.setTextMatrix(new Matrix(placement));
        page.showText(glyphs);
        page.endText();
    }

    private void shapes(List<? extends Shape> shapes, Ink ink) throws IOException {
        Color fill = ink.fill();
        Color stroke = ink.stroke();
        if (fill != null) {
            page.setNonStrokingColor(fill);
            opacity(fill.getAlpha());
        }
        if (stroke != null) {
            page.setStrokingColor(stroke);
            opacity(stroke.getAlpha());
            page.setLineWidth((float) ink.width());
            page.setLineDashPattern(ink.dashArray(), 0);
        }
        for (Shape shape : shapes) {
            path(shape);
            if (fill == null) {
                page.stroke();
            } else if (stroke == null) {
                page.fill();
            } else {
                page.fillAndStroke();
            }
        }
    }

    private void opacity(int alpha) throws IOException {
        if (alpha < 255) {
            page.setGraphicsStateParameters(opacities.computeIfAbsent(alpha, key -> {
                PDExtendedGraphicsState state = new PDExtendedGraphicsState();
                state.setStrokingAlphaConstant(key / 255f);
                state.setNonStrokingAlphaConstant(key / 255f);
                return state;
            }));
        }
    }

    private void path(Shape shape) throws IOException {
        float[] at = new float[6];
        // PDF has no quadratic curves, which glyphs are made of.
        PathIterator path =
                shape instanceof Ellipse2D ? shape.getPathIterator(null) : shape.getPathIterator(null, 0.01);
        for (; !path.isDone(); path.next()) {
            int kind = path.currentSegment(at);
            for (int i = 0; i < at.length; i++) {
                at[i] = Math.round(100 * at[i]) / 100f;
            }
            switch (kind) {
                case PathIterator.SEG_MOVETO -> page.moveTo(at[0], at[1]);
                case PathIterator.SEG_LINETO -> page.lineTo(at[0], at[1]);
                case PathIterator.SEG_CUBICTO -> page.curveTo(at[0], at[1], at[2], at[3], at[4], at[5]);
                default -> page.closePath();
            }
        }
    }
}
