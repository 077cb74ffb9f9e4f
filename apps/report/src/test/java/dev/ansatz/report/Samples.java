package dev.ansatz.report;

import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.spi.Figure;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** Figures of every kind, with any names. */
public final class Samples {
    private Samples() {}

    /** Returns names that differ only in their middle if they are long. */
    public static List<String> names(int count, boolean longNames) {
        return IntStream.rangeClosed(1, count)
                .mapToObj(i -> longNames
                        ? "serum_concentration_of_the_inflammatory_marker_" + i
                                + "_measured_at_admission_in_mg_per_litre"
                        : "x" + i)
                .toList();
    }

    /** Returns a figure of each kind that shows names. */
    public static List<Figure> everyKind(List<String> names) {
        Random random = new Random(1);
        int count = names.size();
        double[] values = random.doubles(count).toArray();
        double[] none = DoubleStream.generate(() -> Double.NaN).limit(count).toArray();
        List<Figure.Estimates> classes = new ArrayList<>();
        List<Figure.Series> series = new ArrayList<>();
        Map<String, double[]> heights = new LinkedHashMap<>();
        for (int group = 0; group < count; group++) {
            double[] middle = random.doubles(count, -2, 2).toArray();
            if (group < (count > 20 ? 10 : 3)) {
                classes.add(new Figure.Estimates(names.get(group), group, plus(middle, -1), none, plus(middle, 1)));
                classes.add(new Figure.Estimates("", group, none, plus(middle, 0.2), none));
            }
            if (group < 3) {
                heights.put(names.get(group), middle);
            }
            series.add(new Figure.Series(
                    names.get(group),
                    Figure.Style.values()[group % 5],
                    group,
                    new double[] {0, 1, 2},
                    random.doubles(3).toArray()));
        }
        String name = names.get(0);
        return List.of(
                new Figure.Ranges(
                        "Relevance of " + name,
                        name,
                        names,
                        List.of(new Figure.Estimates("", 0, plus(values, -0.1), values, plus(values, 0.2))),
                        0.5),
                new Figure.Ranges("Prototypes", "standard deviations", names, classes, 0),
                new Figure.Bars("Weights", "feature", name, names, heights),
                new Figure.Plot("Curves", name, name, series),
                new Figure.HeatMap(
                        "Matrix",
                        name,
                        name,
                        names,
                        names,
                        Matrix.of(count, count, (row, column) -> values[row] - values[column])),
                new Figure.Plot("Named", name, name, series)
                        .withAxes(Figure.Axis.named(names), Figure.Axis.named(names)));
    }

    /** Returns a plot of one series. */
    public static Figure.Plot plot(Figure.Style style, double[] x, double[] y) {
        return new Figure.Plot("Title", "across", "up", List.of(new Figure.Series("", style, 0, x, y)));
    }

    private static double[] plus(double[] values, double offset) {
        return Arrays.stream(values).map(value -> value + offset).toArray();
    }
}
