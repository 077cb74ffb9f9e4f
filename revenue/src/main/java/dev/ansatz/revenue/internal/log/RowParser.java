package dev.ansatz.revenue.internal.log;

import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.core.toolkit.read.Records;
import dev.ansatz.revenue.LogReader;
import dev.ansatz.revenue.LogReader.Field;
import java.time.ZoneOffset;
import java.util.Locale;
import java.util.Set;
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
    private final TimeParser times;
    private final TimeParser signUps;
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
        this.filter = new RowFilter(options.get(LogOptions.WHERE), columns);
        this.amounts = new Amounts(row, columns, new StatusColumns(columns, options, filter), target.checks);
        this.users = new UserIds(row, columns, amounts, target.checks);
        this.times = timeParser(options, columns.nameOf(Field.TIME));
        this.signUps = timeParser(options, columns.nameOf(Field.SIGN_UP));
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
            requireTime(time, timeColumn);
            signUp = readSignUp();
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
                    campaignColumn == LogColumns.ABSENT ? "" : row.text(campaignColumn)));
        }
    }

    private String timeText() {
        String text = row.text(timeColumn);
        boolean mayBeClock = dateColumn != LogColumns.ABSENT && text.lastIndexOf(':', 2) > 0;
        return mayBeClock && CLOCK_ALONE.matcher(text).matches() ? row.text(dateColumn) + " " + text : text;
    }

    private TimeParser.Readings readSignUp() {
        if (signUpColumn == LogColumns.ABSENT
                || row.isMissing(signUpColumn)
                || row.text(signUpColumn).equals("0")) {
            return TimeParser.Readings.NO_TIME;
        }
        TimeParser.Readings read = signUps.parse(row.text(signUpColumn));
        requireTime(read, signUpColumn);
        // Databases write the start of 1970 for a time that they do not know.
        return !read.isAmbiguous() && read.dayFirst() < TimeParser.SECONDS_PER_DAY ? TimeParser.Readings.NO_TIME : read;
    }

    private boolean isLabelledTotal() {
        return Stream.of(user, row.text(timeColumn), row.text(0)).anyMatch(TOTAL_LABEL.asMatchPredicate());
    }

    private void requireTime(TimeParser.Readings read, int column) {
        if (!read.isTime()) {
            throw row.error(
                    column,
                    Messages.quote(row.text(column))
                            + " is not a time; write it like 2024-03-31 14:30, 20240331 or 31/03/2024,"
                            + " or as seconds or milliseconds since 1970");
        }
    }

    private static TimeParser timeParser(LogOptions options, String column) {
        return new TimeParser(options.get(LogOptions.ZONE), ColumnSynonyms.isInUtc(column) ? ZoneOffset.UTC : null);
    }
}
