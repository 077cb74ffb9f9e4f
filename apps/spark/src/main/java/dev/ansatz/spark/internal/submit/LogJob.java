package dev.ansatz.spark.internal.submit;

import dev.ansatz.cli.flags.LogFlags;
import dev.ansatz.revenue.LogReader;
import dev.ansatz.spark.SparkProfiles;
import java.io.Console;
import java.util.List;
import picocli.CommandLine;

/** A job of {@code revenue}, which reads an event log. */
abstract class LogJob extends Job {
    @CommandLine.Mixin
    LogFlags logFlags;

    LogJob(LogFlags logFlags) {
        this.logFlags = logFlags;
    }

    /** Reads a log, and prints the notices. */
    final SparkProfiles read(List<String> logs, LogReader reader, Console console) {
        SparkProfiles profiles = SparkProfiles.read(spark(), logs, reader);
        profiles.notices().forEach(console::notice);
        return profiles;
    }
}
