package dev.ansatz.cli.study;

import dev.ansatz.core.data.Column;
import dev.ansatz.core.data.Table;
import dev.ansatz.core.eval.Estimate;
import dev.ansatz.core.eval.Measure;
import dev.ansatz.core.eval.Score;
import dev.ansatz.core.model.RelevanceSpread;
import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.core.toolkit.NumberText;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Spells scores and their intervals alike in the terminal and on the page. */
public final class ScoreText {
    private ScoreText() {}

    /** Returns a score with its interval. */
    public static String of(Measure measure, Estimate estimate) {
        return number(measure, estimate.value(), "") + (isPercent(measure) ? " % (" : " (")
                + number(measure, estimate.low(), "") + " to " + number(measure, estimate.high(), "") + ")";
    }

    /** Returns the interval alone. */
    public static String interval(Measure measure, Estimate estimate) {
        return number(measure, estimate.low(), "") + " to " + number(measure, estimate.high(), "")
                + (isPercent(measure) ? " %" : "");
    }

    /** Returns a difference with its interval. That of two percentages is in points. */
    public static String difference(Measure measure, Estimate estimate) {
        return number(measure, estimate.value(), "+") + (isPercent(measure) ? " points (" : " (")
                + number(measure, estimate.low(), "+") + " to " + number(measure, estimate.high(), "+") + ")";
    }

    /** Returns a p-value as journals print it. */
    public static String p(double value) {
        return value < 0.001 ? "<0.001" : fixed(value, 3);
    }

    /** Returns a row for each method, and a column for each measure. */
    public static Table table(Map<String, List<Score>> methods) {
        List<Column> columns = new ArrayList<>(List.of(Column.ofText("method", List.copyOf(methods.keySet()))));
        for (Measure measure : Measure.values()) {
            List<String> cells = methods.values().stream()
                    .flatMap(List::stream)
                    .filter(score -> score.measure() == measure)
                    .map(score -> of(measure, score.estimate()))
                    .toList();
            if (cells.size() == methods.size()) {
                columns.add(Column.ofText(measure.title(), cells));
            }
        }
        return Table.of(columns);
    }

    /** Says in two sentences which relevances can be trusted. */
    public static String verdict(RelevanceSpread spread) {
        if (!spread.beatsChance()) {
            return "The models are not clearly better than chance, so no relevance can be trusted.";
        }
        List<RelevanceSpread.Feature> features = spread.features();
        List<String> stable = features.stream()
                .filter(RelevanceSpread.Feature::stable)
                .map(RelevanceSpread.Feature::name)
                .toList();
        long leaders =
                features.stream().filter(feature -> feature.bestRank() == 1).count();
        return (stable.isEmpty() ? "No relevance is stable. " : "Stable: " + Messages.list(stable) + ". ")
                + (leaders == 1
                        ? "The same feature came first in every fold"
                        : leaders + " different features came first")
                + ", and Kendall's W of the rankings is " + fixed(spread.concordance(), 2) + ".";
    }

    static String percent(double share) {
        return Double.isNaN(share) ? "–" : fixed(100 * share, 1) + " %";
    }

    static String fixed(double value, int decimals) {
        return String.format(Locale.ROOT, "%." + decimals + "f", value);
    }

    private static boolean isPercent(Measure measure) {
        return measure == Measure.ACCURACY || measure == Measure.BALANCED_ACCURACY;
    }

    private static String number(Measure measure, double value, String plus) {
        String digits = measure == Measure.MSE
                ? NumberText.rounded(value, 4)
                : isPercent(measure) ? fixed(100 * value, 1) : fixed(value, 3);
        return (digits.startsWith("-") ? "" : plus) + digits;
    }
}
