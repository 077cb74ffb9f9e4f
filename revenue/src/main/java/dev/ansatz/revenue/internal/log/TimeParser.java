package dev.ansatz.revenue.internal.log;

import dev.ansatz.revenue.LogReader;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.Month;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.temporal.ChronoField;
import java.time.temporal.ValueRange;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Parses timestamps, in the forms that people export, into the local time of one zone, in seconds since 1970.
 * This class splits the text into fields; {@code java.time} validates them and applies the zone.
 */
final class TimeParser {
    /** The value of a text that is not a time. */
    static final long NONE = Long.MIN_VALUE;

    static final int SECONDS_PER_DAY = 86_400;

    private static final ValueRange YEARS = ValueRange.of(1900, 9999);
    private static final String HOURS = "(?<hour>\\d\\d?):(?<minute>\\d\\d)(?::(?<second>\\d\\d)(?:[.,]\\d+)?)?";
    private static final String ZONE = "(?<utc>Z|UTC|GMT)?(?<offset>[-+]\\d\\d(?::?\\d\\d)?)?";
    private static final String CLOCK = "(?:(?:T|,? +|_)" + HOURS + "\\h*(?<half>[AP]M)? ?" + ZONE + ")?";
    private static final Pattern YEAR_FIRST = pattern("(?<year>\\d{4})[-/.](?<a>\\d\\d?)[-/.](?<b>\\d\\d?)");
    private static final Pattern YEAR_LAST = pattern("(?<a>\\d\\d?)[-/.] ?(?<b>\\d\\d?)[-/.] ?(?<year>\\d{4}|\\d\\d?)");
    private static final Pattern NAME_SECOND =
            pattern("(?<b>\\d\\d?)[-. ]+(?<a>[A-Z]{3,9})[-.,' ]+(?<year>\\d{4}|\\d\\d)");
    private static final Pattern NAME_FIRST = pattern("(?<a>[A-Z]{3,9})[. ]+(?<b>\\d\\d?),? '?(?<year>\\d{4}|\\d\\d)");
    private static final List<Pattern> FORMS = List.of(YEAR_FIRST, YEAR_LAST, NAME_SECOND, NAME_FIRST);

    /** A two-digit year below this is of the 21st century, as in POSIX. */
    private static final int PIVOT = 69;

    private final ZoneId zone;
    private final @Nullable ZoneOffset assumed;

    /** A text's time in each order of day, month and year. Any may be {@link #NONE}. */
    record Readings(long dayFirst, long monthFirst, long yearFirst) {
        static final Readings NO_TIME = new Readings(NONE, NONE, NONE);

        boolean isAmbiguous() {
            return dayFirst != monthFirst || dayFirst != yearFirst;
        }

        boolean isTime() {
            return dayFirst != NONE || isAmbiguous();
        }

        long in(LogReader.DateOrder order) {
            return switch (order) {
                case DAY_FIRST -> dayFirst;
                case MONTH_FIRST -> monthFirst;
                case YEAR_FIRST -> yearFirst;
            };
        }
    }

    /** Takes the zone of the days, and the offset of a time that has none, or null if such a time is in that zone. */
    TimeParser(ZoneId zone, @Nullable ZoneOffset assumed) {
        this.zone = zone;
        this.assumed = assumed;
    }

    /** Returns the day of a time, counted from 1970. */
    static int dayOf(long time) {
        return (int) Math.floorDiv(time, SECONDS_PER_DAY);
    }

    Readings parse(String text) {
        long time = digitsOrNone(text);
        for (int form = 0; time == NONE && form < FORMS.size(); form++) {
            Matcher parts = FORMS.get(form).matcher(text);
            if (parts.matches()) {
                return readings(parts);
            }
        }
        return new Readings(time, time, time);
    }

    private Readings readings(Matcher parts) {
        long monthFirst = time(parts, "year", "a", "b");
        boolean shortYear = parts.group("year").length() <= 2;
        if (parts.pattern().equals(YEAR_LAST)) {
            long dayFirst = time(parts, "year", "b", "a");
            long yearFirst = shortYear ? time(parts, "a", "b", "year") : dayFirst == monthFirst ? dayFirst : NONE;
            return new Readings(dayFirst, monthFirst, yearFirst);
        }
        boolean mayBeReversed = shortYear && parts.pattern().equals(NAME_SECOND);
        return new Readings(monthFirst, monthFirst, mayBeReversed ? time(parts, "b", "a", "year") : monthFirst);
    }

    private long digitsOrNone(String text) {
        try {
            return digitsOnly(text);
        } catch (DateTimeException impossible) {
            return NONE;
        }
    }

