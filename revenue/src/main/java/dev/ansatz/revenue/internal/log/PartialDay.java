package dev.ansatz.revenue.internal.log;

import java.time.LocalDate;
import java.time.LocalTime;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.SortedMap;

/** Tells whether a log's last day is not over: it is today, or it stops at a time when other days went on. */
final class PartialDay {
    private static final int DAYS_COMPARED = 28;

    /** The rest of a usual day must have this many rows, and this share of its rows, for their lack to be plain. */
    private static final int FEWEST_ROWS = 5;

    private static final double SMALLEST_SHARE = 0.03;

    /** From this share on, it does not matter if other days of the week end as early. */
    private static final double LARGE_SHARE = 0.15;

    /** The share of the days before that must have gone on for longer. */
    private static final double NEARLY_ALL = 0.9;

    private PartialDay() {}

    /** Returns why the last of a log's days is not over, if so. */
    static Optional<String> reason(NavigableMap<Integer, DayTally> days, LocalDate today) {
        int last = days.lastKey();
        // Times without an offset may be those of a zone in which tomorrow has begun.
        if (last == today.toEpochDay() || last == today.toEpochDay() + 1) {
            return Optional.of("is not over");
        }
        int end = days.lastEntry().getValue().lastSecond();
        return end > 0 && usuallyGoesOn(days.subMap(last - DAYS_COMPARED, last), last, end)
                ? Optional.of(
                        "stops at " + LocalTime.ofSecondOfDay(end).withSecond(0) + ", earlier than the days before")
                : Optional.empty();
    }

    private static boolean usuallyGoesOn(SortedMap<Integer, DayTally> before, int last, int end) {
        long all = before.values().stream().mapToLong(DayTally::rows).sum();
        long later =
                before.values().stream().mapToLong(day -> day.rowsAfter(end)).sum();
        // A shop may close early on some days of the week, so those of the same weekday must agree.
        List<DayTally> sameWeekday = before.entrySet().stream()
                .filter(day -> (last - day.getKey()) % 7 == 0)
                .map(Map.Entry::getValue)
                .toList();
        boolean byWeekday = sameWeekday.size() > 2;
        return before.size() > 1
                && later >= (long) FEWEST_ROWS * before.size()
                && later >= SMALLEST_SHARE * all
                && (!byWeekday || nearlyAllGoOn(sameWeekday, end))
                && ((byWeekday && later >= LARGE_SHARE * all) || nearlyAllGoOn(before.values(), end));
    }

    private static boolean nearlyAllGoOn(Collection<DayTally> days, int end) {
        return days.stream()
                        .filter(day -> day.rowsAfter(end) > SMALLEST_SHARE * day.rows())
                        .count()
                >= NEARLY_ALL * days.size();
    }
}
