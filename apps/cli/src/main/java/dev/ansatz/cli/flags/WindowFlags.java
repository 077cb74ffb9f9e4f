package dev.ansatz.cli.flags;

import dev.ansatz.core.toolkit.EnumNames;
import dev.ansatz.core.toolkit.UsageException;
import dev.ansatz.revenue.LogReader;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;

/** The flags that say which days of a user count. */
public final class WindowFlags {
    @CommandLine.Option(
            names = "--observe",
            paramLabel = "DURATION",
            order = 5,
            description = "The first days of a user, which predictions may see (default: 7d).")
    @Nullable
    String observe;

    @CommandLine.Option(
            names = "--horizon",
            paramLabel = "DURATION",
            order = 6,
            description = "The days whose spending is the lifetime value (default: 180d).")
    @Nullable
    String horizon;

    @CommandLine.Option(
            names = "--start",
            paramLabel = "first-event|first-payment",
            order = 7,
            description = "A user's first day (default: the first event if there are types of event).")
    @Nullable
    String start;

    /** Returns the reader with these windows. */
    public LogReader applyTo(LogReader plain) {
        int observed = UsageException.applying(
                plain.observedDays(), "--observe", observe, (usual, value) -> LogFlags.days(value));
        int lifetime = UsageException.applying(
                plain.horizonDays(), "--horizon", horizon, (usual, value) -> LogFlags.days(value));
        LogReader reader =
                UsageException.blaming("--observe and --horizon", () -> plain.withWindows(observed, lifetime));
        return UsageException.applying(
                reader,
                "--start",
                start,
                (unset, value) -> unset.withStart(EnumNames.parse(LogReader.Start.class, value)));
    }
}
