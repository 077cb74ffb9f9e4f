package dev.ansatz.cli;

import dev.ansatz.core.data.Column;
import dev.ansatz.core.data.Table;
import dev.ansatz.core.eval.ConfusionMatrix;
import dev.ansatz.core.eval.Evaluation;
import dev.ansatz.core.spi.Fields;
import dev.ansatz.core.toolkit.text.ReportText;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/**
 * The scores of a classifier, for people and for programs.
 *
 * @param method the method's name
 * @param evaluation the scores
 * @param ofDetector whether the ROC area is the chief score, as it is for an outlier detector
 * @param choices what each fit chose for the tuned options, if any were tuned
 */
record EvaluationOutput(String method, Evaluation evaluation, boolean ofDetector, List<Map<String, String>> choices) {
    /** A wider confusion matrix is unreadable in a terminal; the JSON always has it. */
    private static final int MOST_CLASSES = 30;

    Fields json() {
        ConfusionMatrix confusion = evaluation.confusion();
        List<String> classes = confusion.classes();
        Fields fields = Fields.empty()
                .with("method", method)
                .with("accuracy", evaluation.accuracy())
                .with("sd", ofDetector ? evaluation.aucSd() : evaluation.sd())
                .with("baseline", evaluation.baseline())
                .with("balancedAccuracy", confusion.balancedAccuracy())
                .with("recall", Fields.of(confusion.recalls()))
                .with("classes", classes)
                .with(
                        "confusion",
                        classes.stream()
                                .map(truth -> classes.stream()
                                        .map(predicted -> confusion.count(truth, predicted))
                                        .toList())
                                .toList());
        fields = evaluation.auc().isPresent() ? fields.with("auc", evaluation.auc()) : fields;
        return choices.isEmpty()
                ? fields
                : fields.with("chosen", choices.stream().map(Fields::of).toList());
    }

    String text(String heading) {
        Facts facts = new Facts(heading);
        String spread = evaluation.sd().stream()
                .mapToObj(sd -> String.format(Locale.ROOT, " (sd %.2f between folds)", 100 * sd))
                .findFirst()
                .orElse("");
        facts.add("accuracy", Facts.percent(evaluation.accuracy()) + spread);
        facts.add("base line", Facts.percent(evaluation.baseline()) + " (always the most frequent class)");
        facts.add("balanced accuracy", Facts.percent(evaluation.confusion().balancedAccuracy()));
        evaluation.auc().ifPresent(area -> facts.add("ROC area", String.format(Locale.ROOT, "%.4f", area)));
        facts.addChoices(choices);
        return facts + "\nA row for each true class, a column for each predicted one:\n"
                + ReportText.of(confusionTable());
    }

    private Table confusionTable() {
        ConfusionMatrix confusion = evaluation.confusion();
        Map<String, Double> recalls = confusion.recalls();
        List<Column> columns = new ArrayList<>(List.of(Column.ofText("class", List.copyOf(recalls.keySet()))));
        for (String predicted : confusion.classes().size() > MOST_CLASSES ? List.<String>of() : confusion.classes()) {
            columns.add(Column.ofNumbers(
                    predicted,
                    recalls.keySet().stream()
                            .mapToDouble(truth -> confusion.count(truth, predicted))
                            .toArray()));
        }
        columns.add(Column.ofText(
                "  recall",
                recalls.values().stream()
                        .map(recall -> String.format(Locale.ROOT, "%8s", Facts.percent(recall)))
                        .toList()));
        return Table.ofRenamed(columns);
    }
}
