package dev.ansatz.report.internal.layout;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.spi.Figure;
import dev.ansatz.report.Samples;
import dev.ansatz.report.internal.canvas.Canvas;
import dev.ansatz.report.internal.canvas.Ink;
import dev.ansatz.report.internal.canvas.Mark;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Checks where the labels of a sheet end up. */
class SheetTest {
    private static final List<String> WORDS = List.of(
            "i", "WWW", "serum_creatinine", "mg/dl", "<b> & \"", "Größe", "температура", "体温", "لحم", " ", "0.25");

    private record Label(String text, Rectangle2D box) {}

    @ParameterizedTest
    @CsvSource({"2, false", "2, true", "20, false", "20, true", "200, false", "200, true"})
    void everyKindIsLegibleWithFewAndManyNames(int count, boolean longNames) {
        assertLegible(Sheet.of(Samples.everyKind(Samples.names(count, longNames))));
    }

    @Test
    void randomFiguresAreLegible() {
        SplittableRandom random = new SplittableRandom(1);
        for (int round = 0; round < 100; round++) {
            assertLegible(Sheet.of(Stream.generate(() -> figure(random))
                    .limit(random.nextInt(1, 4))
                    .toList()));
        }
    }

    @Test
    void shortenedNamesStillDiffer() {
        assertThat(Labels.names(Samples.names(200, true), 110))
                .doesNotHaveDuplicates()
                .allMatch(name -> Labels.width(name) <= 110);
    }

    @Test
    void figuresFillTheirSheet() {
        Figure plot = Samples.plot(Figure.Style.LINE, new double[] {0, 50}, new double[] {3, 4});
        Figure tall = Samples.everyKind(Samples.names(20, true)).get(0);
        assertFilled(Sheet.of(List.of(plot, plot, plot)));
        assertFilled(Sheet.of(List.of(tall, plot)));
        assertFilled(Sheet.of(List.of(tall, plot, plot)));
    }

    private static void assertFilled(Canvas sheet) {
        double covered = sheet.marks().stream()
                .map(mark -> ((Mark.Inset) mark).canvas())
                .mapToDouble(panel -> panel.width() * panel.height())
                .sum();
        assertThat(covered).isCloseTo(sheet.width() * sheet.height(), withinPercentage(2));
    }

    @Test
    void aRoundingErrorIsDrawnAsZero() {
        Figure plot = Samples.plot(Figure.Style.DOTS, new double[] {10, 20}, new double[] {3.285e-16, 3.285e-16});
        assertThat(labels(Sheet.of(List.of(plot)), 0, 0))
                .extracting(Label::text)
                .containsSequence("−1", "0", "1")
                .noneMatch(text -> text.contains("e−"));
    }

    @Test
    void neuronsHaveWholeNumbers() {
        Figure plot = Samples.plot(Figure.Style.DOTS, new double[] {10, 20, 30}, new double[] {0, 1, 1});
        assertThat(labels(Sheet.of(List.of(plot)), 0, 0))
                .extracting(Label::text)
                .containsSequence("0", "1")
                .noneMatch(text -> text.contains("."));
    }

    @Test
    void aReferenceLineIsGrey() {
        double[] ends = {0, 1};
        Figure plot = new Figure.Plot("", "", "", List.of(Figure.Series.reference("chance", ends, ends)));
        assertThat(inks(Sheet.of(List.of(plot))).filter(ink -> !ink.dashes().isEmpty()))
                .as("the line and its key")
                .hasSize(2)
                .extracting(Ink::stroke)
                .allMatch(colour -> colour.getRed() == colour.getGreen() && colour.getRed() == colour.getBlue());
    }

    private static Stream<Ink> inks(Canvas canvas) {
        return canvas.marks().stream()
                .flatMap(mark -> mark instanceof Mark.Inset inset
                        ? inks(inset.canvas())
                        : mark instanceof Mark.Shapes shapes ? Stream.of(shapes.ink()) : Stream.empty());
    }