    /** Reads yyyymmdd or a Unix time. The number of digits tells the unit: seconds from 1973 to 2286 have 9 or 10. */
    private long digitsOnly(String text) {
        int point = text.indexOf('.');
        int digits = point < 0 ? text.length() : point;
        if (digits < 8
                || digits > 19
                || number(text, 0, 8) < 0
                || (digits > 8 && number(text, 8, digits) < 0)
                || (point >= 0 && number(text, point + 1, text.length()) < 0)) {
            return NONE;
        }
        if (digits == 8 || ((digits == 12 || digits == 14) && (text.startsWith("19") || text.startsWith("20")))) {
            return compact(text, digits);
        }
        return digits % 3 == 2 ? NONE : local(Instant.ofEpochSecond(number(text, 0, 9 + digits % 3)));
    }

    /** Reads yyyymmdd, perhaps followed by hhmm or hhmmss. */
    private long compact(String text, int digits) {
        LocalDate date = date(number(text, 0, 4), number(text, 4, 6), number(text, 6, 8));
        int second = digits == 14 ? (int) number(text, 12, 14) : 0;
        return digits == 8
                ? date.toEpochDay() * SECONDS_PER_DAY
                : time(date, (int) number(text, 8, 10), (int) number(text, 10, 12), second, assumed);
    }

    /** Returns the time of a match, given the groups that hold the year, the month and the day of the month. */
    private long time(Matcher parts, String yearGroup, String monthGroup, String dayGroup) {
        int month = month(parts.group(monthGroup));
        int day = Integer.parseInt(parts.group(dayGroup));
        int yearDigits = parts.group(yearGroup).length();
        if (month > 12 || day > 31 || yearDigits == 1) {
            // Most dates are impossible in some order, and an exception for each would be slow.
            return NONE;
        }
        int year = Integer.parseInt(parts.group(yearGroup));
        int century = yearDigits > 2 ? 0 : year < PIVOT ? 2000 : 1900;
        int hour = Integer.parseInt(group(parts, "hour", "0"));
        String half = parts.group("half");
        boolean hasOffset = parts.group("utc") != null || parts.group("offset") != null;
        try {
            LocalDate date = date(century + year, month, day);
            return parts.group("hour") == null
                    ? date.toEpochDay() * SECONDS_PER_DAY
                    : time(
                            date,
                            half == null ? hour : hour % 12 + (half.equalsIgnoreCase("PM") ? 12 : 0),
                            Integer.parseInt(parts.group("minute")),
                            Integer.parseInt(group(parts, "second", "0")),
                            hasOffset ? ZoneOffset.of(group(parts, "offset", "Z")) : assumed);
        } catch (DateTimeException impossible) {
            return NONE;
        }
    }

    /** Returns a time, which is local already if it has no offset. A leap second counts as the one before it. */
    private long time(LocalDate date, int hour, int minute, int second, @Nullable ZoneOffset offset) {
        LocalDateTime time = date.atTime(hour, minute, second == 60 ? 59 : second);
        return offset == null || offset.equals(zone)
                ? time.toEpochSecond(ZoneOffset.UTC)
                : local(time.toInstant(offset));
    }

    private long local(Instant instant) {
        return instant.getEpochSecond() + zone.getRules().getOffset(instant).getTotalSeconds();
    }

    /** Returns the number of a month, given as digits or as the beginning of its English name; 0 for another word. */
    private static int month(String text) {
        return Character.isDigit(text.charAt(0))
                ? Integer.parseInt(text)
                : Stream.of(Month.values())
                        .filter(month -> month.name().startsWith(text.toUpperCase(Locale.ROOT)))
                        .mapToInt(Month::getValue)
                        .findFirst()
                        .orElse(0);
    }

    /** Returns a date, or throws if it does not exist or lies before 1900, where it is a placeholder or a typo. */
    static LocalDate date(long year, long month, long day) {
        return LocalDate.of(YEARS.checkValidIntValue(year, ChronoField.YEAR), (int) month, (int) day);
    }

    /** Returns the number in a part of a text, or −1 unless that part is one to eighteen digits. */
    private static long number(String text, int from, int to) {
        long value = to > from && to - from <= 18 ? 0 : -1;
        for (int at = from; at < to && value >= 0; at++) {
            int digit = text.charAt(at) - '0';
            value = digit >= 0 && digit <= 9 ? 10 * value + digit : -1;
        }
        return value;
    }

    private static String group(Matcher parts, String name, String absent) {
        return Objects.requireNonNullElse(parts.group(name), absent);
    }

    private static Pattern pattern(String date) {
        return Pattern.compile(date + CLOCK, Pattern.CASE_INSENSITIVE);
    }
}
