package dev.ansatz.spark.internal;

import dev.ansatz.core.data.Column;
import dev.ansatz.core.data.Role;
import dev.ansatz.core.data.Table;
import dev.ansatz.core.learn.OutlierDetector;
import dev.ansatz.core.model.Missing;
import dev.ansatz.core.toolkit.plan.FitPlan;
import java.io.Serializable;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Chooses the rows to learn from on the executors, as screening has chosen among those of the sample.
 *
 * @param features the places of the features that screening has left
 * @param needsAll whether a row must have a value of every feature
 * @param needsAny whether it must have one at least
 * @param normal if only one class is learned from, the spellings of its label
 */
record RowFilter(int[] features, boolean needsAll, boolean needsAny, Set<String> normal) implements Serializable {
    static RowFilter of(FitPlan plan, Table sample, Table screened) {
        return new RowFilter(
                IntStream.range(0, screened.columns().size())
                        .filter(j -> screened.columns().get(j).role() == Role.FEATURE)
                        .toArray(),
                plan.missing() == Missing.DROP,
                plan.missing() == Missing.MEDIAN && !plan.method().trainer().learnsFromEmptyRows(),
                plan.normalClass().isEmpty() ? Set.of() : normalSpellings(plan, sample));
    }

    /** Returns the test of a table's rows. */
    IntPredicate testOf(Table table) {
        List<Column> values =
                Arrays.stream(features).mapToObj(table.columns()::get).toList();
        List<Column> labels = table.columns(Role.LABEL);
        return row -> labels.stream()
                        .allMatch(label -> normal.isEmpty() ? !label.isMissing(row) : normal.contains(label.text(row)))
                && !(needsAll && values.stream().anyMatch(column -> column.isMissing(row)))
                && !(needsAny && values.stream().allMatch(column -> column.isMissing(row)));
    }

    /** Says what the rows have that are left out. */
    String reason() {
        String label = normal.isEmpty() ? "no label" : "another class than the normal one";
        return label + (needsAll ? " or a missing value" : needsAny ? " or no values" : "");
    }

    private static Set<String> normalSpellings(FitPlan plan, Table sample) {
        Column label = sample.columns(Role.LABEL).get(0);
        int[] labelled = IntStream.range(0, sample.size())
                .filter(row -> !label.isMissing(row))
                .toArray();
        List<String> verdicts = plan.relabel(sample.selectRows(labelled)).labels();
        return IntStream.range(0, labelled.length)
                .filter(i -> verdicts.get(i).equals(OutlierDetector.INLIER))
                .mapToObj(i -> label.text(labelled[i]))
                .collect(Collectors.toSet());
    }
}
