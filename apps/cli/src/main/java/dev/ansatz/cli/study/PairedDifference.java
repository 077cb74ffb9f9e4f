package dev.ansatz.cli.study;

import dev.ansatz.core.data.Column;
import dev.ansatz.core.data.Table;
import dev.ansatz.core.eval.Estimate;
import dev.ansatz.core.eval.Measure;
import dev.ansatz.core.eval.Score;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * One method's score less another's, on the same folds.
 *
 * @param first the method that was named earlier
 * @param second the other
 * @param measure what is compared
 * @param estimate the first one's score less the second one's
 * @param p the p-value of "no difference", adjusted for the number of pairs by Holm's method
 */
public record PairedDifference(String first, String second, Measure measure, Estimate estimate, double p) {
    private static final double LEVEL = 0.05;

    /** Compares every two methods by each measure that all of them have. */
    public static List<PairedDifference> among(Map<String, List<Score>> methods) {
        List<String> names = List.copyOf(methods.keySet());
        List<PairedDifference> all = new ArrayList<>();
        for (Measure measure : Measure.values()) {
            List<Score> scores = methods.values().stream()
                    .flatMap(List::stream)
                    .filter(score -> score.measure() == measure)
                    .toList();
            List<PairedDifference> pairs = new ArrayList<>();
            for (int one = 0; scores.size() == names.size() && one < names.size(); one++) {
                for (int other = one + 1; other < names.size(); other++) {
                    Score.Difference difference = scores.get(one).minus(scores.get(other));
                    pairs.add(new PairedDifference(
                            names.get(one), names.get(other), measure, difference.estimate(), difference.p()));
                }
            }
            all.addAll(adjusted(pairs));
        }
        return all;
    }

    /** Returns the better method, if the difference is beyond chance. */
    public Optional<String> better() {
        return p < LEVEL ? Optional.of(estimate.value() > 0 != measure.isError() ? first : second) : Optional.empty();
    }

    /** Returns a row of text for each difference. */
    public static Table table(List<PairedDifference> all) {
        BiFunction<String, Function<PairedDifference, String>, Column> texts =
                (name, text) -> Column.ofText(name, all.stream().map(text).toList());
        return Table.of(
                texts.apply("score", pair -> pair.measure().title()),
                texts.apply("methods", pair -> pair.first() + " − " + pair.second()),
                texts.apply(
                        "difference (95 % interval)", pair -> ScoreText.difference(pair.measure(), pair.estimate())),
                texts.apply("adjusted p", pair -> ScoreText.p(pair.p())),
                texts.apply("better", pair -> pair.better().orElse("unclear")));
    }

    /** The k-th smallest of m p-values is multiplied by m − k + 1, and none may end below a smaller one's. */
    private static List<PairedDifference> adjusted(List<PairedDifference> pairs) {
        double[] sorted =
                pairs.stream().mapToDouble(PairedDifference::p).sorted().toArray();
        return pairs.stream()
                .map(pair -> new PairedDifference(
                        pair.first(),
                        pair.second(),
                        pair.measure(),
                        pair.estimate(),
                        IntStream.range(0, sorted.length)
                                .filter(k -> sorted[k] <= pair.p())
                                .mapToDouble(k -> Math.min(1, (sorted.length - k) * sorted[k]))
                                .max()
                                .orElseThrow()))
                .toList();
    }
}
