package dev.ansatz.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.ansatz.core.spi.Figure;
import dev.ansatz.core.spi.Page;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDResources;
import org.apache.pdfbox.text.PDFTextStripper;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.w3c.dom.NodeList;

/** Reads SVG and PDF back with parsers. */
class VectorFormatsTest {
    private static final List<String> NAMES =
            List.of("</text><b> & \"x\"", "(a) \\ ]]>", "Größe in µm", "температура Δ", "体温");
    private static final Figure BARS =
            new Figure.Bars("Weights\u0000", "", "weight", NAMES, Map.of("", new double[] {1, 2, 3, 4, 5}));

    @Test
    void namesAreTextInSvg() throws Exception {
        assertThat(texts(svg(BARS))).containsAll(NAMES).contains("Weights");
    }

    @Test
    void namesAreTextInAPdfOfOneColumnWithItsFont() throws IOException {
        try (PDDocument document = Loader.loadPDF(pdf(BARS))) {
            assertThat(new PDFTextStripper().getText(document).lines())
                    .containsAll(NAMES)
                    .contains("Weights");
            assertThat(document.getPage(0).getMediaBox().getWidth() / 72 * 25.4).isCloseTo(89, within(0.5));
            PDResources resources = document.getPage(0).getResources();
            assertThat(resources.getFontNames()).isNotEmpty();
            for (COSName font : resources.getFontNames()) {
                assertThat(resources.getFont(font).isEmbedded()).isTrue();
            }
        }
    }

    @Test
    void aPageShowsAFigureAndHoldsItsFiles() throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        HtmlPage.write(
                new Page("", "", List.of(new Page.Section("s", "", List.of(new Page.Illustration(BARS))))), true, out);
        String page = out.toString(UTF_8);
        assertThat(page).contains(">температура Δ</text>").doesNotContain("<b>", "<script", "http");
        assertThat(download(page, "weights.svg")).isEqualTo(svg(BARS));
        assertThat(download(page, "weights.pdf")).isEqualTo(pdf(BARS));
    }

    @ParameterizedTest
    @EnumSource(names = {"DOTS", "LINE", "BARS"})
    void aMillionPointsMakeASmallFileWithText(Figure.Style style) throws Exception {
        SplittableRandom random = new SplittableRandom(1);
        Figure plot = Samples.plot(
                style,
                IntStream.range(0, 1_000_000).asDoubleStream().toArray(),
                DoubleStream.generate(random::nextGaussian).limit(1_000_000).toArray());
        byte[] svg = svg(plot);
        assertThat(svg.length).isLessThan(1_000_000);
        assertThat(texts(svg)).contains("Title", "across", "up");
    }

    private static byte[] download(String page, String name) {
        int start = page.indexOf("base64,", page.indexOf("download=\"" + name + "\"")) + "base64,".length();
        return Base64.getDecoder().decode(page.substring(start, page.indexOf('"', start)));
    }

    private static List<String> texts(byte[] svg) throws Exception {
        NodeList texts = DocumentBuilderFactory.newDefaultInstance()
                .newDocumentBuilder()
                .parse(new ByteArrayInputStream(svg))
                .getElementsByTagName("text");
        return IntStream.range(0, texts.getLength())
                .mapToObj(i -> texts.item(i).getTextContent())
                .toList();
    }

    private static byte[] svg(Figure figure) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        new Drawing(List.of(figure)).writeSvg(out);
        return out.toByteArray();
    }

    private static byte[] pdf(Figure figure) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        new Drawing(List.of(figure)).writePdf(out);
        return out.toByteArray();
    }

    @Test
    void charactersWithoutAGlyphAreReported() {
        // Unicode reserves U+FDD0 as no character, so no font has it.
        assertThat(new Drawing(List.of(new Figure.Regions("Größe Δ \uFDD0", 1, new int[] {0}))).missingCharacters())
                .isEqualTo("\uFDD0");
    }
}
