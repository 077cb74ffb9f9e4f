package dev.ansatz.core.toolkit.method;

import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.spi.Figure;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Draws vectors that have a value for each feature, such as weights, so that the reader can tell the features. */
public final class FeatureFigures {
    private static final Pattern NUMBERED = Pattern.compile("(\\D*)(\\d{1,9}(?:\\.\\d{1,9})?)(\\D*)");
    private static final int MOST_NAMED = 30;
    private static final int MOST_BARS = 3;
    private static final int MOST_CURVES = 8;
    private static final int SHORT_NAME = 20;

    private FeatureFigures() {}

    /**
     * Draws curves if the features are many and numbered, as in a spectrum. Otherwise it names the features with the
     * largest values, beside bars for a few vectors or a heat map for more.
     *
     * @param title what the picture shows
     * @param valueLabel what the values are
     * @param features a name for each column
     * @param names a different name for each of the first rows, which are the ones drawn
     * @param vectors the values
     */
    public static Figure of(
            String title, String valueLabel, List<String> features, List<String> names, Matrix vectors) {
        Optional<double[]> numbers = numbers(features);
        if (features.size() > MOST_NAMED && numbers.isPresent() && names.size() <= MOST_CURVES) {
            return new Figure.Plot(
                    title,
                    axisLabel(features.get(0), features.get(features.size() - 1)),
                    valueLabel,
                    IntStream.range(0, names.size())
                            .mapToObj(row -> new Figure.Series(
                                    names.get(row), Figure.Style.LINE, row, numbers.get(), vectors.row(row)))
                            .toList());
        }
        if (names.size() <= MOST_BARS) {
            Map<String, double[]> heights = new LinkedHashMap<>();
            names.forEach(name -> heights.put(name, vectors.row(heights.size())));
            return new Figure.Bars(title, "feature", valueLabel, features, heights);
        }
        double[] sizes = IntStream.range(0, features.size())
                .mapToDouble(j -> IntStream.range(0, names.size())
                        .mapToDouble(row -> Math.abs(vectors.get(row, j)))
                        .max()
                        .orElseThrow())
                .toArray();
        List<Integer> shown = IntStream.range(0, features.size())
                .boxed()
                .sorted(Comparator.comparingDouble(j -> -sizes[j]))
                .limit(MOST_NAMED)
                .sorted()
                .toList();
        String cut = shown.size() < features.size()
                ? ": the " + shown.size() + " of " + features.size() + " features with the largest " + valueLabel
                : "";
        return new Figure.HeatMap(
                title + cut,
                "",
                "",
                names,
                shown.stream().map(features::get).toList(),
                Matrix.of(shown.size(), names.size(), (j, row) -> vectors.get(row, shown.get(j))));
    }

    /** Two long names that differ only in their number would fill several lines, so one stands for both. */
    private static String axisLabel(String first, String last) {
        return first.length() > SHORT_NAME
                ? "feature number, as in " + first
                : "feature (" + first + " to " + last + ")";
    }

    /** Returns the numbers in the names, if the names differ in nothing else and the numbers rise or fall. */
    private static Optional<double[]> numbers(List<String> features) {
        List<Matcher> matches = features.stream()
                .map(NUMBERED::matcher)
                .filter(Matcher::matches)
                .toList();
        double[] numbers = matches.stream()
                .mapToDouble(match -> Double.parseDouble(match.group(2)))
                .toArray();
        boolean alike = matches.size() == features.size()
                && matches.stream()
                                .map(match -> List.of(match.group(1), match.group(3)))
                                .distinct()
                                .count()
                        == 1;
        return alike
                        && IntStream.range(2, numbers.length)
                                .allMatch(j -> (numbers[j] - numbers[j - 1]) * (numbers[1] - numbers[0]) > 0)
                ? Optional.of(numbers)
                : Optional.empty();
    }
}
