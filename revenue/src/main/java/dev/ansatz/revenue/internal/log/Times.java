package dev.ansatz.revenue.internal.log;

import dev.ansatz.core.toolkit.Messages;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.Month;
import java.time.Year;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Turns times, as people export them, into days from 1970 in one zone. A time without an offset is in that zone. */
public final class Times {
    /** What a text that is no time gives. */
    static final int NONE = Integer.MIN_VALUE;

    private static final int SECONDS_PER_DAY = 86_400;
    private static final String HOURS = "(?<hour>\\d\\d?):(?<minute>\\d\\d)(?::(?<second>\\d\\d)(?:[.,]\\d+)?)?";
    private static final String ZONE = "(?<utc>Z|UTC|GMT)?(?<offset>[-+]\\d\\d(?::?\\d\\d)?)?";
    private static final String CLOCK = "(?:(?:T|,? +|_)" + HOURS + "\\h*(?<half>[AP]M)? ?" + ZONE + ")?";
    private static final Pattern YEAR_FIRST = pattern("(?<year>\\d{4})[-/.](?<a>\\d\\d?)[-/.](?<b>\\d\\d?)");
    private static final Pattern YEAR_LAST =
            pattern("(?<a>\\d\\d?)(?:[/.]|-(?=\\d\\d?-\\d{4})) ?(?<b>\\d\\d?)[-/.] ?(?<year>\\d{4}|\\d\\d)");
    private static final Pattern NAME_SECOND =
            pattern("(?<b>\\d\\d?)[-. ]+(?<a>[A-Z]{3,9})[-.,' ]+(?<year>\\d{4}|\\d\\d)");
    private static final Pattern NAME_FIRST = pattern("(?<a>[A-Z]{3,9})[. ]+(?<b>\\d\\d?),? (?<year>\\d{4})");
    /** A two-digit year below this is of the 21st century, as in POSIX. */
    private static final int PIVOT = 69;

    private final ZoneId zone;
    private int dayFirst;
    private int monthFirst;

    Times(ZoneId zone) {
        this.zone = zone;
    }

    /** Returns the zone of a name, with a message for the user if there is none. */
    public static ZoneId zone(String name) {
        try {
            return ZoneId.of(name);
        } catch (DateTimeException unknown) {
            throw new IllegalArgumentException(
                    Messages.quote(name) + " is no time zone; write it like Europe/Berlin, UTC or +02:00", unknown);
        }
    }

    /** Returns the day of the last text if a date such as 3/4/2020 has its day first, or {@link #NONE}. */
    int dayFirst() {
        return dayFirst;
    }

    /** The same for the month first. The two differ only for such dates. */
    int monthFirst() {
        return monthFirst;
    }

    void parse(String text) {
        dayFirst = text.length() >= 10 && text.charAt(4) == '-' ? plainIso(text) : digitsOnly(text);
        monthFirst = dayFirst;
        if (dayFirst != NONE) {
            return;
        }
        for (Pattern form : List.of(YEAR_FIRST, YEAR_LAST, NAME_SECOND, NAME_FIRST)) {
            Matcher parts = form.matcher(text);
            if (parts.matches()) {
                monthFirst = day(parts, "a", "b");
                dayFirst = form.equals(YEAR_LAST) ? day(parts, "b", "a") : monthFirst;
                return;
            }
        }
    }

    /** The forms of most large logs, without a regular expression: a date, perhaps with a clock, perhaps with Z. */
    private int plainIso(String text) {
        int day = text.charAt(7) == '-' ? date(number(text, 0, 4), number(text, 5, 7), number(text, 8, 10)) : NONE;
        if (day == NONE || text.length() == 10) {
            return day;
        }
        boolean utc = text.endsWith("Z");
        int end = text.length() - (utc ? 1 : 0);
        boolean clock = end >= 19
                && (text.charAt(10) == 'T' || text.charAt(10) == ' ')
                && text.charAt(13) == ':'
                && text.charAt(16) == ':'
                && (end == 19 || (text.charAt(19) == '.' && number(text, 20, end) >= 0));
        int second = clock ? secondOfDay(number(text, 11, 13), number(text, 14, 16), number(text, 17, 19)) : NONE;
        if (second == NONE) {
            return NONE;
        }
        return utc ? dayOfInstant((long) day * SECONDS_PER_DAY + second) : day;
    }

