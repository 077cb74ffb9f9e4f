package dev.ansatz.cli.flags;

import dev.ansatz.revenue.campaign.CampaignCosts;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;

/** The flag that names the costs of campaigns. */
public class CostFlags {
    @CommandLine.Option(
            names = "--costs",
            paramLabel = "FILE",
            order = 2,
            description = "A local table with the columns campaign, and cost or cost_per_user.")
    @Nullable
    Path file;

    /** Reads the costs, if a file is named. */
    public final Optional<CampaignCosts> costs(FormatFlags format) {
        return Optional.ofNullable(file).map(named -> CampaignCosts.read(named, format.forSideFile()));
    }
}
