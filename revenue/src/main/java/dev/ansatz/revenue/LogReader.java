package dev.ansatz.revenue;

import dev.ansatz.core.DataException;
import dev.ansatz.core.Run;
import dev.ansatz.core.toolkit.format.ReadOptions;
import dev.ansatz.core.toolkit.method.Configurable;
import dev.ansatz.core.toolkit.options.Setting;
import dev.ansatz.core.toolkit.options.Settings;
import dev.ansatz.core.toolkit.read.Records;
import dev.ansatz.revenue.internal.ModelsByAge;
import dev.ansatz.revenue.internal.log.LifetimeWindows;
import dev.ansatz.revenue.internal.log.LogOptions;
import dev.ansatz.revenue.internal.log.LogParser;
import dev.ansatz.revenue.money.ExchangeRates;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import java.util.stream.Stream;

/**
 * Reads a log of events, in any order of its rows, with memory that grows with its users alone. A user's age counts
 * calendar days from the first. Refunds are negative amounts: they are netted within each window, which never sums to
 * below 0. Rows without a user are skipped and counted. Instances are immutable.
 */
public final class LogReader extends Configurable<LogReader> {
    private final LogOptions log;

    /**
     * What a column can hold. A field that is not given a column takes the one of its own name, or else one with a name
     * that the usual exports give it.
     */
    public enum Field {
        /** The user's id. */
        USER,
        /** The time: ISO, yyyymmdd, a date with slashes or a month's name, or seconds or milliseconds since 1970. */
        TIME,
        /** The money paid. A missing value counts as 0. */
        AMOUNT,
        /** In place of the amount, the price of one item. */
        PRICE,
        /** The number of items; needed with a price, and else optional. */
        QUANTITY,
        /** Optional: the type of the event. Each type gets features. */
        EVENT,
        /** Optional: where the user came from. The earliest that is given counts. */
        CAMPAIGN,
        /** Optional: the time of the user's install or sign-up, which is then their first day. */
        SIGN_UP,
        /** Optional: how much of the row's amount went back. */
        REFUND,
        /** Optional: what became of the payment. One that failed, is pending or was refunded is no revenue. */
        STATUS,
        /** Optional: the currency of the row's amount. */
        CURRENCY_COLUMN
    }

    /** Which day is a user's first. */
    public enum Start {
        /** The day of the first row, or of the sign-up. It is the default for a log with event types or sign-ups. */
        FIRST_EVENT,
        /** The day of the first positive amount, as in a shop. Users without one are left out. */
        FIRST_PAYMENT
    }

    /** What becomes of a log's users whom the users table lacks. */
    public enum Unlisted {
        /** They count as the log alone shows them. */
        KEEP,
        /** They are left out, as old accounts should be if the table has only the new ones. */
        SKIP
    }

    /** How 03/04/20 is meant. */
    public enum DateOrder {
        /** The 3rd of April 2020. */
        DAY_FIRST,
        /** The 4th of March 2020. */
        MONTH_FIRST,
        /** The 20th of April 2003. */
        YEAR_FIRST
    }

    private LogReader(Settings settings) {
        super("log", settings, LogReader::new, LogOptions.DECLARED);
        this.log = new LogOptions(settings);
    }

    /** Returns the reader that observes 7 days, with a horizon of 180, in UTC. */
    public static LogReader defaults() {
        return new LogReader(Settings.NONE);
    }

    /** Returns a reader with the columns, filter, currency, windows and zone of the log that a model learned from. */
    public static LogReader like(RevenueModel model) {
        return new LogReader(((ModelsByAge) model).log().settings());
    }

    /** Names the column of a field, or gives its number from 1. "" says that there is none. */
    public LogReader withColumn(Field field, String name) {
        LogOptions named = log.withColumn(field, name);
        if (!name.isEmpty() && (field == Field.AMOUNT || field == Field.PRICE)) {
            named = named.withColumn(field == Field.AMOUNT ? Field.PRICE : Field.AMOUNT, "");
        }
        return new LogReader(named.settings());
    }

    /** Sets the days that features may see, and the days whose spending is the lifetime value. */
    public LogReader withWindows(int observedDays, int horizonDays) {
        LifetimeWindows checked = new LifetimeWindows(observedDays, horizonDays, false);
        return with(LogOptions.OBSERVE, checked.observed()).with(LogOptions.HORIZON, checked.horizon());
    }

    /** Returns the days that features may see. */
    public int observedDays() {
        return get(LogOptions.OBSERVE);
    }

    /** Returns the days whose spending is the lifetime value. */
    public int horizonDays() {
        return get(LogOptions.HORIZON);
    }

    /** Keeps those who first appear in the log's first days out of training. By default old accounts are detected. */
    public LogReader withBurnIn(int days) {
        return with(LogOptions.BURN_IN, days);
    }

    /** Ignores the events before a day. */
    public LogReader withFrom(LocalDate day) {
        return with(LogOptions.FROM, day);
    }

    /**
     * Sets the log's last day, and ignores later events. By default it is the day of the last event, or the day before
     * if that one is not over.
     */
    public LogReader withAsOf(LocalDate day) {
        return with(LogOptions.AS_OF, day);
    }

    /** Sets the zone whose midnight ends a day. Times without an offset are taken to be in it. */
    public LogReader withZone(ZoneId zone) {
        return with(LogOptions.ZONE, zone);
    }

    /** Sets which day is a user's first. */
    public LogReader withStart(Start start) {
        return with(LogOptions.START, start);
    }

