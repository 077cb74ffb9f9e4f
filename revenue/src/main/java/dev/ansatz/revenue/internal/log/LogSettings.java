package dev.ansatz.revenue.internal.log;

import dev.ansatz.core.spi.Fields;
import dev.ansatz.core.toolkit.EnumNames;
import dev.ansatz.core.toolkit.format.ReadOptions;
import dev.ansatz.revenue.LogReader;
import java.io.Serializable;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** How a log is read. What is null is found out from the log. It is filled once, and then only read. */
public final class LogSettings implements Serializable {
    public final Map<LogReader.Field, String> columns = new EnumMap<>(LogReader.Field.class);
    public int observed = 7;
    public int horizon = 180;
    public int burnIn;
    public ZoneId zone = ZoneOffset.UTC;
    public LogReader.@Nullable Start start;
    public LogReader.@Nullable DateOrder dateOrder;
    public @Nullable LocalDate asOf;
    public ReadOptions format = ReadOptions.NONE;

    /** Returns a changed copy. */
    public LogSettings with(Consumer<LogSettings> change) {
        LogSettings copy = new LogSettings();
        copy.columns.putAll(columns);
        copy.observed = observed;
        copy.horizon = horizon;
        copy.burnIn = burnIn;
        copy.zone = zone;
        copy.start = start;
        copy.dateOrder = dateOrder;
        copy.asOf = asOf;
        copy.format = format;
        change.accept(copy);
        return copy;
    }

    /** Returns the windows, once the start is settled. */
    public Windows windows() {
        return new Windows(observed, horizon, start == LogReader.Start.FIRST_PAYMENT);
    }

    /** Returns what a model must remember to read a later log as its own was read. */
    public Fields write() {
        Map<String, String> named = new LinkedHashMap<>();
        columns.forEach((field, name) -> named.put(EnumNames.of(field), name));
        return Fields.empty()
                .with("columns", Fields.of(named))
                .with("observe", observed)
                .with("horizon", horizon)
                .with("zone", zone.getId())
                .with("start", EnumNames.of(Objects.requireNonNull(start)));
    }

    /** Reads what {@link #write} gave. */
    public static LogSettings read(Fields fields) {
        LogSettings settings = new LogSettings();
        Fields named = fields.child("columns");
        named.entries()
                .keySet()
                .forEach(field ->
                        settings.columns.put(EnumNames.parse(LogReader.Field.class, field), named.text(field)));
        settings.observed = fields.integer("observe");
        settings.horizon = fields.integer("horizon");
        settings.zone = Times.zone(fields.text("zone"));
        settings.start = EnumNames.parse(LogReader.Start.class, fields.text("start"));
        settings.windows();
        return settings;
    }
}
