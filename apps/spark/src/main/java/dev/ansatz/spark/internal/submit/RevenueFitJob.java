package dev.ansatz.spark.internal.submit;

import dev.ansatz.cli.flags.LearnerFlags;
import dev.ansatz.cli.flags.LogFlags;
import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.core.toolkit.NumberText;
import dev.ansatz.core.toolkit.Require;
import dev.ansatz.core.toolkit.UsageException;
import dev.ansatz.core.toolkit.partition.RowSampling;
import dev.ansatz.revenue.LifetimeValue;
import dev.ansatz.revenue.LogReader;
import dev.ansatz.revenue.RevenueModel;
import dev.ansatz.spark.SparkProfiles;
import dev.ansatz.spark.internal.LogScan;
import dev.ansatz.spark.internal.ModelStore;
import java.io.Console;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine;

/** {@code revenue fit}. */
@CommandLine.Command(description = "Learn a model of lifetime value for each age, and rules for heavy payers.")
final class RevenueFitJob extends LogJob {
    @CommandLine.Parameters(arity = "1..*", paramLabel = "LOG", description = "Files, folders or patterns.")
    List<String> logs = new ArrayList<>();

    @CommandLine.Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "MODEL",
            order = 0,
            description = "The model file to write, .json or .json.gz.")
    String output = "";

    @CommandLine.Mixin
    LearnerFlags learner = new LearnerFlags(true);

    @CommandLine.Option(
            names = "--sample",
            paramLabel = "N",
            order = 32,
            description = "The approximate maximum number of users to learn from (default: 100000).")
    int sample = LogScan.TRAINING_USERS;

    RevenueFitJob() {
        super(LogFlags.forLearning());
    }

    @Override
    void execute(Console console) {
        LifetimeValue trainer = learner.trainer();
        LogReader reader = logFlags.applyTo(LogReader.defaults());
        UsageException.blaming("--sample", () -> Require.atLeast("the sample", RowSampling.FEWEST, sample));
        ModelStore.requireWritable(output, spark());
        try (SparkProfiles profiles = read(logs, reader, console)) {
            long start = System.nanoTime();
            RevenueModel fitted = profiles.fit(trainer, sample, console.run());
            double seconds = (System.nanoTime() - start) / 1e9;
            fitted.report().notices().forEach(console::notice);
            ModelStore.write(fitted, output, spark());
            console.print(
                    learner.json,
                    learner.summary(fitted, seconds),
                    learner.model() + " on " + fitted.trainingUsers() + " of " + Messages.count(profiles.size(), "user")
                            + ", in " + NumberText.rounded(seconds, 2) + " s; saved to " + output);
        }
    }
}
