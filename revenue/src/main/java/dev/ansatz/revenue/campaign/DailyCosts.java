package dev.ansatz.revenue.campaign;

import dev.ansatz.revenue.Costs;
import java.time.LocalDate;
import java.time.Period;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * One campaign's costs, by the first day of the users that they paid for. A cost is spread evenly over the users of its
 * period: all of them if it has no date, and if it has no end those up to the campaign's next dated cost. A period that
 * brought nobody keeps its cost, spread over its days.
 */
final class DailyCosts {
    private static final int LONGEST_MONTH = 31;

    private final NavigableMap<Integer, Double> byDay = new TreeMap<>();
    private int coveredFrom = Integer.MAX_VALUE;
    private int coveredTo = Integer.MIN_VALUE;

    /** Spreads costs over the first days of a campaign's users. Periods outside the log's days do not count. */
    DailyCosts(List<Costs.Entry> entries, IntStream userStarts, int firstDay, int lastDay) {
        NavigableMap<Integer, Integer> users = new TreeMap<>();
        userStarts.forEach(start -> users.merge(start, 1, Integer::sum));
        NavigableSet<Integer> starts = new TreeSet<>();
        entries.stream().map(Costs.Entry::firstDay).filter(Objects::nonNull).forEach(starts::add);
        for (Costs.Entry entry : entries) {
            Integer first = entry.firstDay();
            Integer last = entry.lastDay();
            if (first == null) {
                cover(Integer.MIN_VALUE, Integer.MAX_VALUE);
                spread(entry.amount(), entry.perUser(), users, lastDay, lastDay);
            } else if (first <= lastDay) {
                Integer next = starts.higher(first);
                int end = last != null
                        ? last
                        : next != null
                                ? next - 1
                                : entry.perUser() ? Integer.MAX_VALUE : endOfLast(first, starts.lower(first));
                if (end < firstDay) {
                    continue;
                }
                int reached = Math.min(end, lastDay);
                // A row without an end may hold the spending so far. A next row within a month shows that it is whole.
                boolean whole = last != null || (next != null && next - first <= LONGEST_MONTH);
                double share = !whole || entry.perUser() ? 1 : (reached - first + 1.0) / (end - first + 1.0);
                // A cost per user also holds for the users of a last day that is not over.
                int covered = entry.perUser() ? end : reached;
                cover(first, covered);
                spread(
                        share * entry.amount(),
                        entry.perUser(),
                        users.subMap(first, true, covered, true),
                        first,
                        last == null ? first : reached);
            }
        }
    }

    /** Returns the last day of the last period, which is as long as the one before it. A lone one does not end. */
    private static int endOfLast(int first, @Nullable Integer previous) {
        if (previous == null) {
            return Integer.MAX_VALUE;
        }
        LocalDate start = LocalDate.ofEpochDay(first);
        return (int) start.plus(Period.between(LocalDate.ofEpochDay(previous), start))
                        .toEpochDay()
                - 1;
    }

    /** Tells whether every cost has a date. */
    boolean isDated() {
        return coveredFrom > Integer.MIN_VALUE;
    }

    /** Tells whether any cost applies. */
    boolean isKnown() {
        return coveredFrom <= coveredTo;
    }

    /** Tells whether a day lies between the first and the last that the costs speak of. */
    boolean covers(int day) {
        return day >= coveredFrom && day <= coveredTo;
    }

    /** Returns the days that have a cost. */
    NavigableSet<Integer> days() {
        return byDay.navigableKeySet();
    }

    /** Returns the cost from one day to another, both included. */
    double between(int from, int to) {
        return from > to
                ? 0
                : byDay.subMap(from, true, to, true).values().stream()
                        .mapToDouble(cost -> cost)
                        .sum();
    }

    private void cover(int from, int to) {
        coveredFrom = Math.min(coveredFrom, from);
        coveredTo = Math.max(coveredTo, to);
    }

    /** Adds an amount for the users of some days, or if there are none for the days of a period. */
    private void spread(double amount, boolean perUser, Map<Integer, Integer> users, int from, int to) {
        double count = users.values().stream().mapToInt(number -> number).sum();
        users.forEach((day, number) -> byDay.merge(day, amount * number / (perUser ? 1 : count), Double::sum));
        if (count == 0 && !perUser) {
            IntStream.rangeClosed(from, to).forEach(day -> byDay.merge(day, amount / (to - from + 1), Double::sum));
        }
    }
}
