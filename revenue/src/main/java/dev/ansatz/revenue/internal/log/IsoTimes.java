package dev.ansatz.revenue.internal.log;

import static dev.ansatz.revenue.internal.log.TimeParser.NONE;
import static dev.ansatz.revenue.internal.log.TimeParser.SECONDS_PER_DAY;

import java.time.DateTimeException;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.zone.ZoneRules;
import org.jspecify.annotations.Nullable;

/**
 * Reads the form of most large logs without making a string: an ISO date, perhaps with a time to the second or finer,
 * and then perhaps Z, UTC or an offset such as +02:00. {@link TimeParser} reads these too, and all other forms.
 */
final class IsoTimes {
    /** The length of the longest such text: one with nanoseconds and an offset. */
    static final int LONGEST = 35;

    private static final int DATE_END = 10;
    private static final int CLOCK_END = 19;

    /** Stands for two characters that are not both digits. It is too large for any field. */
    private static final int NO_NUMBER = 10_000;

    private final ZoneRules rules;
    private final @Nullable ZoneOffset fixed;
    private final @Nullable ZoneOffset assumed;

    /** The last date, as yyyymmdd, and its midnight. Most rows have the date of the row before. */
    private int lastDate = -1;

    private long lastMidnight = NONE;

    /** Takes the zone of the days, and the offset of a time that has none, or null if such a time is in that zone. */
    IsoTimes(ZoneId zone, @Nullable ZoneOffset assumed) {
        this.rules = zone.getRules();
        this.fixed = zone.normalized() instanceof ZoneOffset offset ? offset : null;
        this.assumed = assumed;
    }

    /** Returns the local time in seconds since 1970, or {@link TimeParser#NONE} for a text of another form. */
    long parse(char[] text, int length) {
        long midnight = length == DATE_END || length >= CLOCK_END ? midnight(text) : NONE;
        if (midnight == NONE || length == DATE_END) {
            return midnight;
        }
        int hour = twoDigits(text, 11);
        int minute = twoDigits(text, 14);
        int second = twoDigits(text, 17);
        boolean isClock = (text[DATE_END] == 'T' || text[DATE_END] == ' ') && text[13] == ':' && text[16] == ':';
        return isClock && hour < 24 && minute < 60 && second < 60
                ? inZone(midnight + 3600L * hour + 60L * minute + second, text, afterFraction(text, length), length)
                : NONE;
    }

    private long midnight(char[] text) {
        int year = 100 * twoDigits(text, 0) + twoDigits(text, 2);
        int month = twoDigits(text, 5);
        int day = twoDigits(text, 8);
        if (text[4] != '-' || text[7] != '-' || year >= NO_NUMBER || month > 12 || day > 31) {
            return NONE;
        }
        int date = 10_000 * year + 100 * month + day;
        if (date != lastDate) {
            try {
                lastMidnight = TimeParser.date(year, month, day).toEpochDay() * SECONDS_PER_DAY;
            } catch (DateTimeException impossible) {
                return NONE;
            }
            lastDate = date;
        }
        return lastMidnight;
    }

    private static int afterFraction(char[] text, int length) {
        if (length == CLOCK_END || text[CLOCK_END] != '.') {
            return CLOCK_END;
        }
        int end = CLOCK_END + 1;
        while (end < length && text[end] >= '0' && text[end] <= '9') {
            end++;
        }
        return end > CLOCK_END + 1 ? end : CLOCK_END;
    }

    /** Converts a time as it is written, given the place of the text's offset. */
    private long inZone(long written, char[] text, int from, int to) {
        if (from == to) {
            return assumed == null ? written : local(written - assumed.getTotalSeconds());
        }
        if (to - from == 1 ? text[from] == 'Z' : to - from == 4 && " UTC".equals(new String(text, from, 4))) {
            return local(written);
        }
        if (to - from != 6 || (text[from] != '+' && text[from] != '-') || text[from + 3] != ':') {
            return NONE;
        }
        int hours = twoDigits(text, from + 1);
        int minutes = twoDigits(text, from + 4);
        long offset = 3600L * hours + 60L * minutes;
        return hours < 18 && minutes < 60 ? local(text[from] == '+' ? written - offset : written + offset) : NONE;
    }

    private long local(long instant) {
        return instant + (fixed != null ? fixed : rules.getOffset(Instant.ofEpochSecond(instant))).getTotalSeconds();
    }

    private static int twoDigits(char[] text, int at) {
        int tens = text[at] - '0';
        int ones = text[at + 1] - '0';
        return (tens | ones | (9 - tens) | (9 - ones)) < 0 ? NO_NUMBER : 10 * tens + ones;
    }
}
