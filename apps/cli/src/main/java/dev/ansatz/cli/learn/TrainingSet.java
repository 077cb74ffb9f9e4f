package dev.ansatz.cli.learn;

import dev.ansatz.cli.shell.Facts;
import dev.ansatz.core.DataException;
import dev.ansatz.core.data.Column;
import dev.ansatz.core.data.Role;
import dev.ansatz.core.data.Table;
import dev.ansatz.core.learn.FitReport;
import dev.ansatz.core.model.ScreenedTable;
import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.core.toolkit.plan.FitPlan;
import dev.ansatz.core.toolkit.plan.LabelKind;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * A screened table, with the plan that will be fitted to it.
 *
 * @param plan the user's plan, or the same for a classifier if the label turned out to hold classes
 * @param screened what will be learned from
 */
record TrainingSet(FitPlan plan, ScreenedTable screened) {
    /**
     * Settles the label and the method, and screens the table. If a label is needed and none is named, it is the last
     * column. Each assumption becomes a notice.
     */
    static TrainingSet of(FitPlan given, Table read, Optional<LabelKind> stated, Consumer<String> notices) {
        Table table = read;
        List<Column> features = table.columns(Role.FEATURE);
        if (given.needsLabel() && table.columns(Role.LABEL).isEmpty() && !features.isEmpty()) {
            if (!table.rowShape().isEmpty()) {
                throw new DataException(table.source()
                        + " has only images or arrays, and no labels; put the images of each"
                        + " class in a subfolder, or give --label FILE");
            }
            String last = features.get(features.size() - 1).name();
            notices.accept("the label is the last column, " + Messages.quote(last) + " (--label names another)");
            table = table.withLabel(last);
        }
        FitPlan plan = suitedToLabel(given, table, stated, notices)
                .withChannelsOf(table)
                .withScalingFor(table);
        ScreenedTable screened = plan.screen(table);
        screened.table().notices().forEach(notices);
        return new TrainingSet(plan, screened);
    }

    Table table() {
        return screened.table();
    }

    /** Starts a summary, which names the label if the method uses one. */
    Facts facts(String heading) {
        Facts facts = new Facts(heading);
        if (plan.needsLabel()) {
            table().columns(Role.LABEL).forEach(label -> facts.add("label", Messages.quote(label.name())));
        }
        return facts;
    }

    /** Returns the value that a fit chose for each tuned option, as text. */
    Map<String, String> choices(FitReport report) {
        Map<String, String> choices = new LinkedHashMap<>(report.options());
        choices.keySet().retainAll(plan.tunedOptions());
        return choices;
    }

    /** Returns the plan for the classifier, if the method predicts either and the label holds classes. */
    private static FitPlan suitedToLabel(
            FitPlan plan, Table table, Optional<LabelKind> stated, Consumer<String> notices) {
        Optional<String> classifier = plan.method().method().forClasses();
        if (classifier.isEmpty() || table.columns(Role.LABEL).isEmpty()) {
            return plan;
        }
        Column label = table.columns(Role.LABEL).get(0);
        String name = Messages.quote(label.name());
        LabelKind kind = stated.or(() -> LabelKind.of(table, label))
                .orElseThrow(() -> new DataException("the few whole numbers in " + name
                        + " may be classes or quantities; for classes use " + classifier.get() + ", and for quantities "
                        + plan.name() + " with --task regression"));
        if (kind == LabelKind.CLASSIFICATION) {
            if (stated.isEmpty() && !label.isText()) {
                notices.accept("the numbers in " + name + " are taken as classes (--task regression says otherwise)");
            }
            return plan.withMethod(classifier.get());
        }
        if (stated.isEmpty() && Arrays.stream(label.numbers()).noneMatch(value -> Math.abs(value % 1) > 0)) {
            notices.accept(name + " is predicted as a number; if its values are classes, use " + classifier.get());
        }
        return plan;
    }
}
