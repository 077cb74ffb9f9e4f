package dev.ansatz.cli.revenue;

import dev.ansatz.cli.shell.Dispatcher;
import java.util.List;
import java.util.Map;
import picocli.CommandLine;

/** {@code ansatz revenue} and its commands. */
@CommandLine.Command(description = "Predict lifetime values of users and campaigns from a log of events.")
public final class RevenueCommand extends Dispatcher.Parent {
    @Override
    public List<Map.Entry<String, Class<?>>> commands() {
        return List.of(
                Map.entry("evaluate", RevenueEvaluateCommand.class),
                Map.entry("fit", RevenueFitCommand.class),
                Map.entry("predict", RevenuePredictCommand.class),
                Map.entry("report", RevenueReportCommand.class),
                Map.entry("profiles", RevenueProfilesCommand.class),
                Map.entry("simulate", RevenueSimulateCommand.class));
    }
}
