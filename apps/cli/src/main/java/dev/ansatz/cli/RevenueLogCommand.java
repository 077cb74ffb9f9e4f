package dev.ansatz.cli;

import dev.ansatz.core.internal.Words;
import dev.ansatz.revenue.LogReader;
import dev.ansatz.revenue.internal.ShopLog;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;

/** A step of {@code ansatz revenue} that reads a log with windows of the user's choice. */
abstract class RevenueLogCommand extends Command {
    @CommandLine.Parameters(
            arity = "1..*",
            paramLabel = "LOG",
            description = "The files of a log, - for standard input, cdnow or online-retail.")
    List<String> logs = new ArrayList<>();

    @CommandLine.Mixin
    LogFlags columns = new LogFlags();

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

    /** Returns the reader with the windows, and the columns of a named log. */
    final LogReader reader() {
        LogReader plain = LogFlags.named(logs.get(0)).map(ShopLog::reader).orElse(LogReader.defaults());
        int observed =
                WrongCall.applying(plain.observedDays(), "--observe", observe, (usual, value) -> LogFlags.days(value));
        int lifetime =
                WrongCall.applying(plain.horizonDays(), "--horizon", horizon, (usual, value) -> LogFlags.days(value));
        LogReader reader = WrongCall.blaming("--observe and --horizon", () -> plain.withWindows(observed, lifetime));
        return WrongCall.applying(
                reader,
                "--start",
                start,
                (unset, value) -> unset.withStart(Words.parseConstant(LogReader.Start.class, value)));
    }
}
