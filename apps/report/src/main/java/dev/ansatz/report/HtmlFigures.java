package dev.ansatz.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ansatz.core.spi.Figure;
import dev.ansatz.report.internal.canvas.Canvas;
import dev.ansatz.report.internal.canvas.PdfFormat;
import dev.ansatz.report.internal.canvas.SvgFormat;
import dev.ansatz.report.internal.layout.Sheet;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.Writer;
import java.util.Base64;
import java.util.List;
import java.util.Locale;

/** Puts figures into a page as SVG, two side by side where there is room, each with links that save it. */
final class HtmlFigures {
    static final String STYLE = """
            .figures { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(100%, 24rem), 1fr));
                       gap: 1rem 2rem; align-items: start; margin: 1rem 0; }
            .figures > figure { margin: 0; max-width: 34rem; break-inside: avoid; }
            .figures svg { display: block; width: 100%; height: auto; }
            .save { font-size: 13px; color: #555; margin-left: 0.6rem; }
            .save a { display: inline-block; color: #0065a0; padding: 0.3rem; }
            @media print {
              .figures { display: block; }
              .figures > figure { display: inline-block; width: 49%; vertical-align: top; margin-bottom: 0.8rem; }
              .save { display: none; }
              h1, h2, h3, summary { break-after: avoid; }
              tr { break-inside: avoid; }
            }
            """;

    private static final int LONGEST_FILE_NAME = 60;

    private HtmlFigures() {}

    static void write(List<Figure> figures, Writer out) throws IOException {
        if (figures.isEmpty()) {
            return;
        }
        out.write("<div class=\"figures\">\n");
        for (Figure figure : figures) {
            Canvas canvas = Sheet.of(List.of(figure));
            ByteArrayOutputStream pdf = new ByteArrayOutputStream();
            PdfFormat.write(canvas, pdf);
            out.write("<figure>" + SvgFormat.element(canvas) + "<div class=\"save\">Save as"
                    + link(
                            canvas,
                            "SVG",
                            "image/svg+xml",
                            SvgFormat.document(canvas).getBytes(UTF_8))
                    + link(canvas, "PDF", "application/pdf", pdf.toByteArray()) + "</div></figure>\n");
        }
        out.write("</div>\n");
    }

    private static String link(Canvas canvas, String format, String mediaType, byte[] file) {
        return " <a download=\"" + fileName(canvas.title()) + "." + format.toLowerCase(Locale.ROOT)
                + "\" aria-label=\"Save as " + format + ": " + Html.escape(canvas.title())
                + "\" href=\"data:" + mediaType + ";base64,"
                + Base64.getEncoder().encodeToString(file) + "\">"
                + format + "</a>";
    }

    private static String fileName(String title) {
        String words = title.toLowerCase(Locale.ROOT).replaceAll("[^a-z0-9]+", " ");
        String name = words.substring(0, Math.min(words.length(), LONGEST_FILE_NAME))
                .strip()
                .replace(' ', '-');
        return name.isEmpty() ? "figure" : name;
    }
}
