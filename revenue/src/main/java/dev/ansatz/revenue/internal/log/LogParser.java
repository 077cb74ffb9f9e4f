package dev.ansatz.revenue.internal.log;

import dev.ansatz.core.DataException;
import dev.ansatz.core.Run;
import dev.ansatz.core.toolkit.format.ReadOptions;
import dev.ansatz.core.toolkit.read.Records;
import dev.ansatz.revenue.LogReader.Field;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.ToIntFunction;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Parses the rows of a log in one pass, file by file, and adds them to a {@link PartialLog}. */
public final class LogParser {
    private static final int ROWS_BETWEEN_REPORTS = 1 << 16;
    private static final Set<String> NO_USER = Set.of("\\N", "(not set)", "None", "undefined");
    private static final Pattern REFUND = Pattern.compile("(?i)refund(ed|s)?|chargeback");
    private static final Pattern WHOLE_AS_FLOAT = Pattern.compile("\\d+\\.0");

    private final Run run;

    private final List<String> notices = new ArrayList<>();
    private final LogOptions given;

    private LogOptions options;
    private @Nullable PartialLog part;

    /** Starts with no rows. */
    public LogParser(LogOptions options, Run run) {
        this.given = options;
        this.options = options;
        this.run = run;
    }

    /** Returns how to open a file: a row that holds the named columns is its header. */
    public ReadOptions format() {
        return options.get(LogOptions.FORMAT)
                .with(
                        ReadOptions.EXPECTED_NAMES,
                        options.get(LogOptions.COLUMNS).values().stream()
                                .filter(name -> !name.matches("\\d*"))
                                .toList());
    }

    /** Adds the rows of a file. The first file determines which columns there are. */
    public void add(Records records) {
        add(records, Long.MAX_VALUE);
    }

    /** Adds the next rows, at most so many. */
    public void add(Records records, long maxRows) {
        if (part == null) {
            options = LogColumns.resolve(options, records.heading(), notices);
            part = new PartialLog(options);
        }
        if (!LogColumns.resolve(given, records.heading(), new ArrayList<>())
                .get(LogOptions.COLUMNS)
                .equals(options.get(LogOptions.COLUMNS))) {
            throw new DataException(records.heading().source()
                    + " has other columns than the first file; give all the same, or leave one out"
                    + ", as with option `campaign=''`");
        }
        part.checks.beginFile(records);
        new FileRows(records, part).add(maxRows);
        notices.addAll(records.heading().notices());
    }

    /** Returns the profiles of all rows that were added. */
    public UserProfiles finish() {
        return part().finish(notices);
    }

    /** Returns the sums of the rows so far. */
    public PartialLog part() {
        if (part == null) {
            throw new DataException("name at least one file of the log");
        }
        return part;
    }

    /** Returns what has been noticed about the columns. */
    public List<String> notices() {
        return List.copyOf(notices);
    }

    /** Parses the rows of one file, whose columns may be in a different order than in the others. */
    private final class FileRows implements DateOrderResolver.Row {
        private final Records records;
        private final PartialLog target;
        private final int user;
        private final int time;
        private final int amount;
        private final int price;
        private final int quantity;
        private final int event;
        private final int campaign;
        private String currentUser = "";

        FileRows(Records records, PartialLog target) {
            this.records = records;
            this.target = target;
            ToIntFunction<Field> index = field -> LogColumns.indexOf(field, options, records.heading());
            this.user = index.applyAsInt(Field.USER);
            this.time = index.applyAsInt(Field.TIME);
            this.amount = index.applyAsInt(Field.AMOUNT);
            this.price = index.applyAsInt(Field.PRICE);
            this.quantity = index.applyAsInt(Field.QUANTITY);
            this.event = index.applyAsInt(Field.EVENT);
            this.campaign = index.applyAsInt(Field.CAMPAIGN);
            records.settleDecimals(IntStream.of(amount, price, quantity)
                    .filter(column -> column != LogColumns.ABSENT)
                    .toArray());
        }

        void add(long maxRows) {
            TimeParser times = new TimeParser(options.get(LogOptions.ZONE));
            for (long row = 0; row < maxRows && records.next(); row++) {
                if (row % ROWS_BETWEEN_REPORTS == 0) {
                    run.report("reading", Math.round(1000 * records.shareRead()), 1000);
                }
                String id = id();
                if (records.isMissing(user) || NO_USER.contains(id)) {
                    target.withoutUser++;
                } else if (isNoSale()) {
                    target.withoutPrice++;
                } else {
                    TimeParser.Days days = times.parse(records.text(time));
                    currentUser = id;
                    target.checks.check(records, days);
                    target.dates.add(days, records, time, this);
                }
            }
        }

        @Override
        public void addTo(EventAggregator aggregator, int day) {
            double items = quantity == LogColumns.ABSENT ? 0 : records.amount(quantity);
            if (price != LogColumns.ABSENT && records.isMissing(quantity) && records.amount(price) != 0) {
                throw records.error(quantity, "there is a price but no quantity; fill it in");
            }
            double money = price == LogColumns.ABSENT ? records.amount(amount) : items * records.amount(price);
            int channel = event == LogColumns.ABSENT
                    ? EventAggregator.PLAIN_ROW
                    : target.channels.ofEvent(records.text(event));
            if (money > 0
                    && (items < 0
                            || (event != LogColumns.ABSENT
                                    && REFUND.matcher(records.text(event)).matches()))) {
                throw records.error(
                        price == LogColumns.ABSENT ? amount : price,
                        "this is a refund, but its amount is above 0 and would count as revenue; make it negative");
            }
            aggregator.add(
                    currentUser,
                    day,
                    channel,
                    1,
                    money,
                    items,
                    campaign == LogColumns.ABSENT ? "" : records.text(campaign));
        }

        /**
         * Tells whether a row is a stock correction: in a shop's log, one with a price of 0 or less. With event types,
         * a price of 0 is an ordinary event without a payment.
         */
        private boolean isNoSale() {
            return price != LogColumns.ABSENT
                    && (event == LogColumns.ABSENT ? records.amount(price) <= 0 : records.amount(price) < 0);
        }

        /**
         * Returns the user's id without a trailing ".0", which pandas writes once a column of ids has a missing value.
         */
        private String id() {
            String id = records.text(user);
            return id.endsWith(".0") && WHOLE_AS_FLOAT.matcher(id).matches() ? id.substring(0, id.length() - 2) : id;
        }
    }
}
