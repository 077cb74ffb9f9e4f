package dev.ansatz.revenue.internal.log;

import dev.ansatz.core.DataException;
import dev.ansatz.core.toolkit.Messages;
import java.io.Serializable;
import java.time.LocalDate;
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
    private final int lastDay;
    private final Map<String, UserHistory> users = new HashMap<>();
    private final LogDays days = new LogDays();

    /** Starts with no events. Those after the log's last day, if that is set, will be ignored. */
    public EventAggregator(LogOptions options) {
        this.options = options;
        this.windows = options.windows();
        this.lastDay = options.find(LogOptions.AS_OF)
                .map(day -> (int) day.toEpochDay())
                .orElse(Integer.MAX_VALUE);
    }

    /** Adds some events of one type, with their total amount and quantity. */
    public void add(String user, int day, int channel, int count, double amount, double quantity, String campaign) {
        if (day > lastDay) {
            return;
        }
        days.add(day);
        UserHistory history =
                users.computeIfAbsent(user, id -> new UserHistory(id, windows.observed(), windows.horizon()));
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
        List<UserHistory> started = users.values().stream()
                .filter(UserHistory::hasStarted)
                .sorted(Comparator.comparing(UserHistory::user, UserHistory.ID_ORDER))
                .toList();
        return withoutUsers(channels, notices, users.size(), started.size()).with(started);
    }

    /**
     * Returns profiles with the log's windows, days and notices, but no users, given how many were seen and started.
     */
    UserProfiles withoutUsers(Channels channels, List<String> notices, long seen, long started) {
        LocalDate asOf = options.find(LogOptions.AS_OF).orElse(null);
        if (seen == 0) {
            throw new DataException(
                    asOf == null
                            ? "the log has no row with a user"
                            : "the log has no event up to " + asOf + "; check option `as-of`");
        }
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
        all.addAll(days.notices(asOf));
        int end = asOf == null ? days.last() : lastDay;
        return new UserProfiles(List.of(), channels, options, windows, days.first(), end, List.copyOf(all));
    }
}
