package dev.ansatz.cli.learn;

import dev.ansatz.cli.shell.Facts;
import dev.ansatz.cli.shell.ModelFile;
import dev.ansatz.cli.shell.Terminal;
import dev.ansatz.core.DataException;
import dev.ansatz.core.Run;
import dev.ansatz.core.data.Table;
import dev.ansatz.core.eval.NormalClass;
import dev.ansatz.core.learn.Classifier;
import dev.ansatz.core.learn.FitReport;
import dev.ansatz.core.learn.OutlierDetector;
import dev.ansatz.core.learn.Task;
import dev.ansatz.core.model.Pipeline;
import dev.ansatz.core.spi.Fields;
import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.core.toolkit.NumberText;
import dev.ansatz.core.toolkit.Seeds;
import dev.ansatz.core.toolkit.UsageException;
import dev.ansatz.core.toolkit.plan.FitPlan;
import dev.ansatz.core.toolkit.plan.ResolvedOptions;
import java.nio.file.Path;
import java.util.Collections;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.ServiceConfigurationError;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;

/** {@code ansatz fit}: fits a pipeline, saves it, and prints a summary. */
@CommandLine.Command(description = "Train a model and save it.")
public final class FitCommand extends LearningCommand {
    /** The most rows for the training accuracy, which must not take as long as the fit. */
    private static final int ACCURACY_SAMPLE = 10_000;

    /** The most rows, and rows times squared features, of a table on which five more fits take little time. */
    private static final int SMALL_ROWS = 2000;

    private static final double SMALL_WORK = 1e7;

    @CommandLine.Option(
            names = {"-o", "--output"},
            paramLabel = "MODEL",
            order = 0,
            description = "The model file to write, .json or .json.gz.")
    @Nullable
    Path output;

    @CommandLine.Option(
            names = "--folds",
            paramLabel = "N",
            order = 1,
            description = "Fit again in this many folds, to learn how relevances vary and for --calibrate; 0 for none"
                    + " (default: 5, for relevances only on a small table).")
    @Nullable
    Integer folds;

    @Override
    public void execute(Terminal terminal) {
        FitPlan asked = withFolds(plan());
        Run run = runFor(terminal);
        Stream.ofNullable(output).forEach(outputs::claimForModel);
        TrainingSet set = prepared(asked, read(asked, terminal), statedKind(), terminal::notice);
        FitPlan plan = set.plan();
        long start = System.nanoTime();
        Pipeline fitted = plan.fit(set.screened(), run);
        double seconds = (System.nanoTime() - start) / 1e9;
        Pipeline pipeline = withRelevanceSpread(fitted, set, run, terminal);
        terminal.notices(pipeline.report().notices());
        ModelFile.save(pipeline, output, terminal);
        Table learned = plan.normalClass().isEmpty() ? set.table() : NormalClass.inliers(set.table());
        if (json) {
            terminal.printJson(json(plan, pipeline, learned, seconds));
        } else {
            terminal.print(text(set, pipeline, learned, seconds, run));
        }
    }

    private FitPlan withFolds(FitPlan plan) {
        Integer count = folds;
        if (count != null && count == 0 && plan.rule().isPresent()) {
            throw new UsageException("a calibration learns from folds, so it does not go with --folds 0");
        }
        return count == null || count == 0 ? plan : UsageException.blaming("--folds", () -> plan.withFolds(count));
    }

    /** Measures how a classifier's relevances vary: if asked, and on a small table, where they vary most. */
    private Pipeline withRelevanceSpread(Pipeline fitted, TrainingSet set, Run run, Terminal terminal) {
        boolean possible =
                fitted.task() == Task.CLASSIFICATION && !fitted.relevances().isEmpty();
        refuseUnless(
                folds == null || folds == 0 || possible || fitted.rule().isPresent(),
                "--calibrate, and for classifiers that learn relevances",
                "--folds");
        int rows = set.table().size();
        boolean small = rows <= SMALL_ROWS
                && rows * Math.pow(fitted.modelSpace().names().size(), 2) <= SMALL_WORK;
        if (!possible || fitted.provenance().relevances().isPresent() || (folds == null ? !small : folds == 0)) {
            return fitted;
        }
        try {
            return set.plan().withRelevanceSpread(fitted, set.table(), run);
        } catch (DataException tooFewRows) {
            terminal.notice(
                    "the spread of the relevances is not measured, since in a fold: " + tooFewRows.getMessage());
            return fitted;
        }
    }

