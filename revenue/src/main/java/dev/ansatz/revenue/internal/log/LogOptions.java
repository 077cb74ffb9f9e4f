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
import dev.ansatz.revenue.money.Currencies;
import dev.ansatz.revenue.money.ExchangeRates;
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
import java.util.function.Function;
import java.util.stream.Stream;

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
            "A user's first day; auto is the first event if the log has event types or sign-ups, and"
                    + " else the first payment.");
    public static final Setting<Integer> BURN_IN = Durations.setting(
            "burn-in", 0, "Do not learn from users who appear this early in the log; auto finds old accounts itself.");
    public static final Setting<LocalDate> FROM =
            day("from", "The log's first day, before which events are ignored; auto is that of the first event.");
    public static final Setting<LocalDate> AS_OF =
            day("as-of", "The log's last day, after which events are ignored; auto is that of the last event.");
    public static final Setting<ZoneId> ZONE = Setting.text(
                    "zone",
                    "ZONE",
                    "The time zone of the days, such as Europe/Berlin; Z is UTC. A model remembers its own.",
                    ZoneId::getId,
                    LogOptions::zone)
            .withDefault(ZoneOffset.UTC);
    public static final Setting<DateOrder> DATES =
            Setting.choice("dates", DateOrder.class, "How 03/04/20 is meant, if the log's dates do not show it.");
    public static final Setting<List<String>> WHERE = texts(
                    "where",
                    "COLUMN=VALUE",
                    "Keep the rows with this value, or with != those without it. Commas separate values.",
                    List::of)
            .checkedBy(conditions -> conditions.forEach(RowFilter::columnOf));
    public static final Setting<List<String>> PAID = texts(
            "paid",
            "STATUSES",
            "Statuses whose amounts count as they are written, besides the usual words such as paid.",
            text -> List.of(text.split(",")));
    public static final Setting<String> CURRENCY = Setting.text(
            "currency",
            "CODE",
            "The currency of amounts that name none, such as EUR. Others are converted to it, or to a model's.",
            Function.identity(),
            LogOptions::currency);
    public static final Setting<Boolean> ALLOW_DUPLICATES = Setting.toggle(
                    "allow-duplicates", "Count every row, even if a whole period seems to be in the log twice.")
            .withDefault(false);

    public static final Setting<List<String>> PROPERTIES = texts(
            "property",
            "COLUMNS",
            "Numeric columns of the events that give features, such as a level or a duration.",
            LogOptions::names);

    public static final Setting<List<String>> ATTRIBUTES = textsOrUnset(
            "attribute",
            "COLUMNS",
            "Columns that describe a user at sign-up; auto is the usual ones of a users table, such as the country.",
            LogOptions::names);

    public static final Setting<String> USER_TABLE = Setting.<String>text(
                    "user-table",
                    "FILE",
                    "A table with a row for each user: id, time of sign-up, campaign and attributes.",
                    Function.identity(),
                    Function.identity())
            .whenUnset("none");

    public static final Setting<String> USER_TABLE_ID = Setting.text(
            "user-table-id",
            "COLUMN",
            "The column of ids in the users table.",
            Function.identity(),
            Function.identity());

    public static final Setting<LogReader.Unlisted> UNLISTED = Setting.choice(
            "unlisted",
            LogReader.Unlisted.class,
            "What becomes of the log's users whom the users table lacks; auto keeps a few, and asks about many.");

    /** The message for a model that needs a users table, and is given none. */
    public static final String TABLE_NEEDED =
            "the model learned from a log with a users table; give the current one with option `user-table`";

    /** Whether the attributes were not named, but taken from the users table by their usual names. */
    public static final Setting<Boolean> USUAL_ATTRIBUTES =
            Setting.<Boolean>withoutFlag("usual-attributes").withDefault(false);

    /** Whether a model learned from a log with a users table. It is unset unless the options are a model's. */
    public static final Setting<Boolean> MODEL_USER_TABLE = Setting.withoutFlag("model-user-table");

    /** The columns of the users table, once it has been opened. */
    static final Setting<List<String>> USER_TABLE_HEADER =
            Setting.<List<String>>withoutFlag("user-table-header").withDefault(List.of());

    public static final Setting<ExchangeRates> RATES =
            Setting.<ExchangeRates>withoutFlag("rates").withDefault(ExchangeRates.NONE);

    /** The currency of the sums of a log that has been read, and so of a model that learned from it. */
    static final Setting<String> MODEL_CURRENCY = Setting.withoutFlag("model-currency");

    /** The date order of a log that has been read. It decides for a later log whose own dates leave it open. */
    static final Setting<DateOrder> MODEL_DATES = Setting.withoutFlag("model-dates");

    /** The column of each field that has been named or inferred. "" says that the log has none. */
    public static final Setting<Map<Field, String>> COLUMNS =
            Setting.<Map<Field, String>>withoutFlag("columns").withDefault(Map.of());

    /** How the files are written. */
    public static final Setting<ReadOptions> FORMAT =
            Setting.<ReadOptions>withoutFlag("format").withDefault(ReadOptions.NONE);

    public static final List<Setting<?>> DECLARED = List.of(
            OBSERVE,
            HORIZON,
            START,
            BURN_IN,
            FROM,
            AS_OF,
            ZONE,
            DATES,
            WHERE,
            PAID,
            CURRENCY,
            RATES,
            ALLOW_DUPLICATES,
            PROPERTIES,
            ATTRIBUTES,
            USER_TABLE,
            USER_TABLE_ID,
            UNLISTED,
            COLUMNS,
            FORMAT);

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

    /** Returns the currency of the sums of a log that has been read, or of a model's, or "" if it is unknown. */
    public String currency() {
        return find(MODEL_CURRENCY).orElse(Currencies.UNKNOWN);
    }

    /** Returns a copy that converts all amounts to a currency, as a model's options do. */
    public LogOptions inCurrency(String code) {
        return with(MODEL_CURRENCY, code);
    }

    /** Returns the columns of the attributes. */
    public List<String> attributes() {
        return find(ATTRIBUTES).orElse(List.of());
    }

    /** Tells whether the options began as a model's. */
    boolean isOfModel() {
        return find(MODEL_USER_TABLE).isPresent();
    }

    /** Returns the windows, or throws an {@link IllegalArgumentException} if they do not fit together. */
    public LifetimeWindows windows() {
        return new LifetimeWindows(get(OBSERVE), get(HORIZON), find(START).equals(Optional.of(Start.FIRST_PAYMENT)));
    }

    /** Returns what a model must remember to read a later log as its own was read. */
    public Fields write() {
        Map<String, String> named = new LinkedHashMap<>();
        get(COLUMNS).forEach((field, name) -> named.put(EnumNames.of(field), name));
        Map<String, Object> optional = new LinkedHashMap<>();
        find(MODEL_CURRENCY).ifPresent(currency -> optional.put("currency", currency));
        find(MODEL_DATES).ifPresent(order -> optional.put("dates", EnumNames.of(order)));
        Stream.of(WHERE, PAID, PROPERTIES, ATTRIBUTES)
                .filter(list -> !find(list).orElse(List.of()).isEmpty())
                .forEach(list -> optional.put(list.name(), get(list)));
        if (find(USER_TABLE).isPresent() || find(MODEL_USER_TABLE).orElse(false)) {
            Map<String, Object> table = new LinkedHashMap<>(Map.of("usualAttributes", get(USUAL_ATTRIBUTES)));
            find(USER_TABLE_ID).ifPresent(id -> table.put("id", id));
            find(UNLISTED).ifPresent(choice -> table.put("unlisted", EnumNames.of(choice)));
            optional.put("userTable", Fields.of(table));
        }
        if (get(ALLOW_DUPLICATES)) {
            optional.put("allowDuplicates", true);
        }
        return Fields.empty()
                .with("columns", Fields.of(named))
                .with("observe", get(OBSERVE))
                .with("horizon", get(HORIZON))
                .with("zone", get(ZONE).getId())
                .with("start", EnumNames.of(get(START)))
                .withAll(Fields.of(optional));
    }

    /** Reads what {@link #write} gave. */
    public static LogOptions read(Fields fields) {
        LifetimeWindows checked = new LifetimeWindows(fields.integer("observe"), fields.integer("horizon"), false);
        LogOptions options = DEFAULTS.with(OBSERVE, checked.observed())
                .with(HORIZON, checked.horizon())
                .with(ZONE, zone(fields.text("zone")))
                .with(START, EnumNames.parse(Start.class, fields.text("start")))
                .with(WHERE, fields.has("where") ? fields.texts("where") : List.of())
                .with(PAID, fields.has("paid") ? fields.texts("paid") : List.of())
                .with(PROPERTIES, fields.has("property") ? fields.names("property") : List.of())
                .with(ATTRIBUTES, fields.has("attribute") ? fields.names("attribute") : List.of())
                .with(MODEL_USER_TABLE, fields.has("userTable"))
                .with(ALLOW_DUPLICATES, fields.has("allowDuplicates") && fields.flag("allowDuplicates"));
        if (fields.has("userTable")) {
            options = options.withTable(fields.child("userTable"));
        }
        if (fields.has("currency")) {
            options = options.with(MODEL_CURRENCY, fields.text("currency"));
        }
        if (fields.has("dates")) {
            options = options.with(MODEL_DATES, EnumNames.parse(DateOrder.class, fields.text("dates")));
        }
        Fields named = fields.child("columns");
        for (String field : named.entries().keySet()) {
            options = options.withColumn(EnumNames.parse(Field.class, field), named.text(field));
        }
        return options;
    }

    /** Returns the code of a currency, or throws an {@link IllegalArgumentException}. */
    public static String currency(String text) {
        return Currencies.normalize(text)
                .orElseThrow(() -> new IllegalArgumentException(Messages.quote(text)
                        + " is no currency; write it like USD, or name a column with option `currency-column`"));
    }

    private LogOptions withTable(Fields table) {
        LogOptions options = with(USUAL_ATTRIBUTES, table.flag("usualAttributes"));
        options = table.has("id") ? options.with(USER_TABLE_ID, table.text("id")) : options;
        return table.has("unlisted")
                ? options.with(UNLISTED, EnumNames.parse(LogReader.Unlisted.class, table.text("unlisted")))
                : options;
    }

    private static List<String> names(String text) {
        return Stream.of(text.split(","))
                .map(String::strip)
                .filter(name -> !name.isEmpty())
                .distinct()
                .toList();
    }

    private static Setting<LocalDate> day(String name, String help) {
        return Setting.text(name, "DATE", help, LocalDate::toString, LogOptions::date)
                .checkedBy(day -> {
                    if (day.getYear() < 1900 || day.getYear() > 9999) {
                        throw new IllegalArgumentException(
                                "the year must be from 1900 to 9999, but is " + day.getYear());
                    }
                });
    }

    /** Declares a list that each use of its flag adds to, and that an empty text clears. */
    private static Setting<List<String>> texts(
            String name, String label, String help, Function<String, List<String>> parser) {
        return textsOrUnset(name, label, help, parser).withDefault(List.of());
    }

    private static Setting<List<String>> textsOrUnset(
            String name, String label, String help, Function<String, List<String>> parser) {
        return Setting.<List<String>>text(
                        name,
                        label,
                        help,
                        list -> list.isEmpty() ? "none" : String.join(", ", list),
                        text -> text.isEmpty() ? List.of() : parser.apply(text))
                .repeatable((old, more) -> more.isEmpty()
                        ? more
                        : Stream.concat(old.stream(), more.stream()).distinct().toList());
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
