package dev.ansatz.cli.flags;

import dev.ansatz.core.toolkit.EnumNames;
import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.core.toolkit.UsageException;
import dev.ansatz.revenue.LogReader;
import dev.ansatz.revenue.internal.log.Times;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;

/** The flags that say which column of an event log is what, and how its times are meant. */
public final class LogFlags {
    private static final Pattern DURATION = Pattern.compile("(\\d{1,6}) ?(d|days?|w|weeks?)");

    @CommandLine.Option(
            names = "--user",
            paramLabel = "COLUMN",
            order = 10,
            description = "Who acts. Each of these seven flags defaults to the column of its own name.")
    @Nullable
    String user;

    @CommandLine.Option(names = "--time", paramLabel = "COLUMN", order = 11, description = "When.")
    @Nullable
    String time;

    @CommandLine.Option(
            names = "--amount",
            paramLabel = "COLUMN",
            order = 12,
            description = "The money paid; a refund is negative.")
    @Nullable
    String amount;

    @CommandLine.Option(
            names = "--price",
            paramLabel = "COLUMN",
            order = 13,
            description = "With --quantity, in place of --amount: the price of one item.")
    @Nullable
    String price;

    @CommandLine.Option(names = "--quantity", paramLabel = "COLUMN", order = 14, description = "The number of items.")
    @Nullable
    String quantity;

    @CommandLine.Option(names = "--event", paramLabel = "COLUMN", order = 15, description = "The type of the event.")
    @Nullable
    String event;

    @CommandLine.Option(
            names = "--campaign",
            paramLabel = "COLUMN",
            order = 16,
            description = "Where the user came from.")
    @Nullable
    String campaign;

    @CommandLine.Option(
            names = "--as-of",
            paramLabel = "DATE",
            order = 17,
            description = "The log's last day; later events are passed over (default: that of the last event).")
    @Nullable
    String asOf;

    @CommandLine.Option(
            names = "--zone",
            paramLabel = "ZONE",
            order = 18,
            description = "Whose midnight ends a day, such as Europe/Berlin (default: UTC, or the model's).")
    @Nullable
    String zone;

    @CommandLine.Option(
            names = "--dates",
            paramLabel = "day-first|month-first",
            order = 19,
            description = "How 3/4/2020 is meant, if no date shows it.")
    @Nullable
    String dates;

    @CommandLine.Mixin
    public FormatFlags format = new FormatFlags();

    /** Returns the days of a duration, which must carry its unit. */
    public static int days(String duration) {
        Matcher parts = DURATION.matcher(duration);
        if (!parts.matches()) {
            throw new IllegalArgumentException(
                    Messages.quote(duration) + " is not a number of days or weeks; write it like 7d or 26w");
        }
        return Integer.parseInt(parts.group(1)) * (parts.group(2).startsWith("w") ? 7 : 1);
    }

    /** Returns the reader with these columns. */
    public LogReader applyTo(LogReader plain) {
        if (amount != null && price != null && !amount.isEmpty() && !price.isEmpty()) {
            throw new UsageException("give either --amount or --price, not both");
        }
        LogReader reader = format.applyTo(plain);
        for (LogReader.Field field : LogReader.Field.values()) {
            String column = columnOf(field);
            reader = column == null ? reader : reader.withColumn(field, column);
        }
        reader = UsageException.applying(reader, "--as-of", asOf, (unset, value) -> unset.withAsOf(date(value)));
        reader = UsageException.applying(reader, "--zone", zone, (unset, value) -> unset.withZone(Times.zone(value)));
        return UsageException.applying(
                reader,
                "--dates",
                dates,
                (unset, value) -> unset.withDateOrder(EnumNames.parse(LogReader.DateOrder.class, value)));
    }

    private @Nullable String columnOf(LogReader.Field field) {
        return switch (field) {
            case USER -> user;
            case TIME -> time;
            case AMOUNT -> amount;
            case PRICE -> price;
            case QUANTITY -> quantity;
            case EVENT -> event;
            case CAMPAIGN -> campaign;
        };
    }

    private static LocalDate date(String text) {
        try {
            return LocalDate.parse(text);
        } catch (DateTimeException wrong) {
            throw new IllegalArgumentException(
                    Messages.quote(text) + " is not a date; write it like 2024-03-31", wrong);
        }
    }
}
