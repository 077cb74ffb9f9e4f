package dev.ansatz.cli.flags;

import dev.ansatz.core.toolkit.EnumNames;
import dev.ansatz.core.toolkit.UsageException;
import dev.ansatz.revenue.campaign.GroupTotal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import picocli.CommandLine;

/** The flags that choose the table of a forecast of lifetime values. */
public final class ForecastFlags extends CostFlags {
    @CommandLine.Option(
            names = "--by",
            paramLabel = "user|campaign|week|campaign,week",
            split = ",",
            hideParamSyntax = true,
            order = 1,
            description = "What gets a row (default: user).")
    List<String> by = new ArrayList<>();

    private enum Unit {
        USER,
        CAMPAIGN,
        WEEK
    }

    /** Returns how users are grouped, unless each gets a row. It refuses flags that the table would not use. */
    public Optional<GroupTotal.By> grouping() {
        Set<Unit> units = by.stream()
                .map(name -> UsageException.blaming("--by", () -> EnumNames.parse(Unit.class, name.strip())))
                .collect(Collectors.toSet());
        boolean campaigns = units.contains(Unit.CAMPAIGN);
        boolean weeks = units.contains(Unit.WEEK);
        if (units.contains(Unit.USER) && units.size() > 1) {
            throw new UsageException("--by user stands alone; its rows have each user's campaign and start");
        }
        if (!files.isEmpty() && !campaigns) {
            throw new UsageException("--costs is only for --by campaign and --by campaign,week");
        }
        if (since() != null && weeks) {
            throw new UsageException("--since is only for --by campaign; each week has a verdict of its own");
        }
        if (campaigns) {
            return Optional.of(weeks ? GroupTotal.By.CAMPAIGN_AND_WEEK : GroupTotal.By.CAMPAIGN);
        }
        return weeks ? Optional.of(GroupTotal.By.WEEK) : Optional.empty();
    }
}
