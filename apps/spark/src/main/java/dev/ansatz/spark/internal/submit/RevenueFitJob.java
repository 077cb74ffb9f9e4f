package dev.ansatz.spark.internal.submit;

import dev.ansatz.cli.flags.LearnerFlags;
import dev.ansatz.cli.flags.WindowFlags;
import dev.ansatz.core.spi.Fields;
import dev.ansatz.core.toolkit.EnumNames;
import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.core.toolkit.NumberText;
import dev.ansatz.core.toolkit.Require;
import dev.ansatz.core.toolkit.UsageException;
import dev.ansatz.core.toolkit.partition.RowSampling;
import dev.ansatz.revenue.LifetimeValue;
import dev.ansatz.revenue.LogReader;
import dev.ansatz.revenue.internal.AgeModels;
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
    @CommandLine.Parameters(
            arity = "1..*",
            paramLabel = "LOG",
            description = "Files, folders or patterns of Parquet or CSV.")
    List<String> logs = new ArrayList<>();

    @CommandLine.Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "MODEL",
            order = 0,
            description = "The model file to write, .json or .json.gz.")
    String output = "";

    @CommandLine.Option(
            names = "--ages",
            paramLabel = "DURATIONS",
            split = ",",
            hideParamSyntax = true,
            order = 1,
            description = "The ages that get a model, such as 3d,7d (default: each day up to --observe).")
    List<String> ages = new ArrayList<>();

    @CommandLine.Mixin
    WindowFlags windows = new WindowFlags();

    @CommandLine.Mixin
    LearnerFlags learner = new LearnerFlags();

    @CommandLine.Option(
            names = "--sample",
            paramLabel = "N",
            order = 32,
            description = "About the most users to learn from (default: 100000).")
    int sample = LogScan.TRAINING_USERS;

    @CommandLine.Option(names = "--json", order = 35, description = "Print one JSON object.")
    boolean json;

    @Override
    void execute(Console console) {
        LifetimeValue trainer = learner.trainer(ages);
        LogReader reader = learner.applyTo(windows.applyTo(LogReader.defaults()));
        UsageException.blaming("--sample", () -> Require.atLeast("the sample", RowSampling.FEWEST, sample));
        ModelStore.requireWritable(output, spark());
        try (SparkProfiles profiles = read(logs, reader, console)) {
            long start = System.nanoTime();
            AgeModels fitted = (AgeModels) profiles.fit(trainer, sample, console.run());
            double seconds = (System.nanoTime() - start) / 1e9;
            ModelStore.write(fitted, output, spark());
            console.print(
                    json,
                    Fields.empty()
                            .with("model", EnumNames.of(trainer.recipe()))
                            .with("users", fitted.users())
                            .with("ages", fitted.ages())
                            .with("seconds", seconds),
                    learner.model + " on " + fitted.users() + " of " + Messages.count(profiles.size(), "user") + ", in "
                            + NumberText.rounded(seconds, 2) + " s; saved to " + output);
        }
    }
}
