package dev.ansatz.revenue.internal.log;

import dev.ansatz.core.Run;
import dev.ansatz.core.toolkit.options.Settings;
import dev.ansatz.core.toolkit.read.Records;
import dev.ansatz.revenue.LogReader;
import dev.ansatz.revenue.live.LogRow;
import java.nio.file.Path;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** Reads a log twice: once to check it and to settle how it is meant, and once to pass on its rows. */
public final class RowReplay {
    private final UserProfiles log;
    private final LogOptions options;
    private final Map<String, Integer> starts = new HashMap<>();
    private final Consumer<LogRow> rows;

    private RowReplay(UserProfiles log, Consumer<LogRow> rows) {
        this.log = log;
        this.options = log.options();
        this.rows = rows;
        log.histories().forEach(user -> starts.put(user.user(), user.start()));
    }

    /** Passes on the rows, and returns the notices. */
    public static List<String> of(
            Settings settings, String currency, List<Path> files, Run run, Consumer<LogRow> rows) {
        LogOptions given = new LogOptions(settings).inCurrency(currency);
        UserProfiles log = LogParser.read(given, run, parser -> Records.read(files, parser.format(), parser::add));
        RowReplay replay = new RowReplay(log, rows);
        LogParser again = new LogParser(log.options(), run);
        Records.read(files, again.format(), records -> again.add(records, Long.MAX_VALUE, replay::pass));
        if (given.find(LogOptions.USER_TABLE).isPresent()) {
            log.histories().forEach(replay::passSignUp);
        }
        return log.notices();
    }

    private void pass(RowParser.ParsedRow row, Channels channels) {
        LogReader.DateOrder order = options.find(LogOptions.MODEL_DATES).orElse(LogReader.DateOrder.DAY_FIRST);
        int day = TimeParser.dayOf(row.time().in(order));
        if (day < log.firstDay()
                || options.find(LogOptions.AS_OF)
                        .filter(last -> day > last.toEpochDay())
                        .isPresent()) {
            return;
        }
        Event event = row.toEvent(order);
        // Users who get no profile are left out, and so is what a shop's customer did before their first payment.
        if (day < starts.getOrDefault(event.user(), Integer.MAX_VALUE)) {
            return;
        }
        boolean retargeted = event.attribution() == Attribution.RETARGETING;
        rows.accept(new LogRow(
                event.user(),
                instant(event.time()),
                event.channel() == EventAggregator.PLAIN_ROW
                        ? "purchase"
                        : channels.names().get(event.channel()),
                event.written(),
                event.revenue(),
                event.quantity(),
                retargeted ? "" : event.campaign().get(),
                event.signUp() == TimeParser.NONE || log.windows().fromPayment() ? null : instant(event.signUp()),
                retargeted));
    }

    /** What a users table says of a user becomes an event of its own, within the log's days. */
    private void passSignUp(UserHistory user) {
        Instant time = instant((long) Math.max(user.start(), log.firstDay()) * TimeParser.SECONDS_PER_DAY);
        rows.accept(new LogRow(
                user.user(),
                time,
                "signed up",
                0,
                0,
                0,
                user.campaign(),
                instant((long) user.start() * TimeParser.SECONDS_PER_DAY),
                false));
    }

    private Instant instant(long localSeconds) {
        return LocalDateTime.ofEpochSecond(localSeconds, 0, ZoneOffset.UTC)
                .atZone(options.get(LogOptions.ZONE))
                .toInstant();
    }
}
