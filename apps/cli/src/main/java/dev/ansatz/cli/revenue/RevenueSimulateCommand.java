package dev.ansatz.cli.revenue;

import dev.ansatz.cli.flags.OptionFlags;
import dev.ansatz.cli.shell.Command;
import dev.ansatz.cli.shell.Dispatcher;
import dev.ansatz.cli.shell.Terminal;
import dev.ansatz.core.Run;
import dev.ansatz.core.toolkit.io.AtomicFile;
import dev.ansatz.revenue.SimulatedGame;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;

/** {@code ansatz revenue simulate}. */
@CommandLine.Command(
        description = "Print the log of a made-up game as CSV. Results on it confirm nothing about real games.")
final class RevenueSimulateCommand extends Command implements Dispatcher.DynamicFlags {
    @CommandLine.Option(
            names = {"-o", "--output"},
            paramLabel = "FILE",
            order = 0,
            description = "Write to this file; a name in .gz is gzipped.")
    @Nullable
    Path output;

    private final OptionFlags<SimulatedGame> flags = OptionFlags.of(SimulatedGame.defaults());

    @Override
    public void addFlags(CommandLine.Model.CommandSpec spec, List<String> arguments) {
        flags.addTo(spec);
    }

    @Override
    public void execute(Terminal terminal) {
        SimulatedGame game = flags.trainer();
        Run run = runFor(terminal);
        terminal.notice("this log is simulated, and results on it confirm nothing about real games");
        if (output == null) {
            terminal.write(out -> game.write(out, run));
        } else {
            outputs.claim(output);
            AtomicFile.write(output, out -> game.write(out, run));
        }
    }
}
