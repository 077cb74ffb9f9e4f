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

/** One pass over the files of a log. */
public final class LogPass {
    private static final int ROWS_BETWEEN_REPORTS = 1 << 16;
    private static final Set<String> NO_USER = Set.of("\\N", "(not set)", "None", "undefined");
    private static final Pattern REFUND = Pattern.compile("(?i)refund(ed|s)?|chargeback");
    private static final Pattern WHOLE_AS_FLOAT = Pattern.compile("\\d+\\.0");

    private final Run run;

    private final List<String> notices = new ArrayList<>();
    private final LogSettings given;

    private LogSettings settings;
    private @Nullable LogPart part;

    /** Starts a pass. */
    public LogPass(LogSettings settings, Run run) {
        this.given = settings;
        this.settings = settings;
        this.run = run;
    }

    /** Returns how to open a file: a row that holds the named columns is its header. */
    public ReadOptions format() {
        return settings.format.with(
                ReadOptions.EXPECTED_NAMES,
                settings.columns.values().stream()
                        .filter(name -> !name.matches("\\d*"))
                        .toList());
    }

    /** Counts the rows of a file. The first file settles which columns there are. */
    public void add(Records records) {
        add(records, Long.MAX_VALUE);
    }

    /** Counts the next rows, at most so many. */
    public void add(Records records, long most) {
        if (part == null) {
            settings = LogColumns.settled(settings, records.heading(), notices);
            part = new LogPart(settings);
        }
        if (!LogColumns.settled(given, records.heading(), new ArrayList<>())
                .columns
                .equals(settings.columns)) {
            throw new DataException(records.heading().source()
                    + " has other columns than the first file; give all the same, or leave one out"
                    + " with a flag such as --campaign ''");
        }
        part.doubts.beginFile(records);
        new FileRows(records, part).add(most);
        notices.addAll(records.heading().notices());
    }

    /** Ends the pass. */
    public Users close() {
        return part().close(notices);
    }

    /** Returns what the rows so far come to. */
    public LogPart part() {
        if (part == null) {
            throw new DataException("name at least one file of the log");
        }
        return part;
    }

    /** Returns what has been noticed about the columns. */
    public List<String> notices() {
        return List.copyOf(notices);
    }

    /** The rows of one file, whose columns may stand in an order of their own. */
    private final class FileRows implements DatedLedgers.Row {
        private final Records records;
        private final LogPart target;
        private final int user;
        private final int time;
        private final int amount;
        private final int price;
        private final int quantity;
        private final int event;
        private final int campaign;
        private String presentUser = "";

        FileRows(Records records, LogPart target) {
            this.records = records;
            this.target = target;
            ToIntFunction<Field> index = field -> LogColumns.indexOf(field, settings, records.heading());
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

        void add(long most) {
            Times times = new Times(settings.zone);
            for (long row = 0; row < most && records.next(); row++) {
                if (row % ROWS_BETWEEN_REPORTS == 0) {
                    run.report("reading", Math.round(1000 * records.shareRead()), 1000);
                }
                String id = id();
                if (records.isMissing(user) || NO_USER.contains(id)) {
                    target.withoutUser++;
                } else if (isNoSale()) {
                    target.withoutPrice++;
                } else {
                    times.parse(records.text(time));
                    presentUser = id;
                    target.doubts.see(records, times);
                    target.ledgers.add(times, records, time, this);
                }
            }
        }

        @Override
        public void addTo(Ledger ledger, int day) {
            double items = quantity == LogColumns.ABSENT ? 0 : records.amount(quantity);
            if (price != LogColumns.ABSENT && records.isMissing(quantity) && records.amount(price) != 0) {
                throw records.error(quantity, "there is a price but no quantity; fill it in");
            }
            double money = price == LogColumns.ABSENT ? records.amount(amount) : items * records.amount(price);
            int channel = event == LogColumns.ABSENT ? Ledger.PLAIN_ROW : target.channels.ofEvent(records.text(event));
            if (money > 0
                    && (items < 0
                            || (event != LogColumns.ABSENT
                                    && REFUND.matcher(records.text(event)).matches()))) {
                throw records.error(
                        price == LogColumns.ABSENT ? amount : price,
                        "this is a refund, but its amount is above 0 and would count as revenue; make it negative");
            }
            ledger.add(
                    presentUser,
                    day,
                    channel,
                    1,
                    money,
                    items,
                    campaign == LogColumns.ABSENT ? "" : records.text(campaign));
        }

        /** In a shop's log, a line without a price corrects the stock. With types of event, it is just no payment. */
        private boolean isNoSale() {
            return price != LogColumns.ABSENT
                    && (event == LogColumns.ABSENT ? records.amount(price) <= 0 : records.amount(price) < 0);
        }

        /** pandas writes 17850.0 once a column of ids has a gap. */
        private String id() {
            String id = records.text(user);
            return id.endsWith(".0") && WHOLE_AS_FLOAT.matcher(id).matches() ? id.substring(0, id.length() - 2) : id;
        }
    }
}
