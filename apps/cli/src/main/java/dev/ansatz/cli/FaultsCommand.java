package dev.ansatz.cli;

import java.util.Map;
import java.util.function.Supplier;
import picocli.CommandLine;

/** {@code ansatz faults}. */
@CommandLine.Command(
        description = "Learn what is normal for a stream, and raise alarms as it comes in.",
        footer = {
            "",
            "Steps, each with its own --help:",
            "  fit NORMAL -o MODEL   Learn from a stretch without faults.",
            "  watch MODEL STREAM    Print a line for each window and alarm."
        })
final class FaultsCommand extends StepsCommand {
    @Override
    Map<String, Supplier<Command>> steps() {
        return Map.of("fit", FaultsFitCommand::new, "watch", FaultsWatchCommand::new);
    }
}
