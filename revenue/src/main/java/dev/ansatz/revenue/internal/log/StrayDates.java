package dev.ansatz.revenue.internal.log;

import dev.ansatz.core.DataException;
import dev.ansatz.core.toolkit.Messages;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.List;
import java.util.NavigableMap;
import java.util.stream.IntStream;

/**
 * Detects a few rows that lie far before or after the rest of a busy log. A late one would make every user look older,
 * and an early one would hide where the export begins.
 */
final class StrayDates {
    /** The days next to the log's end that show how busy it is, and how long it may pause. */
    private static final int BUSY_DAYS = 7;

    private static final int PAUSE_DAYS = 56;

    /** Smaller logs are often made by hand, and show no usual volume. */
    private static final int FEWEST_ROWS = 50;

    /** Stray rows are fewer than the usual ones of their period by this factor. */
    private static final int THINNER = 20;

    /** The days with rows, negated for the log's beginning, so that the end in question is always the last. */
    private final int[] days;

    private final List<DayTally> tallies;

    /** The number of rows before each index. */
    private final long[] rowsBefore;

    private StrayDates(NavigableMap<Integer, DayTally> inOrder, int sign) {
        this.days = inOrder.keySet().stream().mapToInt(day -> sign * day).toArray();
        this.tallies = List.copyOf(inOrder.values());
        this.rowsBefore = new long[days.length + 1];
        for (int i = 0; i < days.length; i++) {
            rowsBefore[i + 1] = rowsBefore[i] + tallies.get(i).rows();
        }
    }

    /** Throws a {@link DataException} if a log ends with stray rows. */
    static void requireNoneLate(NavigableMap<Integer, DayTally> days) {
        new StrayDates(days, 1).requireNone(1, "ends", "as-of");
    }

    /** Throws a {@link DataException} if a log begins with stray rows. */
    static void requireNoneEarly(NavigableMap<Integer, DayTally> days) {
        new StrayDates(days.descendingMap(), -1).requireNone(-1, "begins", "from");
    }

    private void requireNone(int sign, String verb, String option) {
        int last = days.length - 1;
        for (int end = 0; end < last; end++) {
            if (areStrayAfter(end)) {
                int trueEnd = lastOrdinaryDay(end);
                if (trueEnd == last) {
                    return;
                }
                LocalDate inner = LocalDate.ofEpochDay((long) sign * days[trueEnd]);
                LocalDate outer = LocalDate.ofEpochDay((long) sign * days[last]);
                throw new DataException("the log " + verb + " on " + inner + " but for "
                        + Messages.count(rowsBefore[last + 1] - rowsBefore[trueEnd + 1], "row")
                        + ", such as that of user "
                        + Messages.quote(tallies.get(last).firstUser()) + " on " + outer
                        + "; correct the dates, or leave such rows out with option `" + option + "=" + inner
                        + "`, or keep them with option `" + option + "=" + outer + "`");
            }
        }
    }

    private boolean areStrayAfter(int end) {
        long body = rowsBefore[end + 1];
        long beyond = rowsBefore[days.length] - body;
        long length = (long) days[days.length - 1] - days[end];
        return body >= FEWEST_ROWS
                && beyond <= Math.max(5, body / 1000)
                && !goesOnQuietly(end)
                && end + 1 >= BUSY_DAYS
                && length > 2L * longestStep(end)
                && THINNER * beyond <= dailyRows(end) * length;
    }

    /** Tells whether many of the days after an index have rows, as when sign-ups end and only purchases go on. */
    private boolean goesOnQuietly(int end) {
        int withRows = days.length - 1 - end;
        return withRows >= BUSY_DAYS && (long) BUSY_DAYS * withRows >= (long) days[days.length - 1] - days[end];
    }

    /** Returns the last day that follows as closely, and is about as busy, as those up to an index. */
    private int lastOrdinaryDay(int end) {
        int step = longestStep(end);
        double usual = dailyRows(end);
        int last = end;
        while (last + 1 < days.length
                && days[last + 1] - days[last] <= step + 1
                && THINNER * tallies.get(last + 1).rows() >= usual) {
            last++;
        }
        return last;
    }

    private double dailyRows(int end) {
        return (double) (rowsBefore[end + 1] - rowsBefore[firstWithin(BUSY_DAYS, end)]) / BUSY_DAYS;
    }

    /** Returns the longest step from one day with rows to the next in the weeks up to an index. */
    private int longestStep(int end) {
        return IntStream.range(firstWithin(PAUSE_DAYS, end), end)
                .map(i -> days[i + 1] - days[i])
                .max()
                .orElse(1);
    }

    private int firstWithin(int length, int end) {
        int found = Arrays.binarySearch(days, days[end] - length + 1);
        return found < 0 ? ~found : found;
    }
}
