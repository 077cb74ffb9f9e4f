package dev.ansatz.cli.flags;

import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.core.toolkit.UsageException;
import dev.ansatz.revenue.Costs;
import dev.ansatz.revenue.money.CostFiles;
import java.nio.file.Path;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;

/** The flags that name the costs of campaigns, and the users to set them against. */
public class CostFlags {
    @CommandLine.Option(
            names = "--costs",
            paramLabel = "FILE",
            order = 2,
            description = "A local table of campaign and cost or cost_per_user, perhaps dated, or a report of"
                    + " Google Ads or Meta. Repeatable.")
    List<Path> files = new ArrayList<>();

    @CommandLine.Option(
            names = "--since",
            paramLabel = "DATE",
            order = 3,
            description = "Rest the verdicts on the users since this day (default: each campaign's last four weeks).")
    @Nullable
    String since;

    /** Reads the costs, which are none if no file is named. */
    public final Costs costs(FormatFlags format) {
        return files.isEmpty() ? Costs.NONE : CostFiles.read(files, format.forSideFile());
    }

    /** Returns the first day of the users that verdicts rest on, if it is given. */
    public final @Nullable LocalDate since() {
        if (since == null) {
            return null;
        }
        if (files.isEmpty()) {
            throw new UsageException("--since is only for the verdicts of --costs");
        }
        try {
            return LocalDate.parse(since);
        } catch (DateTimeException wrong) {
            throw new UsageException("--since: " + Messages.quote(since) + " is not a date; write it like 2024-03-31");
        }
    }
}
