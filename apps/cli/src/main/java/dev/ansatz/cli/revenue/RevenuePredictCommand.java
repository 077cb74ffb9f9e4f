package dev.ansatz.cli.revenue;

import dev.ansatz.cli.shell.Terminal;
import dev.ansatz.core.Run;
import dev.ansatz.core.data.Table;
import dev.ansatz.core.toolkit.EnumNames;
import dev.ansatz.core.toolkit.UsageException;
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

    @CommandLine.Option(
            names = "--by",
            paramLabel = "user|campaign|week",
            order = 1,
            description = "What gets a row (default: user).")
    String by = "user";

    private enum Unit {
        USER,
        CAMPAIGN,
        WEEK
    }

    @Override
    public void execute(Terminal terminal) {
        Unit unit = UsageException.blaming("--by", () -> EnumNames.parse(Unit.class, by));
        refuseUnless(unit == Unit.CAMPAIGN, "--by campaign", "--costs");
        if (output != null) {
            outputs.claim(output);
        }
        Run run = runFor(terminal);
        Table table = switch (unit) {
            case USER -> forecast(run, terminal).byUser();
            case WEEK -> forecast(run, terminal).byWeek();
            case CAMPAIGN ->
                costFile == null
                        ? forecast(run, terminal).byCampaign()
                        : campaigns(run, terminal).totals();
        };
        terminal.deliver(table, output, null);
    }
}
