package dev.ansatz.cli.flags;

import dev.ansatz.core.toolkit.EnumNames;
import dev.ansatz.core.toolkit.UsageException;
import picocli.CommandLine;

/** The flags that choose the table of a forecast of lifetime values. */
public final class ForecastFlags extends CostFlags {
    @CommandLine.Option(
            names = "--by",
            paramLabel = "user|campaign|week",
            order = 1,
            description = "What gets a row (default: user).")
    String by = "user";

    /** What gets a row. */
    public enum Unit {
        USER,
        CAMPAIGN,
        WEEK
    }

    /** Returns what gets a row, and refuses costs unless that is the campaign. */
    public Unit unit() {
        Unit unit = UsageException.blaming("--by", () -> EnumNames.parse(Unit.class, by));
        if (file != null && unit != Unit.CAMPAIGN) {
            throw new UsageException("--costs is only for --by campaign");
        }
        return unit;
    }
}
