package dev.ansatz.cli.learn;

import dev.ansatz.cli.shell.Facts;
import dev.ansatz.core.data.Column;
import dev.ansatz.core.data.Table;
import dev.ansatz.core.eval.ConfusionMatrix;
import dev.ansatz.core.eval.Evaluation;
import dev.ansatz.core.learn.FitReport;
import dev.ansatz.core.learn.Task;
import dev.ansatz.core.spi.Fields;
import dev.ansatz.core.toolkit.ClassOrder;
import dev.ansatz.core.toolkit.Names;
import dev.ansatz.core.toolkit.plan.FitPlan;
import dev.ansatz.core.toolkit.text.ReportText;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * The scores of a classifier or an outlier detector.
 *
 * @param evaluation the scores
 * @param ofDetector whether the ROC AUC is the chief score, as it is for an outlier detector
 */
record ClassificationScores(Evaluation evaluation, boolean ofDetector) implements Scores {
    /** The most classes whose confusion matrix is printed as text. The JSON always has it. */
    private static final int MOST_CLASSES = 30;

    static ClassificationScores of(Protocol protocol, Consumer<String> notices) {
        FitPlan plan = protocol.plan();
        Table train = protocol.table();
        Evaluation evaluation = protocol.test()
                .map(test -> plan.relabel(spelledLike(train, test, notices)))
                .map(test -> Evaluation.onTest(plan.trainer(), train, test, protocol.run()))
                .orElseGet(() -> protocol.crossValidation().evaluate(plan.trainer(), train, protocol.run()));
        evaluation.notices().forEach(notices);
        return new ClassificationScores(evaluation, plan.task() == Task.OUTLIER_DETECTION);
    }

    @Override
    public List<FitReport> reports() {
        return evaluation.reports();
    }

    @Override
    public Optional<Table> predictions() {
        return Optional.of(evaluation.predictions());
    }

    @Override
    public Fields json() {
        ConfusionMatrix confusion = evaluation.confusion();
        List<String> classes = confusion.classes();
        Fields fields = Fields.empty()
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
        return evaluation.auc().isPresent() ? fields.with("auc", evaluation.auc()) : fields;
    }

    @Override
    public void addTo(Facts facts) {
        String spread = evaluation.sd().stream()
                .mapToObj(sd -> String.format(Locale.ROOT, " (sd %.2f between folds)", 100 * sd))
                .findFirst()
                .orElse("");
        facts.add("accuracy", Facts.percent(evaluation.accuracy()) + spread);
        facts.add("baseline", Facts.percent(evaluation.baseline()) + " (always the most frequent class)");
        facts.add("balanced accuracy", Facts.percent(evaluation.confusion().balancedAccuracy()));
        evaluation.auc().ifPresent(area -> facts.add("ROC AUC", String.format(Locale.ROOT, "%.4f", area)));
    }

    @Override
    public String details() {
        return "\nA row for each true class, a column for each predicted one:\n" + ReportText.of(confusionTable());
    }

    /** Respells the test labels as in training, since Excel, R and pandas spell true in three ways. */
    private static Table spelledLike(Table train, Table test, Consumer<String> notices) {
        List<String> labels = Names.respelled(test.labels(), ClassOrder.of(train.labels()));
        if (labels.equals(test.labels())) {
            return test;
        }
        notices.accept(test.source()
                + ": labels that differ from a training class only in case, spacing or final"
                + " zeros count as that class");
        return test.withLabels(labels);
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
