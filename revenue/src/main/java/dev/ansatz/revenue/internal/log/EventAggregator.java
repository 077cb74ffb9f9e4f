package dev.ansatz.revenue.internal.log;

import dev.ansatz.core.DataException;
import dev.ansatz.core.toolkit.Messages;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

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
    private final Map<String, UserHistory> users = new HashMap<>();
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
            tally.payments.add(event.user(), event.time(), event.written());
        }
        UserHistory history = historyOf(event.user());
        // Whoever tried to pay has become a customer, even if the payment failed or went back.
        if (event.written() > 0) {
            history.startBy(day);
        }
        if (event.signUp() != TimeParser.NONE && !windows.fromPayment()) {
            history.startBy(TimeParser.dayOf(event.signUp()));
        }
        add(history, day, event.channel(), 1, event.revenue(), event.quantity(), event.campaign());
    }

    private UserHistory historyOf(String user) {
        // A plain look-up is faster, and nearly every row is of a known user.
        UserHistory known = users.get(user);
        return known != null
                ? known
                : users.computeIfAbsent(user, id -> new UserHistory(id, windows.observed(), windows.horizon()));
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
        return users.values();
    }

    void merge(EventAggregator other) {
        addDaysOf(other);
        other.users.forEach((user, history) -> users.merge(user, history, UserHistory::merge));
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
        List<UserHistory> started = users.values().stream()
                .filter(UserHistory::hasStarted)
                .sorted(Comparator.comparing(UserHistory::user, UserHistory.ID_ORDER))
                .toList();
        return withoutUsers(settled, channels, notices, users.size(), started.size())
                .with(started);
    }

    /**
     * Returns profiles with the log's windows, days and notices, but no users, given how many were seen and started.
     */
    UserProfiles withoutUsers(LogOptions settled, Channels channels, List<String> notices, long seen, long started) {
        if (seen == 0) {
            String period = options.find(LogOptions.FROM)
                            .map(day -> " from " + day + " (option `from`)")
                            .orElse("")
                    + options.find(LogOptions.AS_OF)
                            .map(day -> " up to " + day + " (option `as-of`)")
                            .orElse("");
            throw new DataException(
                    period.isEmpty() ? "the log has no row with a user" : "the log has no event" + period);
        }
        days.requireSound(options);
        if (started == 0) {
            throw new DataException(
                    "nobody in the log pays, so there is no revenue to learn from or to predict; check that"
                            + " option `amount` names the column of the payments");
        }

        List<String> all = new ArrayList<>(notices);
        if (started < seen) {
            all.add("a user's life starts with the first payment, so "
                    + Messages.count(seen - started, "user")
                    + " without one are left out (option `start=first-event` keeps them)");
        }
        int end = days.lastWholeDay(options, all);
        return new UserProfiles(List.of(), channels, settled, windows, days.first(), end, List.copyOf(all));
    }
}
