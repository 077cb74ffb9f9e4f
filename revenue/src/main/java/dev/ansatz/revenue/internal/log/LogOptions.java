package dev.ansatz.revenue.internal.log;

import dev.ansatz.core.spi.Fields;
import dev.ansatz.core.toolkit.EnumNames;
import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.core.toolkit.format.ReadOptions;
import dev.ansatz.core.toolkit.options.Setting;
import dev.ansatz.core.toolkit.options.Settings;
import dev.ansatz.revenue.LogReader;
import dev.ansatz.revenue.LogReader.DateOrder;
import dev.ansatz.revenue.LogReader.Field;
import dev.ansatz.revenue.LogReader.Start;
import java.io.Serializable;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.Collections;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * How a log is read: the options of a {@link LogReader}, in a form that can be sent to a cluster and stored in a model.
 * What is unset is inferred from the log.
 */
public record LogOptions(Settings settings) implements Serializable {
    public static final LogOptions DEFAULTS = new LogOptions(Settings.NONE);

    public static final Setting<Integer> OBSERVE = Durations.setting(
                    "observe", 1, "The observation window: a user's first days, which predictions may see.")
            .withDefault(7);
    public static final Setting<Integer> HORIZON = Durations.setting(
                    "horizon", 2, "The days whose spending is the lifetime value.")
            .withDefault(180);
    public static final Setting<Start> START = Setting.choice(
            "start",
            Start.class,
            "A user's first day; auto is the first event if the log has event types, and else the first payment.");
    public static final Setting<Integer> BURN_IN = Durations.setting(
                    "burn-in",
                    0,
                    "Do not learn from users who appear this early in the log, since they may be old accounts.")
            .withDefault(0);
    public static final Setting<LocalDate> AS_OF = Setting.text(
                    "as-of",
                    "DATE",
                    "The log's last day, after which events are ignored; auto is that of the last event.",
                    LocalDate::toString,
                    LogOptions::date)
            .checkedBy(day -> {
                if (day.getYear() < 1900 || day.getYear() > 9999) {
                    throw new IllegalArgumentException("the year must be from 1900 to 9999, but is " + day.getYear());
                }
            });
    public static final Setting<ZoneId> ZONE = Setting.text(
                    "zone",
                    "ZONE",
                    "The time zone of the days, such as Europe/Berlin; Z is UTC. A model remembers its own.",
                    ZoneId::getId,
                    LogOptions::zone)
            .withDefault(ZoneOffset.UTC);
    public static final Setting<DateOrder> DATES =
            Setting.choice("dates", DateOrder.class, "How 3/4/2020 is meant, if no date of the log shows it.");

    /** The column of each field that has been named or inferred. "" says that the log has none. */
    public static final Setting<Map<Field, String>> COLUMNS =
            Setting.<Map<Field, String>>withoutFlag("columns").withDefault(Map.of());

    /** How the files are written. */
    public static final Setting<ReadOptions> FORMAT =
            Setting.<ReadOptions>withoutFlag("format").withDefault(ReadOptions.NONE);

    public static final List<Setting<?>> DECLARED =
            List.of(OBSERVE, HORIZON, START, BURN_IN, AS_OF, ZONE, DATES, COLUMNS, FORMAT);

    public <V> LogOptions with(Setting<V> setting, V value) {
        return new LogOptions(settings.with(setting, value));
    }

    public <V> Optional<V> find(Setting<V> setting) {
        return settings.find(setting);
    }

    public <V> V get(Setting<V> setting) {
        return settings.get(setting);
    }

    /** Returns a copy with the column of one field set. */
    public LogOptions withColumn(Field field, String name) {
        Map<Field, String> columns = new EnumMap<>(Field.class);
        columns.putAll(get(COLUMNS));
        columns.put(field, name);
        return with(COLUMNS, Collections.unmodifiableMap(columns));
    }

    /** Returns the name of a field's column, or "" if it has none. */
    public String column(Field field) {
        return get(COLUMNS).getOrDefault(field, "");
    }

    /** Returns the windows, or throws an {@link IllegalArgumentException} if they do not fit together. */
    public LifetimeWindows windows() {
        return new LifetimeWindows(get(OBSERVE), get(HORIZON), find(START).equals(Optional.of(Start.FIRST_PAYMENT)));
    }

    /** Returns what a model must remember to read a later log as its own was read. */
    public Fields write() {
        Map<String, String> named = new LinkedHashMap<>();
        get(COLUMNS).forEach((field, name) -> named.put(EnumNames.of(field), name));
        return Fields.empty()
                .with("columns", Fields.of(named))
                .with("observe", get(OBSERVE))
                .with("horizon", get(HORIZON))
                .with("zone", get(ZONE).getId())
                .with("start", EnumNames.of(get(START)));
    }

    /** Reads what {@link #write} gave. */
    public static LogOptions read(Fields fields) {
        LifetimeWindows checked = new LifetimeWindows(fields.integer("observe"), fields.integer("horizon"), false);
        LogOptions options = DEFAULTS.with(OBSERVE, checked.observed())
                .with(HORIZON, checked.horizon())
                .with(ZONE, zone(fields.text("zone")))
                .with(START, EnumNames.parse(Start.class, fields.text("start")));
        Fields named = fields.child("columns");
        for (String field : named.entries().keySet()) {
            options = options.withColumn(EnumNames.parse(Field.class, field), named.text(field));
        }
        return options;
    }

    private static ZoneId zone(String name) {
        try {
            return ZoneId.of(name);
        } catch (DateTimeException unknown) {
            throw new IllegalArgumentException(
                    Messages.quote(name) + " is no time zone; write it like Europe/Berlin, UTC or +02:00", unknown);
        }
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
