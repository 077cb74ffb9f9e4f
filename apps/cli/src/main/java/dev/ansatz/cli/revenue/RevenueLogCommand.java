package dev.ansatz.cli.revenue;

import dev.ansatz.cli.flags.LogFlags;
import dev.ansatz.cli.flags.WindowFlags;
import dev.ansatz.cli.shell.Command;
import dev.ansatz.revenue.LogReader;
import dev.ansatz.revenue.internal.ShopLog;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine;

/** A step of {@code ansatz revenue} that reads a log with windows of the user's choice. */
abstract class RevenueLogCommand extends Command {
    @CommandLine.Parameters(
            arity = "1..*",
            paramLabel = "LOG",
            description = "The files of a log, - for standard input, cdnow or online-retail.")
    List<String> logs = new ArrayList<>();

    @CommandLine.Mixin
    LogFlags columns = new LogFlags();

    @CommandLine.Mixin
    WindowFlags windows = new WindowFlags();

    /** Returns the reader with the windows, and the columns of a named log. */
    final LogReader reader() {
        return columns.applyTo(
                windows.applyTo(Logs.named(logs.get(0)).map(ShopLog::reader).orElse(LogReader.defaults())));
    }
}
