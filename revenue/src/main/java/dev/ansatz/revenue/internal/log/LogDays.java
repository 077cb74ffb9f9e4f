package dev.ansatz.revenue.internal.log;

import java.io.Serializable;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The days on which a log has events. */
final class LogDays implements Serializable {
    private static final int LONG_SILENCE = 21;

    /** The day of bit 0. No time is read as earlier than 1900, in any zone. */
    private static final int ORIGIN = (int) LocalDate.of(1899, 1, 1).toEpochDay();

    private final BitSet days = new BitSet();

    void add(int day) {
        days.set(day - ORIGIN);
    }

    void addAll(LogDays other) {
        days.or(other.days);
    }

    int first() {
        return days.nextSetBit(0) + ORIGIN;
    }

    int last() {
        return days.length() - 1 + ORIGIN;
    }

    /**
     * Returns warnings of an isolated last day, of an end date after the last event, and of a long period without
     * events.
     */
    List<String> notices(@Nullable LocalDate asOf) {
        List<String> notices = new ArrayList<>();
        int last = days.length() - 1;
        int before = days.previousSetBit(last - 1);
        if (asOf == null && before >= 0 && last - before > Math.max(30, (before - days.nextSetBit(0)) / 4)) {
            notices.add("the log is taken to end on " + date(last) + ", although it has no event since " + date(before)
                    + " before that; if the date is a mistake, give the true end with option `as-of`");
        } else if (asOf != null && asOf.toEpochDay() > last() + 1L) {
            notices.add("the log has no event after " + date(last)
                    + ", so the days up to option `as-of` count as days without revenue");
        }
        longSilence(before < 0 ? last : before).ifPresent(notices::add);
        return notices;
    }

    /** Looks for a long period without events, up to a day, in a log that otherwise has events on most days. */
    private Optional<String> longSilence(int upTo) {
        int[] active = days.stream().filter(day -> day <= upTo).toArray();
        return IntStream.range(1, active.length)
                .boxed()
                .max(Comparator.comparingInt(i -> active[i] - active[i - 1]))
                .filter(i -> active[i] - active[i - 1] > LONG_SILENCE
                        && 2 * active.length > upTo - active[0] - (active[i] - active[i - 1]))
                .map(i -> "the log has no event between " + date(active[i - 1]) + " and " + date(active[i])
                        + "; a missing file would count as no revenue, and a wrong early date would"
                        + " use up the burn-in");
    }

    private static LocalDate date(int index) {
        return LocalDate.ofEpochDay((long) index + ORIGIN);
    }
}
