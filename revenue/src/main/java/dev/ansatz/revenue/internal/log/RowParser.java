package dev.ansatz.revenue.internal.log;

import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.core.toolkit.read.Records;
import dev.ansatz.revenue.LogReader;
import dev.ansatz.revenue.LogReader.Field;
import java.util.Locale;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Parses the rows of one file, and adds them to a {@link PartialLog}. */
final class RowParser {
    private static final String TOTAL_WORDS = "grand ?total|sub-?total|totals?|totale|totaal|sum|summe|somme|suma"
            + "|gesamt(summe|ergebnis)?|insgesamt|итого|всего|合计|合計";

    /** The label of a total, perhaps with the name of what it sums up. */
    private static final Pattern TOTAL_LABEL =
            Pattern.compile("(?iu)(.* )?(" + TOTAL_WORDS + "|all|overall|average)([ :(].*)?");

    /** The ids that are no user even beside a date. */
    private static final Set<String> TOTAL_IDS = Stream.of(
                    "Total", "Total:", "Totals", "Subtotal", "Grand Total", "Grand total")
            .flatMap(word -> Stream.of(word, word.toLowerCase(Locale.ROOT), word.toUpperCase(Locale.ROOT)))
            .collect(Collectors.toUnmodifiableSet());

    private final Records row;
    private final PartialLog target;
    private final RowFilter filter;
    private final Amounts amounts;
    private final UserIds users;
    private final RowCurrency currencies;
    private final FeatureCells features;
    private final Supplier<Attribution> attribution;
    private final TimeCells times;
    private final TimeCells signUps;
    private final int timeColumn;
    private final int signUpColumn;
    private final int eventColumn;
    private final Supplier<String> campaign;

    RowParser(Records row, LogColumns columns, PartialLog target) {
        LogOptions options = target.options();
        this.row = row;
        this.target = target;
        this.currencies = new RowCurrency(row, columns, target.currency);
        this.filter = new RowFilter(
                options.get(LogOptions.WHERE).stream()
                        .filter(condition -> !columns.isOnlyInTable(RowFilter.columnOf(condition)))
                        .toList(),
                name -> columns.require(name, "option `where`"));
        this.amounts = new Amounts(
                row,
                columns,
                new StatusColumns(columns, options, filter),
                new Disputes(row, columns, options),
                target.checks);
        this.users = new UserIds(row, columns, amounts, target.checks);
        this.times = new TimeCells(row, columns.indexOf(Field.TIME), columns.useNamed("date|day"), options);
        this.signUps = new TimeCells(row, columns.indexOf(Field.SIGN_UP), LogColumns.ABSENT, options);
        this.features = new FeatureCells(row, columns, options);
        this.attribution = Attribution.reader(row, columns);
        this.timeColumn = columns.indexOf(Field.TIME);
        this.signUpColumn = columns.indexOf(Field.SIGN_UP);
        this.eventColumn = columns.indexOf(Field.EVENT);
        int campaignColumn = columns.indexOf(Field.CAMPAIGN);
        this.campaign = () -> campaignColumn == LogColumns.ABSENT ? "" : row.text(campaignColumn);
    }

    /** Passes the current row on, or counts it as skipped. */
    void parse(BiConsumer<ParsedRow, Channels> taker) {
        if (!filter.keeps(row)) {
            target.checks.count(LogChecks.Count.FILTERED);
            return;
        }
        String user = users.read();
        if (user.isEmpty()) {
            target.checks.count(LogChecks.Count.WITHOUT_USER);
            return;
        }
        TimeParser.Readings time = times.read();
        if ((!Character.isDigit(user.charAt(0)) && TOTAL_IDS.contains(user))
                || (!time.isTime() && isLabelledTotal(user))) {
            target.checks.count(LogChecks.Count.TOTAL);
        } else if (amounts.isNoSale()) {
            target.checks.count(LogChecks.Count.WITHOUT_PRICE);
        } else {
            times.require(time);
            TimeParser.Readings signUp = signUps.readOptional();
            features.read();
            Amounts.Money money = amounts.read();
            int channel = eventColumn == LogColumns.ABSENT
                    ? EventAggregator.PLAIN_ROW
                    : target.channels.ofEvent(row.text(eventColumn));
            target.checks.noteRow(time);
            taker.accept(new ParsedRow(user, time, signUp, money, channel), target.channels);
        }
    }

    /** The current row. A new object for each is cheaper than fields, whose every store the collector must note. */
    final class ParsedRow implements DateOrderResolver.DatedRow {
        private final String user;
        private final TimeParser.Readings time;
        private final TimeParser.Readings signUp;
        private final Amounts.Money money;
        private final int channel;

        ParsedRow(String user, TimeParser.Readings time, TimeParser.Readings signUp, Amounts.Money money, int channel) {
            this.user = user;
            this.time = time;
            this.signUp = signUp;
            this.money = money;
            this.channel = channel;
        }

        @Override
        public TimeParser.Readings time() {
            return time;
        }

        @Override
        public TimeParser.Readings signUp() {
            return signUp;
        }

        @Override
        public String describe(boolean ofSignUp) {
            return Messages.quote(ofSignUp ? row.text(signUpColumn) : times.text()) + " ("
                    + row.where(ofSignUp ? signUpColumn : timeColumn) + ")";
        }

        @Override
        public void addTo(EventAggregator aggregator, LogReader.DateOrder order) {
            if (aggregator.covers(TimeParser.dayOf(time.in(order)))) {
                aggregator.add(toEvent(order));
            }
        }

        Event toEvent(LogReader.DateOrder order) {
            double revenue = money.net() == 0 ? 0 : currencies.convert(money.net(), TimeParser.dayOf(time.in(order)));
            return new Event(
                    user,
                    time.in(order),
                    signUp.in(order),
                    channel,
                    money.written(),
                    revenue,
                    money.quantity(),
                    campaign,
                    attribution.get(),
                    features);
        }
    }

    private boolean isLabelledTotal(String user) {
        return Stream.of(user, row.text(timeColumn), row.text(0)).anyMatch(TOTAL_LABEL.asMatchPredicate());
    }
}
