package dev.ansatz.core.toolkit;

import java.time.DateTimeException;
import java.time.Duration;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.format.ResolverStyle;
import java.time.temporal.ChronoField;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalQueries;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Reads a whole column of dates, all in one of the usual orders and perhaps with a time of day. */
public final class Dates {
    private static final String TIME = "['T'][,][ ]H:mm[:ss]";
    private static final int LAST_YEAR_OF_TWO_DIGITS = 2068;
    private static final Pattern TWELVE_HOURS = Pattern.compile("(?i).* [ap]m");
    private static final List<String> LAYOUTS = List.of(
            "uuuu-M[-d]",
            "uuuu/M[/d]",
            "uuuu.M.d",
            "uuuuMMdd",
            "d.M.uuuu",
            "d/M/uuuu",
            "M/d/uuuu",
            "d-M-uuuu",
            "M-d-uuuu",
            "d.M.uu",
            "d/M/uu",
            "M/d/uu",
            "d-MMM-uuuu",
            "d-MMM-uu",
            "d MMM uuuu",
            "MMM d[,] uuuu",
            "MMM uuuu");

    private Dates() {}

    /**
     * Returns the times of some texts, or none unless all have one layout. If both day-first and month-first fit, it
     * takes the reading whose longest step is shorter, since the wrong one jumps by months. A year of two digits is one
     * of 1969 to 2068.
     */
    public static List<LocalDateTime> parse(List<String> texts) {
        return LAYOUTS.stream()
                .map(layout -> parse(texts, layout))
                .filter(times -> !times.isEmpty())
                .min(Comparator.comparing(Dates::longestStep))
                .orElse(List.of());
    }

    private static List<LocalDateTime> parse(List<String> texts, String layout) {
        boolean twelveHours =
                !texts.isEmpty() && TWELVE_HOURS.matcher(texts.get(0)).matches();
        DateTimeFormatter format = new DateTimeFormatterBuilder()
                .parseCaseInsensitive()
                .appendPattern(layout)
                .optionalStart()
                .appendPattern(twelveHours ? TIME.replace('H', 'h') : TIME)
                .appendFraction(ChronoField.NANO_OF_SECOND, 0, 9, true)
                .appendPattern("[ a][XXX][XX][X]")
                .optionalEnd()
                .parseDefaulting(ChronoField.DAY_OF_MONTH, 1)
                .toFormatter(Locale.ENGLISH)
                .withResolverStyle(ResolverStyle.STRICT);
        try {
            boolean twoDigits = !layout.contains("uuuu");
            return texts.stream()
                    .map(format::parse)
                    .map(Dates::timeOf)
                    .map(time -> twoDigits && time.getYear() > LAST_YEAR_OF_TWO_DIGITS ? time.minusYears(100) : time)
                    .toList();
        } catch (DateTimeException otherLayout) {
            return List.of();
        }
    }

    /** Returns a time with an offset in UTC, so that a change to summer time is no step back or forth. */
    private static LocalDateTime timeOf(TemporalAccessor parsed) {
        LocalTime time = Objects.requireNonNullElse(parsed.query(TemporalQueries.localTime()), LocalTime.MIDNIGHT);
        ZoneOffset offset = Objects.requireNonNullElse(parsed.query(TemporalQueries.offset()), ZoneOffset.UTC);
        return LocalDate.from(parsed).atTime(time).minusSeconds(offset.getTotalSeconds());
    }

    private static Duration longestStep(List<LocalDateTime> times) {
        return IntStream.range(1, times.size())
                .mapToObj(i -> Duration.between(times.get(i - 1), times.get(i)).abs())
                .max(Comparator.naturalOrder())
                .orElse(Duration.ZERO);
    }
}
