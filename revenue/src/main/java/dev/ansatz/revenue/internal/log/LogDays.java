package dev.ansatz.revenue.internal.log;

import dev.ansatz.core.DataException;
import java.io.Serializable;
import java.time.LocalDate;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The days on which a log has events, each with a tally of its rows. */
final class LogDays implements Serializable {
    private static final int LONG_SILENCE = 21;

    private final TreeMap<Integer, DayTally> days = new TreeMap<>();

    /** The tally that was last asked for, since most rows have the day of the row before. */
    private transient @Nullable DayTally current;

    private transient int currentDay;

    /** Returns the tally of a day, which then counts as one with events. */
    DayTally on(int day) {
        if (current == null || day != currentDay) {
            current = days.computeIfAbsent(day, unseen -> new DayTally());
            currentDay = day;
        }
        return current;
    }

    void addAll(LogDays other) {
        other.days.forEach((day, tally) -> on(day).addAll(tally));
    }

    boolean isEmpty() {
        return days.isEmpty();
    }

    int last() {
        return days.lastKey();
    }

    int first() {
        return days.firstKey();
    }

    /** Throws a {@link DataException} for duplicate rows and stray dates, unless the options settle them. */
    void requireSound(LogOptions options) {
        if (!options.get(LogOptions.ALLOW_DUPLICATES)) {
            DuplicateRows.requireNone(days.values().stream()
                    .flatMap(day -> day.payments.inOrder().stream())
                    .toList());
        }
        if (options.find(LogOptions.AS_OF).isEmpty()) {
            StrayDates.requireNoneLate(days);
        }
        if (options.find(LogOptions.FROM).isEmpty()) {
            StrayDates.requireNoneEarly(days);
        }
    }

    /** Returns the log's last whole day, and adds the notices about its end and about a long period without events. */
    int lastWholeDay(LogOptions options, List<String> notices) {
        int last = days.lastKey();
        int before = Objects.requireNonNullElse(days.lowerKey(last), last);
        longSilence(before).ifPresent(notices::add);
        Optional<LocalDate> asOf = options.find(LogOptions.AS_OF);
        if (asOf.isPresent()) {
            if (asOf.get().toEpochDay() > last + 1L) {
                notices.add("the log has no event after " + date(last)
                        + ", so the days up to option `as-of` count as days without revenue");
            }
            return (int) asOf.get().toEpochDay();
        }
        if (last - before > Math.max(30, (before - first()) / 4)) {
            notices.add("the log is taken to end on " + date(last) + ", although it has no event since " + date(before)
                    + " before that; if the date is a mistake, give the true end with option `as-of`");
        }
        Optional<String> partial = PartialDay.reason(days, LocalDate.now(options.get(LogOptions.ZONE)));
        partial.ifPresent(reason -> notices.add("the log's last day, " + date(last) + ", " + reason
                + ", so it adds to the revenue but to nobody's age (option `as-of=" + date(last)
                + "` counts it as whole)"));
        return partial.isPresent() ? last - 1 : last;
    }

    /** Looks for a long period without events, up to a day, in a log that otherwise has events on most days. */
    private Optional<String> longSilence(int upTo) {
        int[] active = days.headMap(upTo, true).keySet().stream()
                .mapToInt(Integer::intValue)
                .toArray();
        return IntStream.range(1, active.length)
                .boxed()
                .max(Comparator.comparingInt(i -> active[i] - active[i - 1]))
                .filter(i -> active[i] - active[i - 1] > LONG_SILENCE
                        && 2 * active.length > upTo - active[0] - (active[i] - active[i - 1]))
                .map(i -> "the log has no event between " + date(active[i - 1]) + " and " + date(active[i])
                        + "; a missing file would count as no revenue, and a wrong early date would"
                        + " use up the burn-in");
    }

    private static LocalDate date(int day) {
        return LocalDate.ofEpochDay(day);
    }
}
