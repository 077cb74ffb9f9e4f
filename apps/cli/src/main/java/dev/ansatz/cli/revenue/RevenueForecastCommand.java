package dev.ansatz.cli.revenue;

import dev.ansatz.cli.flags.CostFlags;
import dev.ansatz.cli.flags.LogFlags;
import dev.ansatz.cli.shell.Command;
import dev.ansatz.cli.shell.Terminal;
import dev.ansatz.core.ModelFileException;
import dev.ansatz.core.Run;
import dev.ansatz.core.learn.Model;
import dev.ansatz.core.model.Models;
import dev.ansatz.revenue.Costs;
import dev.ansatz.revenue.Forecast;
import dev.ansatz.revenue.LogReader;
import dev.ansatz.revenue.RevenueModel;
import dev.ansatz.revenue.campaign.CampaignReport;
import dev.ansatz.revenue.campaign.GroupTotal;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine;

/** A command of {@code ansatz revenue} that applies a model to a log. */
abstract class RevenueForecastCommand extends Command {
    @CommandLine.Parameters(index = "0", paramLabel = "MODEL", description = "A model from 'ansatz revenue fit'.")
    String model = "";

    @CommandLine.Parameters(
            index = "1..*",
            arity = "1..*",
            paramLabel = "LOG",
            description = "The files of a log, or - for standard input. Its columns default to those of training.")
    List<String> logs = new ArrayList<>();

    @CommandLine.Mixin
    LogFlags logFlags = LogFlags.forPrediction();

    final Forecast forecast(Run run, Terminal terminal) {
        if (!(Models.load(Path.of(model), Model.class) instanceof RevenueModel fitted)) {
            throw new ModelFileException(
                    model + " holds no model of lifetime value; make one with: ansatz revenue fit");
        }
        Forecast forecast =
                fitted.predict(LogFiles.read(logs, logFlags.applyTo(LogReader.like(fitted)), run, terminal), run);
        terminal.notices(forecast.notices());
        return forecast;
    }

    /** Groups the forecast. The costs are read first, so that a mistake there shows before the long work. */
    final CampaignReport grouped(GroupTotal.By by, CostFlags flags, Run run, Terminal terminal) {
        LocalDate since = flags.since();
        Costs costs = flags.costs(logFlags.format);
        CampaignReport report = new CampaignReport(forecast(run, terminal), by, costs, since);
        terminal.notices(report.notices());
        return report;
    }
}
