package dev.ansatz.cli.revenue;

import dev.ansatz.cli.shell.Terminal;
import dev.ansatz.core.Run;
import dev.ansatz.core.toolkit.EnumNames;
import dev.ansatz.core.toolkit.UsageException;
import dev.ansatz.revenue.LogReader;
import dev.ansatz.revenue.Profiles;
import dev.ansatz.revenue.datasets.ShopLog;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds and reads the logs that a command names. */
final class LogFiles {
    private LogFiles() {}

    /** Returns the shop whose log has this name, unless a file has it. */
    static Optional<ShopLog> named(String log) {
        return Stream.of(ShopLog.values())
                .filter(shop -> EnumNames.of(shop).equals(log) && !Files.isRegularFile(Path.of(log)))
                .findFirst();
    }

    static Profiles read(List<String> logs, LogReader reader, Run run, Terminal terminal) {
        if (logs.contains("-") && logs.size() > 1) {
            throw new UsageException("give either - for standard input or files, not both");
        }
        Profiles profiles = logs.contains("-")
                ? reader.read(terminal.in(), "standard input", run)
                : reader.read(
                        logs.stream()
                                .map(log -> named(log).map(ShopLog::file).orElse(Path.of(log)))
                                .toList(),
                        run);
        terminal.notices(profiles.notices());
        return profiles;
    }
}
