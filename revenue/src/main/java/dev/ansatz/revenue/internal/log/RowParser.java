package dev.ansatz.revenue.internal.log;

import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.core.toolkit.read.Records;
import dev.ansatz.revenue.LogReader;
import dev.ansatz.revenue.LogReader.Field;
import java.util.Locale;
import java.util.Set;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Parses the rows of one file, and adds them to a {@link PartialLog}. */
final class RowParser implements DateOrderResolver.DatedRow {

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

    private static final Pattern CLOCK_ALONE = Pattern.compile("(?i)\\d\\d?:\\d\\d(:\\d\\d(\\.\\d+)?)?(\\h*[AP]M)?");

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
    private final int campaignColumn;

    /** The column of dates, which completes a time that is only a clock. */
    private final int dateColumn;

    private String user = "";
    private TimeParser.Readings time = TimeParser.Readings.NO_TIME;
    private TimeParser.Readings signUp = TimeParser.Readings.NO_TIME;
    private Amounts.Money money = new Amounts.Money(0, 0, 0);
    private int channel;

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
        this.times = new TimeCells(row, columns.indexOf(Field.TIME), options);
        this.signUps = new TimeCells(row, columns.indexOf(Field.SIGN_UP), options);
        this.features = new FeatureCells(row, columns, options);
        this.attribution = Attribution.reader(row, columns);
        this.timeColumn = columns.indexOf(Field.TIME);
        this.signUpColumn = columns.indexOf(Field.SIGN_UP);
        this.eventColumn = columns.indexOf(Field.EVENT);
        this.campaignColumn = columns.indexOf(Field.CAMPAIGN);
        this.dateColumn = columns.useNamed("date|day");
    }

    /** Adds the current row, or counts it as skipped. */
    void add() {
        if (!filter.keeps(row)) {
            target.checks.count(LogChecks.Count.FILTERED);
            return;
        }
        user = users.read();
        if (user.isEmpty()) {
            target.checks.count(LogChecks.Count.WITHOUT_USER);
            return;
        }
        time = times.parse(timeText());
        if ((!Character.isDigit(user.charAt(0)) && TOTAL_IDS.contains(user)) || (!time.isTime() && isLabelledTotal())) {
            target.checks.count(LogChecks.Count.TOTAL);
        } else if (amounts.isNoSale()) {
            target.checks.count(LogChecks.Count.WITHOUT_PRICE);
        } else {
            times.require(time);
            signUp = signUps.readOptional();
            features.read();
            money = amounts.read();
            channel = eventColumn == LogColumns.ABSENT
                    ? EventAggregator.PLAIN_ROW
                    : target.channels.ofEvent(row.text(eventColumn));
            target.checks.noteRow(time);
            target.dates.add(this);
        }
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
        return Messages.quote(ofSignUp ? row.text(signUpColumn) : timeText()) + " ("
                + row.where(ofSignUp ? signUpColumn : timeColumn) + ")";
    }

    @Override
    public void addTo(EventAggregator aggregator, LogReader.DateOrder order) {
        int day = TimeParser.dayOf(time.in(order));
        if (aggregator.covers(day)) {
            aggregator.add(new Event(
                    user,
                    time.in(order),
                    signUp.in(order),
                    channel,
                    money.written(),
                    money.net() == 0 ? 0 : currencies.convert(money.net(), day),
                    money.quantity(),
                    campaignColumn == LogColumns.ABSENT ? "" : row.text(campaignColumn),
                    attribution.get(),
                    features));
        }
    }

    private String timeText() {
        String text = row.text(timeColumn);
        boolean mayBeClock = dateColumn != LogColumns.ABSENT && text.lastIndexOf(':', 2) > 0;
        return mayBeClock && CLOCK_ALONE.matcher(text).matches() ? row.text(dateColumn) + " " + text : text;
    }

    private boolean isLabelledTotal() {
        return Stream.of(user, row.text(timeColumn), row.text(0)).anyMatch(TOTAL_LABEL.asMatchPredicate());
    }
}
