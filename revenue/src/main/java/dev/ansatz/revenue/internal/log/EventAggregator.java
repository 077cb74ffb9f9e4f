package dev.ansatz.revenue.internal.log;

import dev.ansatz.core.DataException;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;

/**
 * Sums events into a {@link UserHistory} for each user. The aggregator of other rows of the same log can be merged in.
 */
public final class EventAggregator implements Serializable {
    /** The channel of a row in a log without types of event. */
    public static final int PLAIN_ROW = Channels.ROWS;

    private final LogOptions options;
    private final LifetimeWindows windows;
    private final int firstDay;
    private final int lastDay;
    private final UserIndex users = new UserIndex();
    private final LogDays days = new LogDays();

    /** Starts with no events. Those outside the period that the options set will be ignored. */
    public EventAggregator(LogOptions options) {
        this.options = options;
        this.windows = options.windows();
        this.firstDay =
                options.find(LogOptions.FROM).map(day -> (int) day.toEpochDay()).orElse(Integer.MIN_VALUE);
        this.lastDay = options.find(LogOptions.AS_OF)
                .map(day -> (int) day.toEpochDay())
                .orElse(Integer.MAX_VALUE);
    }

    /** Adds some events of one type, with their total amount and quantity. */
    public void add(String user, int day, int channel, int count, double amount, double quantity, String campaign) {
        if (covers(day)) {
            days.on(day);
            add(historyOf(user), day, channel, count, amount, quantity, campaign);
        }
    }

    /** Notes a day on which a user signed up. */
    public void signUp(String user, int day) {
        historyOf(user).startBy(day);
    }

    /** Tells whether a day lies within the period that is read. */
    boolean covers(int day) {
        return day >= firstDay && day <= lastDay;
    }

    /** Adds a row of a file, whose day is {@linkplain #covers covered}. */
    void add(Event event) {
        int day = TimeParser.dayOf(event.time());
        DayTally tally = days.on(day);
        tally.add(event.user(), Math.floorMod(event.time(), TimeParser.SECONDS_PER_DAY));
        if (event.written() != 0) {
            tally.payments.add(event.user(), event.time(), event.written(), event.attribution());
        }
        UserHistory history = historyOf(event.user());
        if (event.attribution() == Attribution.SOLE) {
            add(history, day, event);
        } else {
            UserHistory side = history.doubleAttribution().of(event.attribution());
            side.startBy(history.start());
            add(side, day, event);
            history.startBy(side.start());
        }
    }

    private void add(UserHistory history, int day, Event event) {
        // Whoever tried to pay has become a customer, even if the payment failed or went back.
        if (event.written() > 0) {
            history.startBy(day);
        }
        if (event.signUp() != TimeParser.NONE && !windows.fromPayment()) {
            history.startBy(TimeParser.dayOf(event.signUp()));
        }
        String campaign = history.hasCampaignBefore(day) ? "" : event.campaign().get();
        add(history, day, event.channel(), 1, event.revenue(), event.quantity(), campaign);
        if (!event.features().isEmpty() && history.isWithin(windows.observed(), day)) {
            event.features().addTo(history, event.time(), event.channel());
        }
    }

    UserHistory historyOf(String user) {
        UserHistory known = users.find(user);
        return known != null ? known : users.add(new UserHistory(user, windows.observed(), windows.horizon()));
    }

    private void add(
            UserHistory history, int day, int channel, int count, double amount, double quantity, String campaign) {
        history.noteEvent(day);
        double money = Math.rint(amount * UserHistory.MILLION);
        if (money > 0 || !windows.fromPayment()) {
            history.startBy(day);
        }
        history.offerCampaign(day, campaign);
        if (history.isWithin(windows.horizon(), day)) {
            history.addSpending(day, money);
        }
        if (history.isWithin(windows.observed(), day)) {
            history.addActivity(day, channel, count * UserHistory.MILLION);
            if (money != 0) {
                history.addActivity(day, Channels.AMOUNT, money);
            }
            if (money < 0) {
                history.addActivity(day, Channels.REFUNDS, -money);
            }
            if (quantity != 0) {
                history.addActivity(day, Channels.QUANTITY, Math.rint(quantity * UserHistory.MILLION));
            }
        }
    }

    void addDaysOf(EventAggregator other) {
        days.addAll(other.days);
    }

    Collection<UserHistory> histories() {
        return users.all();
    }

    void merge(EventAggregator other) {
        addDaysOf(other);
        for (UserHistory history : other.histories()) {
            UserHistory known = users.find(history.user());
            if (known == null) {
                users.add(history);
            } else {
                known.merge(history);
            }
        }
    }

    /**
     * Returns the profiles of the users who have a first day.
     *
     * @param notices the notices so far
     */
    public UserProfiles finish(Channels channels, List<String> notices) {
        return finish(options, channels, notices);
    }

    /** Like {@link #finish(Channels, List)}, given the options with all that the rows have settled. */
    UserProfiles finish(LogOptions settled, Channels channels, List<String> notices) {
        UserCensus census = census();
        users.all().forEach(census::add);
        List<UserHistory> started = users.all().stream()
                .filter(census::keeps)
                .sorted(Comparator.comparing(UserHistory::user, UserHistory.ID_ORDER))
                .toList();
        return withoutUsers(settled, channels, notices, census).with(started);
    }

    /** Returns an empty census for a whole log, or throws a {@link DataException} if that has no event. */
    UserCensus census() {
        if (days.isEmpty()) {
            String period = options.find(LogOptions.FROM)
                            .map(day -> " from " + day + " (option `from`)")
                            .orElse("")
                    + options.find(LogOptions.AS_OF)
                            .map(day -> " up to " + day + " (option `as-of`)")
                            .orElse("");
            throw new DataException(
                    period.isEmpty() ? "the log has no row with a user" : "the log has no event" + period);
        }
        return new UserCensus(options, days.first(), lastDay == Integer.MAX_VALUE ? days.last() : lastDay);
    }

    /** Returns profiles with the log's windows, days and notices, but no users, given the census of all. */
    UserProfiles withoutUsers(LogOptions settled, Channels channels, List<String> notices, UserCensus census) {
        days.requireSound(options);
        List<String> all = new ArrayList<>(notices);
        all.addAll(census.notices());
        int end = days.lastWholeDay(options, all);
        return new UserProfiles(List.of(), channels, settled, windows, days.first(), end, List.copyOf(all));
    }
}