    private static Fields json(FitPlan plan, Pipeline pipeline, Table learned, double seconds) {
        FitReport report = pipeline.report();
        Fields fields = Fields.empty()
                .with("method", report.method())
                .with("rows", learned.size())
                .with("features", pipeline.featureNames().size())
                .with("seconds", seconds)
                .with("iterations", report.iterations())
                .with("converged", report.converged())
                .with("objective", report.objective());
        Fields summary = plan.method().summary(pipeline);
        if (summary.entries().keySet().stream().anyMatch(fields.entries()::containsKey)) {
            throw new ServiceConfigurationError("the summary of " + plan.name() + " repeats one of the keys "
                    + Messages.list(fields.entries().keySet()) + "; rename it");
        }
        fields = fields.withAll(summary);
        if (plan.task() == Task.OUTLIER_DETECTION) {
            fields = fields.with(
                    "falseAlarmRate", pipeline.model(OutlierDetector.class).falseAlarmRate());
        }
        return fields.withAll(ShownModel.origin(pipeline.provenance()))
                .with("options", Fields.of(ResolvedOptions.of(plan, List.of(report))));
    }

    private String text(TrainingSet set, Pipeline pipeline, Table table, double seconds, Run run) {
        FitPlan plan = set.plan();
        FitReport report = pipeline.report();
        Facts facts = set.facts(report.method() + " on " + Messages.count(table.size(), "row") + " and "
                + Messages.count(pipeline.featureNames().size(), "feature") + " of " + table.source());
        facts.add("fit", report + ", in " + NumberText.rounded(seconds, 2) + " s");
        report.objective().ifPresent(objective -> facts.add("objective", NumberText.rounded(objective, 7)));
        facts.addAll(plan.method().summary(pipeline));
        if (!plan.tunedOptions().isEmpty()) {
            facts.add("chosen", Facts.assignments(set.choices(report)));
        }
        Table sample = table.size() <= ACCURACY_SAMPLE
                ? table
                : table.selectRows(Seeds.sample(table.size(), ACCURACY_SAMPLE, Seeds.stream(plan.seed(), 0)));
        if (plan.task() == Task.OUTLIER_DETECTION) {
            addFalseAlarms(facts, pipeline, sample, run);
        } else if (plan.task() == Task.CLASSIFICATION) {
            addAccuracy(facts, pipeline, sample, run);
        }
        if (output != null) {
            facts.add("saved to", output.toString());
        }
        return facts.toString();
    }

    private static void addFalseAlarms(Facts facts, Pipeline pipeline, Table sample, Run run) {
        List<String> verdicts =
                pipeline.predict(sample, run).column("prediction").texts();
        double share = (double) Collections.frequency(verdicts, OutlierDetector.OUTLIER) / sample.size();
        // A share of 0 is left out, since it says nothing about new rows.
        if (share > 0) {
            facts.add("outliers", Facts.percent(share) + " of " + Messages.count(sample.size(), "training row"));
        }
        pipeline.model(OutlierDetector.class)
                .falseAlarmRate()
                .ifPresent(rate -> facts.add(
                        "false alarms", "expect about " + NumberText.rounded(100 * rate, 2) + " % of new normal rows"));
    }

    private static void addAccuracy(Facts facts, Pipeline pipeline, Table sample, Run run) {
        Classifier<?> classifier = pipeline.model(Classifier.class);
        facts.add("classes", Messages.list(classifier.classes()));
        List<String> predictions =
                pipeline.predict(sample, run).column("prediction").texts();
        List<String> labels = sample.labels();
        IntSummaryStatistics hits = IntStream.range(0, labels.size())
                .filter(row -> !predictions.get(row).isEmpty())
                .map(row -> predictions.get(row).equals(labels.get(row)) ? 1 : 0)
                .summaryStatistics();
        if (hits.getCount() == 0) {
            facts.add("answered", "none of " + Messages.count(sample.size(), "training row") + "; lower --reject");
            return;
        }
        facts.add(
                "accuracy",
                Facts.percent(hits.getAverage()) + " on "
                        + (hits.getCount() < labels.size() ? "the " + hits.getCount() + " answered of " : "")
                        + Messages.count(sample.size(), "training row") + " ('ansatz evaluate' scores unseen ones)");
    }
}
