package dev.ansatz.cli.learn;

import dev.ansatz.cli.shell.Facts;
import dev.ansatz.cli.shell.ModelFile;
import dev.ansatz.cli.shell.Terminal;
import dev.ansatz.core.Run;
import dev.ansatz.core.data.Table;
import dev.ansatz.core.eval.ConfusionMatrix;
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
import dev.ansatz.core.toolkit.plan.FitPlan;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.ServiceConfigurationError;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;

/** {@code ansatz fit}: fits a pipeline, saves it, and prints a summary. */
@CommandLine.Command(description = "Train a model and save it.")
public final class FitCommand extends LearningCommand {
    /** The most rows for the training accuracy, which must not take as long as the fit. */
    private static final int ACCURACY_SAMPLE = 10_000;

    @CommandLine.Option(
            names = {"-o", "--output"},
            paramLabel = "MODEL",
            order = 0,
            description = "The model file to write, .json or .json.gz.")
    @Nullable
    Path output;

    @Override
    public void execute(Terminal terminal) {
        FitPlan asked = plan();
        Run run = runFor(terminal);
        Stream.ofNullable(output).forEach(outputs::claimForModel);
        TrainingSet set = read(asked, terminal);
        FitPlan plan = set.plan();
        long start = System.nanoTime();
        Pipeline pipeline = plan.fit(set.screened(), run);
        double seconds = (System.nanoTime() - start) / 1e9;
        terminal.notices(pipeline.report().notices());
        ModelFile.save(pipeline, output, terminal);
        Table learned = plan.normalClass().isEmpty() ? set.table() : NormalClass.inliers(set.table());
        if (json) {
            terminal.printJson(json(plan, pipeline, learned, seconds));
        } else {
            terminal.print(text(set, pipeline, learned, seconds, run));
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
        return fields.with("options", Fields.of(report.options()));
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
        facts.add(
                "accuracy",
                Facts.percent(ConfusionMatrix.of(sample.labels(), predictions).accuracy()) + " on "
                        + Messages.count(sample.size(), "training row") + " ('ansatz evaluate' scores unseen ones)");
    }
}
