package dev.ansatz.cli.streams;

import dev.ansatz.core.toolkit.Dates;
import java.time.Duration;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * The horizontal axis of a plot over time.
 *
 * @param label what it shows
 * @param places each row's place on it
 */
public record TimeAxis(String label, double[] places) {
    private static final double MILLISECONDS_A_DAY = 86_400_000;
    private static final double DAYS_A_YEAR = 365.2425;
    private static final Pattern NUMBER = Pattern.compile("-?\\d+(\\.\\d+)?");

    /**
     * Returns a column's dates in years, days or hours, as suits their span; or its numbers; or nothing if it holds
     * neither.
     */
    public static Optional<TimeAxis> of(String name, List<String> times) {
        List<LocalDateTime> dates = Dates.parse(times);
        if (!dates.isEmpty()) {
            LocalDate first = Collections.min(dates).toLocalDate();
            double[] days = dates.stream()
                    .mapToDouble(
                            date -> Duration.between(first.atStartOfDay(), date).toMillis() / MILLISECONDS_A_DAY)
                    .toArray();
            if (Arrays.stream(days).allMatch(day -> day < 3)) {
                return Optional.of(new TimeAxis(
                        name + ", in hours from " + first,
                        Arrays.stream(days).map(day -> 24 * day).toArray()));
            }
            return Optional.of(
                    Collections.max(dates).getYear() - first.getYear() < 2
                            ? new TimeAxis(name + ", in days from " + first, days)
                            : new TimeAxis(
                                    name,
                                    Arrays.stream(days)
                                            .map(day ->
                                                    first.getYear() + (first.getDayOfYear() - 1 + day) / DAYS_A_YEAR)
                                            .toArray()));
        }
        return !times.isEmpty() && times.stream().allMatch(NUMBER.asMatchPredicate())
                ? Optional.of(new TimeAxis(
                        name, times.stream().mapToDouble(Double::parseDouble).toArray()))
                : Optional.empty();
    }
}
