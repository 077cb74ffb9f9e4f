package dev.ansatz.revenue.internal.log;

import dev.ansatz.core.DataException;
import dev.ansatz.core.internal.Words;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** The histories of all users of some rows. Ledgers of other rows of the same log can be merged in. */
public final class Ledger {
    /** The channel of a row in a log without types of event. */
    public static final int PLAIN_ROW = Channels.ROWS;

    private static final int LONG_SILENCE = 21;
    private static final int YEAR_ZERO = (int) LocalDate.of(0, 1, 1).toEpochDay();

    private final Windows windows;
    private final int lastDay;
    private final Map<String, History> users = new HashMap<>();
    private final BitSet days = new BitSet();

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
        days.set(day - YEAR_ZERO);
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

    void merge(Ledger other) {
        days.or(other.days);
        other.users.forEach(
                (user, history) -> users.merge(user, history, (own, theirs) -> own.absorb(theirs, windows)));
    }

    /**
     * Ends the counting.
     *
     * @param notices what has been noticed so far
     */
    public Users close(Channels channels, LogSettings settings, List<String> notices) {
        if (users.isEmpty()) {
            throw new DataException(
                    settings.asOf == null
                            ? "the log has no row with a user"
                            : "the log has no event up to " + settings.asOf + "; check --as-of");
        }
        List<History> started = users.values().stream()
                .filter(History::hasStarted)
                .sorted(Comparator.comparing(History::user, Ledger::compareIds))
                .toList();
        if (started.isEmpty()) {
            throw new DataException(
                    "nobody in the log pays, so there is no revenue to learn from or to predict; check that"
                            + " --amount names the column of the payments");
        }
        started.forEach(history -> history.dropLateCampaign(windows));
        List<String> all = new ArrayList<>(notices);
        if (started.size() < users.size()) {
            all.add("a user's life starts with the first payment, so "
                    + Words.count(users.size() - started.size(), "user")
                    + " without one are left out (--start first-event keeps them)");
        }
        int last = days.length() - 1;
        int before = days.previousSetBit(last - 1);
        int end = settings.asOf == null ? last + YEAR_ZERO : lastDay;
        if (settings.asOf == null && before >= 0 && last - before > Math.max(30, (before - days.nextSetBit(0)) / 4)) {
            all.add("the log is taken to end on " + LocalDate.ofEpochDay(end) + ", although it has no event since "
                    + LocalDate.ofEpochDay(before + YEAR_ZERO)
                    + " before that; if the date is a mistake, give the true end with --as-of");
        } else if (end > last + YEAR_ZERO + 1) {
            all.add("the log has no event after " + LocalDate.ofEpochDay(last + YEAR_ZERO)
                    + ", so the days up to --as-of count as days without revenue");
        }
        noticeHole(before < 0 ? last : before).ifPresent(all::add);
        return new Users(started, channels, settings, windows, days.nextSetBit(0) + YEAR_ZERO, end, List.copyOf(all));
    }

    /** Looks for a long silence, up to a day, in a log that otherwise has events on most days. */
    private Optional<String> noticeHole(int upTo) {
        int[] active = days.stream().filter(day -> day <= upTo).toArray();
        return IntStream.range(1, active.length)
                .boxed()
                .max(Comparator.comparingInt(i -> active[i] - active[i - 1]))
                .filter(i -> active[i] - active[i - 1] > LONG_SILENCE
                        && 2 * active.length > upTo - active[0] - (active[i] - active[i - 1]))
                .map(i -> "the log has no event between " + LocalDate.ofEpochDay(active[i - 1] + YEAR_ZERO) + " and "
                        + LocalDate.ofEpochDay(active[i] + YEAR_ZERO)
                        + "; a missing file would count as no revenue, and a wrong early date would"
                        + " use up the burn-in");
    }

    /** Shorter ids first, which puts whole numbers in their order. */
    private static int compareIds(String one, String other) {
        return one.length() != other.length() ? Integer.compare(one.length(), other.length()) : one.compareTo(other);
    }
}