    private static void assertLegible(Canvas sheet) {
        List<Label> labels = labels(sheet, 0, 0);
        Rectangle2D all = new Rectangle2D.Double(0, 0, sheet.width(), sheet.height());
        assertThat(labels).isNotEmpty();
        assertThat(labels.stream().filter(label -> !all.contains(label.box())))
                .as("labels outside %s", all)
                .isEmpty();
        for (int i = 0; i < labels.size(); i++) {
            Label one = labels.get(i);
            assertThat(labels.subList(0, i).stream().filter(other -> other.box().intersects(one.box())))
                    .as("labels under %s", one)
                    .isEmpty();
        }
    }

    private static List<Label> labels(Canvas canvas, double x, double y) {
        List<Label> labels = new ArrayList<>();
        for (Mark mark : canvas.marks()) {
            if (mark instanceof Mark.Text text) {
                Rectangle2D box = text.bounds();
                box.setRect(x + box.getX(), y + box.getY(), box.getWidth(), box.getHeight());
                labels.add(new Label(text.text(), box));
            } else if (mark instanceof Mark.Inset inset) {
                labels.addAll(labels(inset.canvas(), x + inset.x(), y + inset.y()));
            }
        }
        return labels;
    }

    private static Figure figure(SplittableRandom random) {
        int count = random.nextInt(1, random.nextBoolean() ? 6 : 45);
        List<String> names = names(count, random);
        List<String> groups = names(random.nextInt(1, random.nextBoolean() ? 4 : 30), random);
        double[] x = values(count, random);
        double[] y = values(count, random);
        String title = text(random);
        Map<String, double[]> heights = new LinkedHashMap<>();
        List<Figure.Series> series = new ArrayList<>();
        List<Figure.Estimates> estimates = new ArrayList<>();
        for (String group : groups) {
            heights.put(group, y);
            series.add(new Figure.Series(group, Figure.Style.values()[random.nextInt(6)], series.size(), x, y));
            estimates.add(new Figure.Estimates(group, estimates.size(), y, y, y));
        }
        List<Figure.Axis> axes = List.of(Figure.Axis.LINEAR, Figure.Axis.LOG, Figure.Axis.UNIT);
        double[] places = IntStream.range(0, count).asDoubleStream().toArray();
        return switch (random.nextInt(5)) {
            case 0 -> new Figure.Bars(title, text(random), text(random), names, heights);
            case 1 -> new Figure.Ranges(title, text(random), names, estimates, Double.NaN);
            case 2 ->
                new Figure.HeatMap(
                        title,
                        text(random),
                        text(random),
                        groups,
                        names,
                        Matrix.of(count, groups.size(), (row, column) -> y[(row + column) % count]));
            case 3 ->
                Samples.plot(Figure.Style.DOTS, places, places)
                        .withAxes(Figure.Axis.named(names), Figure.Axis.named(names));
            default ->
                new Figure.Plot(title, text(random), text(random), series)
                        .withAxes(axes.get(random.nextInt(3)), axes.get(random.nextInt(3)));
        };
    }

    /** Returns values of any size, which may be constant or lie far from zero. */
    private static double[] values(int count, SplittableRandom random) {
        double scale = Math.pow(10, random.nextBoolean() ? random.nextInt(-3, 4) : random.nextInt(-20, 21));
        double offset = random.nextBoolean() ? 0 : random.nextGaussian() * Math.pow(10, random.nextInt(14));
        return random.doubles(count, -1, 1)
                .map(value -> scale * (offset + value))
                .toArray();
    }

    private static List<String> names(int count, SplittableRandom random) {
        int kind = random.nextInt(3);
        return IntStream.range(0, count)
                .mapToObj(i -> (kind == 0 ? "" : kind == 1 ? "x" : text(random)) + i)
                .toList();
    }

    private static String text(SplittableRandom random) {
        return random.ints(random.nextInt(1, random.nextBoolean() ? 3 : 14), 0, WORDS.size())
                .mapToObj(WORDS::get)
                .collect(Collectors.joining(random.nextBoolean() ? " " : "", "n", ""));
    }
}
