package dev.ansatz.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.ansatz.core.data.Picture;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.spi.Figure;
import java.awt.Color;
import java.awt.Point;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Reads the pictures back, and looks for what the figure says. */
class DrawingTest {
    private static final Color FIRST = new Color(0x0072B2);
    private static final Color SECOND = new Color(0xE69F00);

    @TempDir
    Path folder;

    @BeforeEach
    void needsFonts() {
        assumeTrue(Drawing.isPossible(), "this machine has no fonts");
    }

    @Test
    void barsHaveAreasInProportionToTheirHeights() throws IOException {
        Map<String, double[]> heights = new LinkedHashMap<>();
        heights.put("one", new double[] {1});
        heights.put("three", new double[] {3});
        BufferedImage image = draw(new Figure.Bars("", "x", "y", List.of("a"), heights));
        // The legend adds a small patch of each colour.
        assertThat((double) pixelsOf(SECOND, image).size()
                        / pixelsOf(FIRST, image).size())
                .isCloseTo(3, within(0.15));
    }

    @Test
    void aRisingLineGoesUpToTheRight() throws IOException {
        Figure.Series line = new Figure.Series("", Figure.Style.LINE, 0, new double[] {0, 1}, new double[] {0, 1});
        List<Point> drawn = pixelsOf(FIRST, draw(new Figure.Plot("", "x", "y", List.of(line))));
        Point left = Collections.min(drawn, Comparator.comparingInt(point -> point.x));
        Point right = Collections.max(drawn, Comparator.comparingInt(point -> point.x));
        assertThat(left.y - right.y).isGreaterThan(500);
    }

    @Test
    void regionsKeepTheirPlacesAndSizes() throws IOException {
        BufferedImage image = draw(new Figure.Regions("", 2, new int[] {0, 1, 1, 1}));
        List<Point> corner = pixelsOf(FIRST, image);
        List<Point> rest = pixelsOf(SECOND, image);
        assertThat((double) rest.size() / corner.size()).isCloseTo(3, within(0.1));
        assertThat(centre(corner).x).isLessThan(centre(rest).x);
        assertThat(centre(corner).y).isLessThan(centre(rest).y);
    }

    @Test
    void aPhotoKeepsItsGreysWithItsTopRowOnTop() throws IOException {
        Picture picture = Picture.of(Matrix.of(new double[] {60}, new double[] {180}));
        BufferedImage image = draw(new Figure.Photo("", picture));
        List<Point> dark = pixelsOf(new Color(60, 60, 60), image);
        List<Point> light = pixelsOf(new Color(180, 180, 180), image);
        assertThat(dark).hasSizeGreaterThan(10_000);
        assertThat(centre(dark).y).isLessThan(centre(light).y);
    }

    @Test
    void aHeatMapIsDarkWhereItsValueIsLarge() throws IOException {
        BufferedImage image = draw(
                new Figure.HeatMap("", "x", "y", List.of("a", "b"), List.of("r"), Matrix.of(new double[] {0.1, 1})));
        int middle = image.getHeight() / 3;
        assertThat(new Color(image.getRGB(image.getWidth() * 2 / 3, middle)).getRed())
                .isLessThan(new Color(image.getRGB(image.getWidth() / 3, middle)).getRed() - 100);
    }

    @Test
    void positiveAndNegativeWeightsGetDifferentColours() throws IOException {
        BufferedImage image = draw(new Figure.Images("", List.of(Matrix.of(new double[] {-1, 1})), 1));
        Color negative = new Color(image.getRGB(image.getWidth() * 2 / 5, image.getHeight() / 2));
        Color positive = new Color(image.getRGB(image.getWidth() * 3 / 5, image.getHeight() / 2));
        assertThat((negative.getRed() - negative.getBlue()) * (positive.getRed() - positive.getBlue()))
                .isNegative();
    }

    @Test
    void threeFiguresFillTwoRowsOfAnSvgWhoseTextStaysText() throws Exception {
        Figure figure = new Figure.Regions("<b>&", 1, new int[] {0});
        Path file = folder.resolve("three.SVG");
        new Drawing(List.of(figure, figure, figure)).write(file);
        DocumentBuilderFactory parsers = DocumentBuilderFactory.newDefaultInstance();
        parsers.setFeature("http://apache.org/xml/features/nonvalidating/load-external-dtd", false);
        org.w3c.dom.Element svg =
                parsers.newDocumentBuilder().parse(file.toFile()).getDocumentElement();
        assertThat(svg.getAttribute("width")).isEqualTo("504pt");
        assertThat(svg.getTextContent()).contains("<b>&");
    }

    private BufferedImage draw(Figure figure) throws IOException {
        Path file = folder.resolve("figure.png");
        new Drawing(List.of(figure)).write(file);
        return ImageIO.read(file.toFile());
    }

    private static List<Point> pixelsOf(Color colour, BufferedImage image) {
        int width = image.getWidth();
        int[] pixels = image.getRGB(0, 0, width, image.getHeight(), null, 0, width);
        return IntStream.range(0, pixels.length)
                .filter(i -> pixels[i] == colour.getRGB())
                .mapToObj(i -> new Point(i % width, i / width))
                .toList();
    }

    private static Point centre(List<Point> points) {
        return new Point(
                (int) points.stream().mapToInt(point -> point.x).average().orElseThrow(),
                (int) points.stream().mapToInt(point -> point.y).average().orElseThrow());
    }
}
