package dev.ansatz.cli.revenue;

import dev.ansatz.cli.flags.LogFlags;
import dev.ansatz.cli.shell.Command;
import dev.ansatz.cli.shell.Terminal;
import dev.ansatz.core.ModelFileException;
import dev.ansatz.core.Run;
import dev.ansatz.core.learn.Model;
import dev.ansatz.core.model.Models;
import dev.ansatz.revenue.Forecast;
import dev.ansatz.revenue.LogReader;
import dev.ansatz.revenue.RevenueModel;
import dev.ansatz.revenue.internal.CampaignView;
import dev.ansatz.revenue.internal.Costs;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;

/** A step of {@code ansatz revenue} that applies a model to a log. */
abstract class RevenueForecastCommand extends Command {
    @CommandLine.Parameters(index = "0", paramLabel = "MODEL", description = "A model from 'ansatz revenue fit'.")
    String model = "";

    @CommandLine.Parameters(
            index = "1..*",
            arity = "1..*",
            paramLabel = "LOG",
            description = "The files of a log, or - for standard input. Its columns default to those of training.")
    List<String> logs = new ArrayList<>();

    @CommandLine.Option(
            names = "--costs",
            paramLabel = "FILE",
            order = 2,
            description = "A table with the columns campaign, and cost or cost_per_user.")
    @Nullable
    Path costFile;

    @CommandLine.Mixin
    LogFlags columns = new LogFlags();

    final Forecast forecast(Run run, Terminal terminal) {
        if (!(Models.load(Path.of(model), Model.class) instanceof RevenueModel fitted)) {
            throw new ModelFileException(
                    model + " holds no model of lifetime value; make one with: ansatz revenue fit");
        }
        Forecast forecast =
                fitted.predict(Logs.read(logs, columns.applyTo(LogReader.like(fitted)), run, terminal), run);
        terminal.notices(forecast.notices());
        return forecast;
    }

    final CampaignView campaigns(Run run, Terminal terminal) {
        // The small file comes first, so that a slip in it shows before the long work.
        Costs costs = costFile == null ? Costs.NONE : Costs.read(costFile, columns.format.forSideFile());
        CampaignView view = new CampaignView(forecast(run, terminal), costs);
        terminal.notices(view.notices());
        return view;
    }
}
