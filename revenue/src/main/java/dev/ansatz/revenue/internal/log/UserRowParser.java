package dev.ansatz.revenue.internal.log;

import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.core.toolkit.read.Records;
import dev.ansatz.revenue.LogReader;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Parses the rows of one file of a users table, and adds them to a {@link PartialLog}. */
final class UserRowParser implements DateOrderResolver.DatedRow {
    /** A row counts as this many days older than it is, so that its campaign and attributes go before the log's. */
    private static final int HEAD_START = 10_000_000;

    /** The day of a row without a time, which thus ranks after all dated rows. */
    private static final long UNDATED = 5_000_000;

    private final Records row;
    private final PartialLog target;
    private final int idColumn;
    private final int signUpColumn;
    private final int campaignColumn;
    private final AttributeCells attributes;
    private final RowFilter filter;
    private final TimeCells signUps;
    private final Set<Integer> used = new TreeSet<>();

    private String user = "";
    private TimeParser.Readings signUp = TimeParser.Readings.NO_TIME;

    UserRowParser(Records row, List<String> logColumns, PartialLog target) {
        UserTable table = new UserTable(target.options(), row.heading().names());
        this.row = row;
        this.target = target;
        this.idColumn = table.id();
        this.signUpColumn = table.signUp();
        this.campaignColumn = table.campaign();
        this.attributes = new AttributeCells(row, table.attributes());
        this.filter = new RowFilter(table.conditions(logColumns), table::indexOf);
        this.signUps = new TimeCells(row, signUpColumn, LogColumns.ABSENT, target.options());
        IntStream.concat(IntStream.of(idColumn, signUpColumn, campaignColumn), Arrays.stream(table.attributes()))
                .filter(column -> column != LogColumns.ABSENT)
                .forEach(used::add);
        target.columns.addSpare(row.heading().names(), used);
    }

    /** Says which columns are read. */
    String notice() {
        return used.stream()
                .map(column -> Messages.quote(row.heading().names().get(column)))
                .collect(Collectors.joining(", ", "took the columns ", " of the users table"));
    }

    /** Adds the current row, or counts it as skipped. */
    void add() {
        user = UserIds.read(row, idColumn, target.checks);
        if (user.isEmpty()) {
            target.checks.count(LogChecks.Count.WITHOUT_USER);
        } else {
            signUp = signUps.readOptional();
            target.dates.add(this);
        }
    }

    @Override
    public TimeParser.Readings time() {
        return signUp;
    }

    @Override
    public TimeParser.Readings signUp() {
        return signUp;
    }

    @Override
    public String describe(boolean ofSignUp) {
        return Messages.quote(row.text(signUpColumn)) + " (" + row.where(signUpColumn) + ")";
    }

    @Override
    public void addTo(EventAggregator aggregator, LogReader.DateOrder order) {
        UserHistory history = aggregator.historyOf(user);
        history.noteListing(filter.keeps(row));
        long time = signUp.isTime() ? signUp.in(order) : UNDATED * TimeParser.SECONDS_PER_DAY;
        if (signUp.isTime()) {
            history.startBy(TimeParser.dayOf(time));
        }
        if (campaignColumn != LogColumns.ABSENT && !row.isMissing(campaignColumn)) {
            history.offerCampaign(TimeParser.dayOf(time) - HEAD_START, row.text(campaignColumn));
        }
        attributes.addTo(history, time - (long) HEAD_START * TimeParser.SECONDS_PER_DAY);
    }
}
