package dev.ansatz.cli.revenue;

import dev.ansatz.cli.flags.LogFlags;
import dev.ansatz.cli.shell.Terminal;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;

/** {@code ansatz revenue profiles}. */
@CommandLine.Command(
        description = "Print a line of CSV for each user, with the features of the first days and the later spending.")
final class RevenueProfilesCommand extends RevenueLogCommand {
    @CommandLine.Option(
            names = {"-o", "--output"},
            paramLabel = "FILE",
            order = 0,
            description = "Write to this file, whole or not at all.")
    @Nullable
    Path output;

    RevenueProfilesCommand() {
        super(LogFlags.forProfiles());
    }

    @Override
    public void execute(Terminal terminal) {
        if (output != null) {
            outputs.claim(output);
        }
        terminal.deliver(read(runFor(terminal), terminal).toTable(), output, null);
    }
}
