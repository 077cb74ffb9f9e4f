package dev.ansatz.cli.revenue;

import dev.ansatz.cli.flags.ForecastFlags;
import dev.ansatz.cli.shell.Terminal;
import dev.ansatz.core.Run;
import dev.ansatz.core.data.Table;
import java.nio.file.Path;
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
        ForecastFlags.Unit unit = tableFlags.unit();

        if (output != null) {
            outputs.claim(output);
        }
        Run run = runFor(terminal);
        Table table = switch (unit) {
            case USER -> forecast(run, terminal).byUser();
            case WEEK -> forecast(run, terminal).byWeek();
            case CAMPAIGN ->
                tableFlags
                        .costs(logFlags.format)
                        .map(costs -> campaigns(costs, run, terminal).totals())
                        .orElseGet(() -> forecast(run, terminal).byCampaign());
        };
        terminal.deliver(table, output, null);
    }
}
