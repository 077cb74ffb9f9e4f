package dev.ansatz.revenue.internal;

import dev.ansatz.core.data.Column;
import dev.ansatz.core.data.Table;
import dev.ansatz.core.spi.Figure;
import dev.ansatz.core.spi.Report;
import java.util.Arrays;
import java.util.List;
import java.util.Map;

/** Describes a model that is too large to read by ranking its features. */
public final class FeatureRanking {
    private static final int MAX_DRAWN = 20;

    private FeatureRanking() {}

    /** Starts the report, with a table and a figure. */
    public static Report.Builder of(String title, String measure, List<String> features, double[] values) {
        int[] order = DoubleArrays.descendingOrder(values);
        List<String> names = Arrays.stream(order).mapToObj(features::get).toList();
        double[] sorted = DoubleArrays.pick(values, order);
        Table table = Table.of(Column.ofText("feature", names), Column.ofNumbers(measure, sorted));
        int drawn = Math.min(MAX_DRAWN, order.length);
        return Report.titled(title)
                .table("The features, the most important first:", table)
                .export(table)
                .figure(new Figure.Bars(
                        drawn < order.length
                                ? "The " + drawn + " most important of " + order.length + " features"
                                : "The features, by importance",
                        "feature",
                        measure,
                        names.subList(0, drawn),
                        Map.of(measure, Arrays.copyOf(sorted, drawn))));
    }
}
