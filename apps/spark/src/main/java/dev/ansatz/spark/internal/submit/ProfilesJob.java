package dev.ansatz.spark.internal.submit;

import dev.ansatz.cli.flags.LogFlags;
import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.revenue.LogReader;
import dev.ansatz.spark.SparkProfiles;
import java.io.Console;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine;

/** {@code revenue profiles}. */
@CommandLine.Command(
        description = "Write a row for each user, with the features of the first days and the later spending.")
final class ProfilesJob extends LogJob {
    @CommandLine.Parameters(arity = "1..*", paramLabel = "LOG", description = "Files, folders or patterns.")
    List<String> logs = new ArrayList<>();

    @CommandLine.Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "FOLDER",
            order = 0,
            description = "A new folder: of Parquet if its name ends in .parquet, and else of CSV.")
    String output = "";

    ProfilesJob() {
        super(LogFlags.forProfiles());
    }

    @Override
    void execute(Console console) {
        LogReader reader = logFlags.applyTo(LogReader.defaults());
        DataFiles.requireNew(output);
        try (SparkProfiles profiles = read(logs, reader, console)) {
            DataFiles.write(profiles.toDataFrame(), output);
            console.out().println(Messages.count(profiles.size(), "user") + "; saved to " + output);
        }
    }
}
