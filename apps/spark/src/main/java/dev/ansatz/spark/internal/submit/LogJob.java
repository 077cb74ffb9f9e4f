package dev.ansatz.spark.internal.submit;

import dev.ansatz.cli.flags.LogFlags;
import dev.ansatz.revenue.LogReader;
import dev.ansatz.spark.SparkProfiles;
import java.io.Console;
import java.util.List;
import picocli.CommandLine;

/** A step of {@code revenue}. */
abstract class LogJob extends Job {
    @CommandLine.Mixin
    LogFlags columns = new LogFlags();

    /** Reads a log with these flags over those of a reader. */
    final SparkProfiles read(List<String> logs, LogReader plain, Console console) {
        LogReader reader = columns.applyTo(plain);
        SparkProfiles profiles = SparkProfiles.read(DataFiles.read(logs, columns.format.options()), reader);
        profiles.notices().forEach(console::notice);
        return profiles;
    }
}
