package dev.ansatz.revenue.internal.log;

import dev.ansatz.core.DataException;
import dev.ansatz.core.Run;
import dev.ansatz.core.internal.Words;
import dev.ansatz.core.internal.read.ReadOptions;
import dev.ansatz.core.internal.read.Records;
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
    private final Channels channels = new Channels();
    private final List<String> notices = new ArrayList<>();
    private final LogSettings given;
    private final Doubts doubts = new Doubts();
    private LogSettings settings;
    private @Nullable DatedLedgers ledgers;
    private long withoutUser;
    private long withoutPrice;

    /** Starts a pass. */
    public LogPass(LogSettings settings, Run run) {
        this.given = settings;
        this.settings = settings;
        this.run = run;
    }

    /** Returns how to open a file: a row that holds the named columns is its header. */
    public ReadOptions format() {
        return settings.format.with(copy -> copy.expectedNames = settings.columns.values().stream()
                .filter(name -> !name.matches("\\d*"))
                .toList());
    }

    /** Counts the rows of a file. The first file settles which columns there are. */
    public void add(Records records) {
        if (ledgers == null) {
            settings = LogColumns.settled(settings, records.heading(), notices);
            ledgers = new DatedLedgers(settings);
        }
        if (!LogColumns.settled(given, records.heading(), new ArrayList<>())
                .columns
                .equals(settings.columns)) {
            throw new DataException(records.heading().source()
                    + " has other columns than the first file; give all the same, or leave one out"
                    + " with a flag such as --campaign ''");
        }
        doubts.beginFile(records);
        new FileRows(records).addAllTo(ledgers);
        notices.addAll(records.heading().notices());
    }

    /** Ends the pass. */
    public Users close() {
        if (ledgers == null) {
            throw new DataException("name at least one file of the log");
        }
        if (withoutUser > 0) {
            notices.add("skipped " + Words.count(withoutUser, "row") + " without a user");
        }
        if (withoutPrice > 0) {
            notices.add("skipped " + Words.count(withoutPrice, "row")
                    + " with a price of 0 or less; a refund has a negative quantity");
        }
        notices.addAll(doubts.notices());
        return ledgers.settled().close(channels, settings, notices);
    }

    /** The rows of one file, whose columns may stand in an order of their own. */
    private final class FileRows implements DatedLedgers.Row {
        private final Records records;
        private final int user;
        private final int time;
        private final int amount;
        private final int price;
        private final int quantity;
        private final int event;
        private final int campaign;
        private String presentUser = "";

        FileRows(Records records) {
            this.records = records;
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

        void addAllTo(DatedLedgers target) {
            Times times = new Times(settings.zone);
            for (long row = 0; records.next(); row++) {
                if (row % ROWS_BETWEEN_REPORTS == 0) {
                    run.report("reading", Math.round(1000 * records.shareRead()), 1000);
                }
                String id = id();
                if (records.isGap(user) || NO_USER.contains(id)) {
                    withoutUser++;
                } else if (isNoSale()) {
                    withoutPrice++;
                } else {
                    times.parse(records.text(time));
                    presentUser = id;
                    doubts.see(records, times);
                    target.add(times, records, time, this);
                }
            }
        }

        @Override
        public void addTo(Ledger ledger, int day) {
            double items = quantity == LogColumns.ABSENT ? 0 : records.amount(quantity);
            if (price != LogColumns.ABSENT && records.isGap(quantity) && records.amount(price) != 0) {
                throw records.error(quantity, "there is a price but no quantity; fill it in");
            }
            double money = price == LogColumns.ABSENT ? records.amount(amount) : items * records.amount(price);
            int channel = event == LogColumns.ABSENT ? Ledger.PLAIN_ROW : channels.ofEvent(records.text(event));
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
