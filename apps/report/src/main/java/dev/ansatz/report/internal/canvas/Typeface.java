package dev.ansatz.report.internal.canvas;

import java.awt.Font;
import java.awt.FontFormatException;
import java.awt.Shape;
import java.awt.font.FontRenderContext;
import java.awt.font.TextLayout;
import java.io.IOException;
import java.io.InputStream;
import java.text.Bidi;
import java.text.Normalizer;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.pdfbox.pdmodel.PDDocument;

/**
 * The font of all figures: Liberation Sans, which comes with PDFBox and has the widths of Arial and Helvetica. Text
 * that it cannot show is set in the machine's own sans-serif font.
 */
public final class Typeface {
    private static final FontRenderContext UNHINTED = new FontRenderContext(null, true, true);
    private static final Font OWN = load();
    private static final Font SYSTEM = new Font(Font.SANS_SERIF, Font.PLAIN, 1);

    /** Control characters, those that change the direction of writing, and those that XML forbids. */
    private static final Pattern UNPRINTABLE =
            Pattern.compile("[\\p{Cc}\\p{Cs}\\p{Zl}\\p{Zp}\\u202A-\\u202E\\u2066-\\u2069\\uFFFE\\uFFFF\\s]+");

    private Typeface() {}

    /** Returns the text as one line that every format can hold. */
    public static String clean(String text) {
        return UNPRINTABLE
                .matcher(Normalizer.normalize(text, Normalizer.Form.NFC))
                .replaceAll(" ")
                .strip();
    }

    /** Returns the width of a line. A character that no font here has counts as a square, as a viewer may show it. */
    public static double width(String text, double size) {
        Font font = isPlain(text) ? OWN : SYSTEM;
        long missing = text.codePoints()
                .filter(character -> !font.canDisplay(character))
                .count();
        return font.deriveFont((float) size).getStringBounds(text, UNHINTED).getWidth() + 0.45 * size * missing;
    }

    /** Returns the characters of a canvas that no font here has, each once. */
    public static String missing(Canvas canvas) {
        return texts(canvas)
                .filter(text -> !isPlain(text))
                .flatMapToInt(String::codePoints)
                .filter(character -> !SYSTEM.canDisplay(character))
                .distinct()
                .mapToObj(Character::toString)
                .collect(Collectors.joining());
    }

    private static Stream<String> texts(Canvas canvas) {
        return canvas.marks().stream()
                .flatMap(mark -> mark instanceof Mark.Inset inset
                        ? texts(inset.canvas())
                        : mark instanceof Mark.Text text ? Stream.of(text.text()) : Stream.empty());
    }

    /** Tells whether the text is a row of this font's glyphs from left to right. */
    static boolean isPlain(String text) {
        return OWN.canDisplayUpTo(text) < 0
                && !Bidi.requiresBidi(text.toCharArray(), 0, text.length())
                && text.codePoints().noneMatch(character -> Character.getType(character) == Character.FORMAT);
    }

    /** Returns the glyphs of a text that is not empty, at their place. */
    static Shape outline(Mark.Text text) {
        Font font = (isPlain(text.text()) ? OWN : SYSTEM).deriveFont((float) text.size());
        return new TextLayout(text.text(), font, UNHINTED).getOutline(text.placement());
    }

    static InputStream file() {
        return Objects.requireNonNull(
                PDDocument.class.getResourceAsStream("/org/apache/pdfbox/resources/ttf/LiberationSans-Regular.ttf"));
    }

    private static Font load() {
        try (InputStream in = file()) {
            return Font.createFont(Font.TRUETYPE_FONT, in);
        } catch (IOException | FontFormatException failure) {
            throw new IllegalStateException("cannot load the font of the figures", failure);
        }
    }
}
