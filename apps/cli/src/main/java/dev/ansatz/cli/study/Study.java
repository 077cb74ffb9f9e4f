package dev.ansatz.cli.study;

import dev.ansatz.core.data.Table;
import dev.ansatz.core.eval.Score;
import dev.ansatz.core.learn.Task;
import dev.ansatz.core.toolkit.ClassOrder;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Methods that were scored on the same rows.
 *
 * @param table the screened training rows
 * @param test the rows that were scored in place of folds
 * @param folds the number of folds
 * @param repeats how often the rows were folded
 * @param positive the class whose recall is the sensitivity, or "" unless there are two
 * @param contenders the methods, which all have one task
 * @param notices what was assumed about the data
 */
public record Study(
        Table table,
        Optional<Table> test,
        int folds,
        int repeats,
        String positive,
        List<Contender> contenders,
        List<String> notices) {
    Task task() {
        return contenders.get(0).plan().task();
    }

    boolean isComparison() {
        return contenders.size() > 1;
    }

    List<String> classes() {
        return ClassOrder.of(table.labels());
    }

    Map<String, List<Score>> scores() {
        Map<String, List<Score>> scores = new LinkedHashMap<>();
        contenders.forEach(contender -> scores.put(contender.name(), contender.scores()));
        return scores;
    }

    /** Returns the share of a class among the held-out rows. */
    double prevalence(String label) {
        List<String> labels = contenders.get(0).predictions().column("label").texts();
        return (double) Collections.frequency(labels, label) / labels.size();
    }

    /** Returns a table's file name without its folders, which readers of the page need not learn. */
    static String fileOf(Table rows) {
        return rows.source().replaceFirst(".*[/\\\\](?=[^ ])", "");
    }
}
