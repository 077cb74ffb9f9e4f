package dev.ansatz.cli;

import dev.ansatz.core.Run;
import dev.ansatz.core.data.Table;
import dev.ansatz.core.eval.ConfusionMatrix;
import dev.ansatz.core.eval.NormalClass;
import dev.ansatz.core.learn.Classifier;
import dev.ansatz.core.learn.FitReport;
import dev.ansatz.core.learn.Model;
import dev.ansatz.core.learn.OutlierDetector;
import dev.ansatz.core.model.Models;
import dev.ansatz.core.model.Pipeline;
import dev.ansatz.core.spi.Fields;
import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.core.toolkit.NumberText;
import dev.ansatz.core.toolkit.Seeds;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;

/** {@code ansatz fit}. */
@CommandLine.Command(description = "Train a model and save it.")
final class FitCommand extends LearningCommand {
    /** The training accuracy is a courtesy, and must not take as long as the fit. */
    private static final int ACCURACY_SAMPLE = 10_000;

    @CommandLine.Option(
            names = {"-o", "--output"},
            paramLabel = "MODEL",
            order = 0,
            description = "The model file to write, .json or .json.gz.")
    @Nullable
    Path output;

    @Override
    void execute(Terminal terminal) {
        // A wrong flag must show before the data is read.
        trainer();
        Run run = runFor(terminal);
        if (output != null) {
            outputs.claimForModel(output);
        }
        Table table = trainingTable(terminal);

        long start = System.nanoTime();
        Pipeline pipeline = trainer().fit(table, run);
        Table learned = normal == null ? table : NormalClass.inliers(table);
        double seconds = (System.nanoTime() - start) / 1e9;

        FitReport report = pipeline.report();
        terminal.notices(report.notices());
        if (output == null) {
            terminal.notice("the model is not saved; name a file with -o");
        } else {
            Models.save(pipeline, output);
            ModelFile.noticeKeptRows(recipe().keptRows(pipeline), terminal);
        }
        if (json) {
            terminal.printJson(Fields.empty()
                    .with("method", report.method())
                    .with("rows", learned.size())
                    .with("features", pipeline.featureNames().size())
                    .with("seconds", seconds)
                    .with("iterations", report.iterations())
                    .with("converged", report.converged())
                    .with("objective", report.objective())
                    .withAll(recipe().summary(pipeline))
                    .withAll(
                            detectsOutliers()
                                    ? Fields.empty().with("falseAlarmRate", falseAlarmRate(pipeline))
                                    : Fields.empty())
                    .with("options", Fields.of(report.options())));
        } else {
            terminal.print(summary(pipeline, learned, seconds, run));
        }
    }

    private static OptionalDouble falseAlarmRate(Pipeline pipeline) {
        return pipeline.model(OutlierDetector.class).falseAlarmRate();
    }

    private String summary(Pipeline pipeline, Table table, double seconds, Run run) {
        FitReport report = pipeline.report();
        Facts facts = new Facts(report.method() + " on " + Messages.count(table.size(), "row") + " and "
                + Messages.count(pipeline.featureNames().size(), "feature") + " of " + table.source());
        facts.add("fit", report + ", in " + NumberText.rounded(seconds, 2) + " s");
        report.objective().ifPresent(objective -> facts.add("objective", NumberText.rounded(objective, 7)));
        facts.addAll(recipe().summary(pipeline));
        if (!tuned.isEmpty()) {
            facts.add("chosen", describe(choices(report)));
        }
        Table sample = table.size() <= ACCURACY_SAMPLE
                ? table
                : table.selectRows(Seeds.sample(table.size(), ACCURACY_SAMPLE, Seeds.stream(seed, 0)));
        if (detectsOutliers()) {
            List<String> verdicts =
                    pipeline.predict(sample, run).column("prediction").texts();
            double share = (double) Collections.frequency(verdicts, OutlierDetector.OUTLIER) / sample.size();
            // That no training row is flagged says nothing about new ones.
            if (share > 0) {
                facts.add("outliers", Facts.percent(share) + " of " + Messages.count(sample.size(), "training row"));
            }
            falseAlarmRate(pipeline)
                    .ifPresent(rate -> facts.add(
                            "false alarms",
                            "expect about " + NumberText.rounded(100 * rate, 2) + " % of new normal rows"));
        }
        if (pipeline.model(Model.class) instanceof Classifier<?> classifier) {
            facts.add("classes", Messages.list(classifier.classes()));
            double accuracy = ConfusionMatrix.of(
                            sample.labels(),
                            pipeline.predict(sample, run).column("prediction").texts())
                    .accuracy();
            facts.add(
                    "accuracy",
                    Facts.percent(accuracy) + " on " + Messages.count(sample.size(), "training row")
                            + " ('ansatz evaluate' scores unseen ones)");
        }
        if (output != null) {
            facts.add("saved to", output.toString());
        }
        return facts.toString();
    }
}
