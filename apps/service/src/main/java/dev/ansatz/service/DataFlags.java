package dev.ansatz.service;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;

/** The flags that all commands share. */
final class DataFlags {
    @CommandLine.Option(
            names = "--data",
            paramLabel = "DIR",
            description = "The service's folder (default: ansatz-data).")
    @Nullable
    Path given;

    @CommandLine.Option(
            names = {"-h", "--help"},
            usageHelp = true,
            description = "Show this help.")
    boolean help;

    Path folder() {
        return given == null ? Path.of("ansatz-data") : given;
    }
}
