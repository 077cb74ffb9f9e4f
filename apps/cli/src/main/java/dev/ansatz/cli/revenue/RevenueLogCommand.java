package dev.ansatz.cli.revenue;

import dev.ansatz.cli.flags.LogFlags;
import dev.ansatz.cli.shell.Command;
import dev.ansatz.cli.shell.Terminal;
import dev.ansatz.core.Run;
import dev.ansatz.revenue.LogReader;
import dev.ansatz.revenue.Profiles;
import dev.ansatz.revenue.datasets.ShopLog;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine;

/** A command of {@code ansatz revenue} that reads a log with windows of the user's choice. */
abstract class RevenueLogCommand extends Command {
    @CommandLine.Parameters(
            arity = "1..*",
            paramLabel = "LOG",
            description = "The files of a log, - for standard input, cdnow or online-retail.")
    List<String> logs = new ArrayList<>();

    @CommandLine.Mixin
    LogFlags logFlags;

    RevenueLogCommand(LogFlags logFlags) {
        this.logFlags = logFlags;
    }

    /** Returns the reader of a named log, or else the default one, with the flags applied. */
    final LogReader reader() {
        return logFlags.applyTo(LogFiles.named(logs.get(0)).map(ShopLog::reader).orElse(LogReader.defaults()));
    }

    final Profiles read(Run run, Terminal terminal) {
        return LogFiles.read(logs, reader(), run, terminal);
    }
}
