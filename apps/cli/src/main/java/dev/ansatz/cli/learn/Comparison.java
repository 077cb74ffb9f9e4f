package dev.ansatz.cli.learn;

import dev.ansatz.cli.shell.Facts;
import dev.ansatz.cli.study.PairedDifference;
import dev.ansatz.cli.study.ScoreText;
import dev.ansatz.core.DataException;
import dev.ansatz.core.data.Column;
import dev.ansatz.core.data.Table;
import dev.ansatz.core.eval.Score;
import dev.ansatz.core.spi.Fields;
import dev.ansatz.core.toolkit.text.ReportText;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Several methods' results on the same folds, as {@code compare} prints them.
 *
 * @param methods the methods, in the user's order
 * @param differences the differences between every two
 */
record Comparison(List<ScoredMethod> methods, List<PairedDifference> differences) {
    /** Pairs the methods' scores, or throws a {@link DataException} if their folds differ. */
    static Comparison of(List<ScoredMethod> methods) {
        Map<String, List<Score>> scores = new LinkedHashMap<>();
        List<List<String>> folds = foldsOf(methods.get(0));
        for (ScoredMethod method : methods) {
            if (!foldsOf(method).equals(folds)) {
                throw new DataException(method.name() + " and " + methods.get(0).name() + " set other rows or columns"
                        + " aside, so their folds differ; name the ids with --id, and other such"
                        + " columns with --ignore");
            }
            scores.put(method.name(), method.scores().measures());
        }
        return new Comparison(methods, PairedDifference.among(scores));
    }

    Fields json() {
        return Fields.empty()
                .with("methods", methods.stream().map(ScoredMethod::json).toList())
                .with(
                        "differences",
                        differences.stream()
                                .map(pair -> Fields.empty()
                                        .with("first", pair.first())
                                        .with("second", pair.second())
                                        .with("score", pair.measure().key())
                                        .with("difference", pair.estimate().value())
                                        .with("low", pair.estimate().low())
                                        .with("high", pair.estimate().high())
                                        .with("p", pair.p()))
                                .toList())
                .withAll(methods.get(0).protocol().json());
    }

    String text(String rows) {
        Map<String, List<Score>> scores = new LinkedHashMap<>();
        methods.forEach(method -> scores.put(method.name(), method.scores().measures()));
        List<Column> columns = new ArrayList<>(ScoreText.table(scores).columns());
        List<Double> answered = methods.stream()
                .map(method -> method.scores() instanceof ClassificationScores classes
                        ? classes.evaluation().answered()
                        : 1.0)
                .toList();
        if (Collections.min(answered) < 1) {
            columns.add(
                    1,
                    Column.ofText(
                            "answered", answered.stream().map(Facts::percent).toList()));
        }
        return methods.get(0).set().facts(methods.size() + " methods on " + rows)
                + "\nScores, with 95 % intervals:\n" + ReportText.of(Table.of(columns))
                + "\nPaired differences; p is adjusted for the number of pairs:\n"
                + ReportText.of(PairedDifference.table(differences));
    }

    /** Returns the rows of {@code evaluate -o} side by side: a method's own columns begin with its name. */
    Table predictions() {
        List<Column> columns = new ArrayList<>();
        for (ScoredMethod method : methods) {
            Table own = method.scores().predictions().orElseThrow();
            int shared = own.names().lastIndexOf("prediction");
            columns.addAll(columns.isEmpty() ? own.columns().subList(0, shared) : List.of());
            own.columns().stream()
                    .skip(shared)
                    .forEach(column -> columns.add(column.withName(method.name() + "_" + column.name())));
        }
        return Table.ofRenamed(columns);
    }

    private static List<List<String>> foldsOf(ScoredMethod method) {
        Table rows = method.scores().predictions().orElseThrow();
        return List.of(rows.column("line").texts(), rows.column("fold").texts());
    }
}
