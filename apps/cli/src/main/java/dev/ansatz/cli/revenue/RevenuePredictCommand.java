package dev.ansatz.cli.revenue;

import dev.ansatz.cli.flags.ForecastFlags;
import dev.ansatz.cli.shell.Terminal;
import dev.ansatz.core.Run;
import dev.ansatz.core.data.Table;
import dev.ansatz.revenue.campaign.GroupTotal;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;

/** {@code ansatz revenue predict}. */
@CommandLine.Command(description = "Print predicted lifetime values with their 90 %% intervals, as CSV.")
final class RevenuePredictCommand extends RevenueForecastCommand {
    @CommandLine.Option(
            names = {"-o", "--output"},
            paramLabel = "FILE",
            order = 0,
            description = "Write to this file, whole or not at all.")
    @Nullable
    Path output;

    @CommandLine.Mixin
    ForecastFlags tableFlags = new ForecastFlags();

    @Override
    public void execute(Terminal terminal) {
        Optional<GroupTotal.By> grouping = tableFlags.grouping();

        if (output != null) {
            outputs.claim(output);
        }
        Run run = runFor(terminal);
        Table table = grouping.map(by -> grouped(by, tableFlags, run, terminal).totals())
                .orElseGet(() -> forecast(run, terminal).byUser());
        terminal.deliver(table, output, null);
    }
}
