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

/** The histories of all users of some rows. Ledgers of other rows of the same log can be merged in. */
public final class Ledger implements Serializable {
    /** The channel of a row in a log without types of event. */
    public static final int PLAIN_ROW = Channels.ROWS;

    private final Windows windows;
    private final int lastDay;
    private final Map<String, History> users = new HashMap<>();
    private final LogDays days = new LogDays();

    /** Starts a ledger that passes over the events after a day. */
    public Ledger(Windows windows, int lastDay) {
        this.windows = windows;
        this.lastDay = lastDay;
    }

    /** Adds some events of one type, with their total amount and quantity. */
    public void add(String user, int day, int channel, int count, double amount, double quantity, String campaign) {
        if (day > lastDay) {
            return;
        }
        days.add(day);
        History history = users.computeIfAbsent(user, History::new);
        double money = Math.rint(amount * History.MILLION);
        if (money > 0 || !windows.fromPayment()) {
            history.startBy(day, windows);
        }
        history.offerCampaign(day, campaign);
        if (money != 0 && history.isWithin(windows.horizon(), day)) {
            history.addSpending(day, money);
        }
        if (history.isWithin(windows.observed(), day)) {
            history.addActivity(day, channel, count * History.MILLION);
            if (money != 0) {
                history.addActivity(day, Channels.AMOUNT, money);
            }
            if (money < 0) {
                history.addActivity(day, Channels.REFUNDS, -money);
            }
            if (quantity != 0) {
                history.addActivity(day, Channels.QUANTITY, Math.rint(quantity * History.MILLION));
            }
        }
    }

    void addDaysOf(Ledger other) {
        days.addAll(other.days);
    }

    Collection<History> histories() {
        return users.values();
    }

    void merge(Ledger other) {
        addDaysOf(other);
        other.users.forEach(
                (user, history) -> users.merge(user, history, (own, theirs) -> own.absorb(theirs, windows)));
    }

    /**
     * Ends the counting.
     *
     * @param notices what has been noticed so far
     */
    public Users close(Channels channels, LogSettings settings, List<String> notices) {
        List<History> started = users.values().stream()
                .filter(History::hasStarted)
                .map(history -> history.withoutLateCampaign(windows))
                .sorted(Comparator.comparing(History::user, History.ID_ORDER))
                .toList();
        return frame(channels, settings, notices, users.size(), started.size()).with(started);
    }

    /** Returns all but the histories. */
    Users frame(Channels channels, LogSettings settings, List<String> notices, long seen, long started) {
        if (seen == 0) {
            throw new DataException(
                    settings.asOf == null
                            ? "the log has no row with a user"
                            : "the log has no event up to " + settings.asOf + "; check --as-of");
        }
        if (started == 0) {
            throw new DataException(
                    "nobody in the log pays, so there is no revenue to learn from or to predict; check that"
                            + " --amount names the column of the payments");
        }

        List<String> all = new ArrayList<>(notices);
        if (started < seen) {
            all.add("a user's life starts with the first payment, so "
                    + Messages.count(seen - started, "user")
                    + " without one are left out (--start first-event keeps them)");
        }
        all.addAll(days.notices(settings.asOf));
        int end = settings.asOf == null ? days.last() : lastDay;
        return new Users(List.of(), channels, settings, windows, days.first(), end, List.copyOf(all));
    }
}