    /**
     * Keeps only the rows that meet conditions such as {@code status=paid} or {@code country!=US,CA}, in place of any
     * earlier ones. A row must have one of the values that are wanted in a column, and none that is unwanted.
     */
    public LogReader withFilter(String... conditions) {
        return with(LogOptions.WHERE, List.of(conditions));
    }

    /** Names the statuses whose amounts count as they are written, besides the usual words such as "paid". */
    public LogReader withPaidStatuses(String... statuses) {
        return with(LogOptions.PAID, List.of(statuses));
    }

    /**
     * Sets the currency of amounts that name none, such as "EUR". All others are converted to it, or to the model's if
     * the reader is {@link #like} one.
     */
    public LogReader withCurrency(String code) {
        return with(LogOptions.CURRENCY, LogOptions.currency(code));
    }

    /**
     * Reads a table of exchange rates, in the encoding and with the decimal mark that are set so far. Each amount is
     * converted at the rate of its day.
     *
     * @throws DataException if the file cannot be read, or does not show the direction of its rates
     */
    public LogReader withRates(Path file) {
        ReadOptions own = get(LogOptions.FORMAT);
        ReadOptions encoded = ReadOptions.NONE.with(ReadOptions.ENCODING, own.get(ReadOptions.ENCODING));
        ReadOptions format = own.find(ReadOptions.DECIMAL)
                .map(mark -> encoded.with(ReadOptions.DECIMAL, mark))
                .orElse(encoded);
        return with(LogOptions.RATES, ExchangeRates.read(file, format));
    }

    /** Says whether to count every row even if a whole period seems to be in the log twice, which is else an error. */
    public LogReader withDuplicatesAllowed(boolean allowed) {
        return with(LogOptions.ALLOW_DUPLICATES, allowed);
    }

    /** Names the numeric columns whose values in a user's first days give features, for each type of event. */
    public LogReader withProperties(String... columns) {
        return with(LogOptions.PROPERTIES, Stream.of(columns).distinct().toList());
    }

    /**
     * Names the columns of the users table or the log that describe a user, in place of the table's usual ones, such as
     * the country. They must hold what was known at sign-up, or at the time of the row.
     */
    public LogReader withAttributes(String... columns) {
        return with(LogOptions.ATTRIBUTES, Stream.of(columns).distinct().toList());
    }

    /**
     * Names a table with a row for each user, which is read with the log. It gives each user's first day, campaign and
     * attributes, and brings in those who have no event.
     */
    public LogReader withUserTable(Path file) {
        return with(LogOptions.USER_TABLE, file.toString());
    }

    /** Names the column of ids in the users table, if it has neither the log's name for them nor a usual one. */
    public LogReader withUserTableId(String column) {
        return with(LogOptions.USER_TABLE_ID, column);
    }

    /** Says what becomes of users whom the users table lacks. By default up to 5 % are kept, and more are an error. */
    public LogReader withUnlisted(Unlisted choice) {
        return with(LogOptions.UNLISTED, choice);
    }

    /** Says how dates are meant, for a log whose own do not show it. */
    public LogReader withDateOrder(DateOrder order) {
        return with(LogOptions.DATES, order);
    }

    /** Says whether the first row names the columns, for files that do not show it. */
    public LogReader withHeader(boolean hasHeader) {
        return withFormat(ReadOptions.HEADER, hasHeader);
    }

    /** Sets the character between values, for files that do not show it. */
    public LogReader withDelimiter(char delimiter) {
        return withFormat(ReadOptions.DELIMITER, delimiter);
    }

    /** Sets the decimal mark, '.' or ',', for files that do not show it. */
    public LogReader withDecimal(char mark) {
        return withFormat(ReadOptions.DECIMAL, mark);
    }

    /** Passes over this many lines of a text, or rows of a sheet, at the top of each file. */
    public LogReader withSkip(int lines) {
        return withFormat(ReadOptions.SKIP, lines);
    }

    /** Sets the texts that mean "missing" in every column, in place of the usual ones. An empty cell always does. */
    public LogReader withMissingMarkers(List<String> markers) {
        return withFormat(ReadOptions.MISSING_MARKERS, List.copyOf(markers));
    }

    /** Chooses the sheet of an Excel file, by name or by its number from 1. */
    public LogReader withSheet(String sheet) {
        return withFormat(ReadOptions.SHEET, sheet);
    }

    /** Sets the encoding of text. The default is UTF-8, and a byte-order mark overrides either. */
    public LogReader withEncoding(Charset encoding) {
        return withFormat(ReadOptions.ENCODING, encoding.name());
    }

    /** Like {@link #read(List, Run)}, without progress or cancellation. */
    public Profiles read(Path... files) {
        return read(List.of(files), Run.defaults());
    }

    /**
     * Reads the files of one log: delimited text, perhaps gzipped, or Excel.
     *
     * @throws DataException if a column is missing, or a value cannot be read without a guess that might be wrong
     */
    public Profiles read(List<Path> files, Run run) {
        return LogParser.read(log, run, parser -> Records.read(files, parser.format(), parser::add));
    }

    /** Reads a stream to its end, and leaves it open. The name is for messages. */
    public Profiles read(InputStream stream, String name, Run run) {
        return LogParser.read(log, run, parser -> Records.read(stream, name, 0, parser.format(), parser::add));
    }

    /** Returns the values of all options, in a form that can be serialised and sent to a cluster. */
    public Settings settings() {
        return log.settings();
    }

    private <V> LogReader withFormat(Setting<V> setting, V value) {
        return with(LogOptions.FORMAT, get(LogOptions.FORMAT).with(setting, value));
    }
}
