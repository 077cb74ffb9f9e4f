package dev.ansatz.cli.learn;

import dev.ansatz.cli.shell.Facts;
import dev.ansatz.core.data.Column;
import dev.ansatz.core.data.Table;
import dev.ansatz.core.eval.ConfusionMatrix;
import dev.ansatz.core.eval.Evaluation;
import dev.ansatz.core.eval.Measure;
import dev.ansatz.core.eval.Probabilities;
import dev.ansatz.core.eval.Score;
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
import java.util.OptionalDouble;
import java.util.function.Consumer;
import java.util.stream.DoubleStream;

/**
 * The scores of a classifier or an outlier detector.
 *
 * @param evaluation the scores
 * @param measures those that have intervals
 * @param ofDetector whether the ROC AUC is the chief score, as it is for an outlier detector
 */
record ClassificationScores(Evaluation evaluation, List<Score> measures, boolean ofDetector) implements Scores {
    /** The most classes whose confusion matrix is printed as text. The JSON always has it. */
    private static final int MOST_CLASSES = 30;

    /** The most features whose relevance is printed as text. The JSON has all. */
    private static final int MOST_FEATURES = 10;

    static ClassificationScores of(Protocol protocol, Consumer<String> notices) {
        FitPlan plan = protocol.plan();
        Table train = protocol.table();
        Evaluation evaluation = protocol.test()
                .map(test -> plan.relabel(spelledLike(train, test, notices)))
                .map(test -> Evaluation.onTest(plan.trainer(), train, test, protocol.run()))
                .orElseGet(() -> protocol.crossValidation().evaluate(plan.trainer(), train, protocol.run()));
        evaluation.notices().forEach(notices);
        return new ClassificationScores(evaluation, evaluation.scores(), plan.task() == Task.OUTLIER_DETECTION);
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
        fields = evaluation.auc().isPresent() ? fields.with("auc", evaluation.auc()) : fields;
        if (brier().isPresent()) {
            fields = fields.with("brier", brier())
                    .with("answered", evaluation.answered())
                    .with(
                            "rejection",
                            rejection().stream()
                                    .map(option -> Fields.empty()
                                            .with("reject", option.least())
                                            .with("answered", option.answered())
                                            .with("accuracy", option.accuracy()))
                                    .toList());
        }
        return evaluation
                .relevances()
                .map(spread -> RelevanceText.json(spread, Map.of()))
                .map(fields::withAll)
                .orElse(fields);
    }

    @Override
    public void addTo(Facts facts) {
        String spread = evaluation.sd().stream()
                .mapToObj(sd -> String.format(Locale.ROOT, " (sd %.2f between folds)", 100 * sd))
                .findFirst()
                .orElse("");
        if (evaluation.answered() < 1) {
            facts.add("answered", Facts.percent(evaluation.answered()) + " of the rows; the accuracies are of those");
        }
        facts.add("accuracy", Facts.percent(evaluation.accuracy()) + spread);
        facts.add("baseline", Facts.percent(evaluation.baseline()) + " (always the most frequent class)");
        facts.add("balanced accuracy", Facts.percent(evaluation.confusion().balancedAccuracy()));
        evaluation.auc().ifPresent(area -> facts.add("ROC AUC", String.format(Locale.ROOT, "%.4f", area)));
        brier().ifPresent(error -> facts.add("Brier score", String.format(Locale.ROOT, "%.4f", error)));
    }

    @Override
    public String details() {
        return "\nA row for each true class, a column for each predicted one:\n" + ReportText.of(confusionTable())
                + (brier().isEmpty()
                        ? ""
                        : "\nWith --reject, fewer rows get an answer:\n" + ReportText.of(rejectionTable()))
                + evaluation
                        .relevances()
                        .map(spread -> "\n" + RelevanceText.of(spread, Map.of(), MOST_FEATURES))
                        .orElse("");
    }

    private OptionalDouble brier() {
        return measures.stream()
                .filter(score -> score.measure() == Measure.BRIER)
                .mapToDouble(score -> score.estimate().value())
                .findFirst();
    }

    private List<Probabilities.Coverage> rejection() {
        Probabilities probabilities = evaluation.probabilities().orElseThrow();
        return DoubleStream.of(1, 0.9, 0.8, 0.7, 0.5)
                .mapToObj(probabilities::answering)
                .distinct()
                .toList();
    }

    private Table rejectionTable() {
        List<Probabilities.Coverage> options = rejection();
        return Table.of(
                Column.ofNumbers(
                        "--reject",
                        options.stream()
                                .mapToDouble(
                                        option -> option.answered() == 1 ? 0 : Math.floor(1e4 * option.least()) / 1e4)
                                .toArray()),
                Column.ofText(
                        "answered",
                        options.stream()
                                .map(option -> String.format(Locale.ROOT, "%8s", Facts.percent(option.answered())))
                                .toList()),
                Column.ofText(
                        "accuracy",
                        options.stream()
                                .map(option -> String.format(Locale.ROOT, "%8s", Facts.percent(option.accuracy())))
                                .toList()));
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
