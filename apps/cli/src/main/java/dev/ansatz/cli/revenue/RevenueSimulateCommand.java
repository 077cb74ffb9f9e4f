package dev.ansatz.cli.revenue;

import dev.ansatz.cli.flags.LogFlags;
import dev.ansatz.cli.shell.Command;
import dev.ansatz.cli.shell.Terminal;
import dev.ansatz.core.Run;
import dev.ansatz.core.toolkit.UsageException;
import dev.ansatz.core.toolkit.io.AtomicFile;
import dev.ansatz.revenue.SimulatedGame;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;

/** {@code ansatz revenue simulate}. */
@CommandLine.Command(
        description = "Print the log of a made-up game as CSV. Results on it confirm nothing about real games.")
final class RevenueSimulateCommand extends Command {
    @CommandLine.Option(
            names = {"-o", "--output"},
            paramLabel = "FILE",
            order = 0,
            description = "Write to this file; a name in .gz is gzipped.")
    @Nullable
    Path output;

    @CommandLine.Option(
            names = "--users",
            paramLabel = "N",
            order = 1,
            description = "Users, of about 230 rows each (default: 20000).")
    @Nullable
    Integer users;

    @CommandLine.Option(
            names = "--length",
            paramLabel = "DURATION",
            order = 2,
            description = "The length of the log (default: 300d).")
    String length = "300d";

    @CommandLine.Option(
            names = "--sign-ups",
            paramLabel = "DURATION",
            order = 3,
            description = "The first part of it, in which users sign up (default: all of it).")
    @Nullable
    String signUps;

    @CommandLine.Option(
            names = "--observe",
            paramLabel = "DURATION",
            order = 4,
            description =
                    "The first days of a user, in which all events are logged and not only purchases (default: 7d).")
    @Nullable
    String observe;

    @CommandLine.Option(
            names = "--seed",
            paramLabel = "N",
            order = 5,
            description = "Seed of every random choice (default: 0).")
    long seed;

    @Override
    public void execute(Terminal terminal) {
        SimulatedGame game = game();
        Run run = runFor(terminal);
        terminal.notice("this log is simulated, and results on it confirm nothing about real games");
        if (output == null) {
            terminal.write(out -> game.write(out, run));
        } else {
            outputs.claim(output);
            AtomicFile.write(output, out -> game.write(out, run));
        }
    }

    private SimulatedGame game() {
        int days = UsageException.blaming("--length", () -> LogFlags.days(length));
        SimulatedGame game = UsageException.blaming(
                "--length", () -> SimulatedGame.defaults().withSeed(seed).withDays(days, days));
        game = UsageException.applying(
                game, "--sign-ups", signUps, (unset, value) -> unset.withDays(LogFlags.days(value), days));
        game = UsageException.applying(
                game, "--observe", observe, (unset, value) -> unset.withWatchedDays(LogFlags.days(value)));
        return UsageException.applying(game, "--users", users, SimulatedGame::withUsers);
    }
}