    /** The count of digits tells the unit: seconds from 1973 to 2286 have nine or ten. */
    private int digitsOnly(String text) {
        int point = text.indexOf('.');
        int digits = point < 0 ? text.length() : point;
        if (digits < 8
                || digits > 19
                || number(text, 0, 8) < 0
                || (digits > 8 && number(text, 8, digits) < 0)
                || (point >= 0 && number(text, point + 1, text.length()) < 0)) {
            return NONE;
        }
        boolean calendar =
                digits == 8 || ((digits == 12 || digits == 14) && (text.startsWith("19") || text.startsWith("20")));
        if (calendar) {
            return date(number(text, 0, 4), number(text, 4, 6), number(text, 6, 8));
        }
        return digits % 3 == 2 ? NONE : dayOfInstant(number(text, 0, 9 + digits % 3));
    }

    private int day(Matcher parts, String month, String dayOfMonth) {
        int year = Integer.parseInt(parts.group("year"));
        int fullYear = parts.group("year").length() > 2 ? year : year + (year < PIVOT ? 2000 : 1900);
        int day = date(fullYear, month(parts.group(month)), Integer.parseInt(parts.group(dayOfMonth)));
        if (day == NONE || parts.group("hour") == null) {
            return day;
        }
        int hour = Integer.parseInt(parts.group("hour"));
        String half = parts.group("half");
        int second = secondOfDay(
                half == null ? hour : hour % 12 + (half.equalsIgnoreCase("PM") ? 12 : 0),
                Integer.parseInt(parts.group("minute")),
                Integer.parseInt(Objects.toString(parts.group("second"), "0")));
        if (second == NONE || (parts.group("utc") == null && parts.group("offset") == null)) {
            return second == NONE ? NONE : day;
        }
        try {
            return dayOfInstant((long) day * SECONDS_PER_DAY
                    + second
                    - ZoneOffset.of(Objects.toString(parts.group("offset"), "Z"))
                            .getTotalSeconds());
        } catch (DateTimeException noOffset) {
            return NONE;
        }
    }

    private int dayOfInstant(long epochSecond) {
        return (int) Math.floorDiv(
                epochSecond
                        + zone.getRules()
                                .getOffset(Instant.ofEpochSecond(epochSecond))
                                .getTotalSeconds(),
                SECONDS_PER_DAY);
    }

    private static int month(String text) {
        return Character.isDigit(text.charAt(0))
                ? Integer.parseInt(text)
                : Stream.of(Month.values())
                        .filter(month -> month.name().startsWith(text.toUpperCase(Locale.ROOT)))
                        .mapToInt(Month::getValue)
                        .findFirst()
                        .orElse(0);
    }

    /** Years before 1900 are placeholders or slips. */
    private static int date(long year, long month, long day) {
        boolean valid = year >= 1900
                && month >= 1
                && month <= 12
                && day >= 1
                && day <= Month.of((int) month).length(Year.isLeap(year));
        return valid ? (int) LocalDate.of((int) year, (int) month, (int) day).toEpochDay() : NONE;
    }

    private static int secondOfDay(long hour, long minute, long second) {
        boolean valid = hour >= 0 && hour < 24 && minute >= 0 && minute < 60 && second >= 0 && second <= 60;
        return valid ? (int) (3600 * hour + 60 * minute + second) : NONE;
    }

    /** Returns −1 unless the stretch is one to eighteen digits. */
    private static long number(String text, int from, int to) {
        long value = to > from && to - from <= 18 ? 0 : -1;
        for (int at = from; at < to && value >= 0; at++) {
            int digit = text.charAt(at) - '0';
            value = digit >= 0 && digit <= 9 ? 10 * value + digit : -1;
        }
        return value;
    }

    private static Pattern pattern(String date) {
        return Pattern.compile(date + CLOCK, Pattern.CASE_INSENSITIVE);
    }
}
