package dev.ansatz.cli.streams;

import dev.ansatz.core.toolkit.Dates;
import dev.ansatz.core.toolkit.Messages;
import java.time.Duration;
import java.time.LocalDateTime;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Looks for a gap in a stream's latest times when an alarm begins. Each row is the next step to a monitor, so rows that
 * a logger has lost look like a fault.
 */
final class TimeGaps {
    /** About a window and its warm-up, which is how long a gap can take to raise an alarm. */
    private static final int KEPT = 300;

    /** A gap is longer than this many usual steps, which a long weekend among working days is not. */
    private static final double GAP = 5;

    private final Deque<String> latest = new ArrayDeque<>();
    private boolean alarmed;
    private boolean said;

    /** Takes the time of the next row. */
    void add(String time) {
        latest.add(time);
        if (latest.size() > KEPT) {
            latest.remove();
        }
    }

    /** Takes the latest verdict, and returns a notice for the first alarm that follows a gap. */
    Optional<String> noticeFor(boolean alarm) {
        boolean begins = alarm && !alarmed;
        alarmed = alarm;
        if (!begins || said || latest.size() < 2) {
            return Optional.empty();
        }
        List<String> texts = List.copyOf(latest);
        double[] times = timesOf(texts);
        double[] steps = IntStream.range(1, times.length)
                .mapToDouble(i -> times[i] - times[i - 1])
                .toArray();
        double usual =
                Arrays.stream(steps).sorted().skip(steps.length / 2).findFirst().orElse(0);
        Optional<String> notice = IntStream.range(0, steps.length)
                .filter(i -> usual > 0 && steps[i] > GAP * usual)
                .mapToObj(i -> "the times jump from " + Messages.quote(texts.get(i)) + " to "
                        + Messages.quote(texts.get(i + 1))
                        + ", which may cause this alarm; write a row of NA for each step that is skipped")
                .findFirst();
        said = notice.isPresent();
        return notice;
    }

    /** Returns dates or numbers as numbers, and nothing for other labels. */
    private static double[] timesOf(List<String> texts) {
        List<LocalDateTime> dates = Dates.parse(texts);
        try {
            return dates.isEmpty()
                    ? texts.stream().mapToDouble(Double::parseDouble).toArray()
                    : dates.stream()
                            .mapToDouble(date -> (double)
                                    Duration.between(dates.get(0), date).toMillis())
                            .toArray();
        } catch (NumberFormatException noTimes) {
            return new double[0];
        }
    }
}
