package dev.ansatz.core.internal.read.sheet;

import java.time.Duration;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.jspecify.annotations.Nullable;

/**
 * The styles of a workbook that show a number as a date, a time of day or a duration, and the ISO spelling of those.
 */
final class DateStyles {
    /** The numbers of the built-in formats for dates and times: the western, the East Asian and the Thai ones. */
    private static final Pattern BUILT_IN_DATE =
            Pattern.compile("1[4-9]|2[0-2]|4[57]|2[7-9]|3[0-6]|5[0-8]|7[1-8]|8[01]");

    private static final Set<String> BUILT_IN_DURATIONS = Set.of("46", "79");
    private static final Pattern LITERAL = Pattern.compile("\"[^\"]*\"|\\[[^]]*]|[\\\\_*].");
    private static final Pattern DATE = Pattern.compile("(?i)[^0#]*[ymdhs].*");
    private static final Pattern DURATION = Pattern.compile("(?i)\\[(h+|m+|s+)]");
    private static final Pattern ISO_DATE_AND_TIME =
            Pattern.compile("(\\d{4}-\\d\\d-\\d\\d)T(([01]\\d|2[0-3])(:[0-5]\\d){2}(\\.\\d{1,9})?)Z?");
    private static final long MILLIS_PER_DAY = 86_400_000;
    /** The count of days at which the year 10000 begins. */
    private static final int END_OF_DATES = 2_958_466;
    /** Excel has a 29 February 1900, which is this day. */
    private static final int FALSE_LEAP_DAY = 60;

    private final boolean countsFrom1904;
    private final Set<String> dates = new HashSet<>();
    private final Set<String> durations = new HashSet<>();

    DateStyles(boolean countsFrom1904) {
        this.countsFrom1904 = countsFrom1904;
    }

    /** Reads the workbook's styles. Without them, every number is a number. */
    void read(XMLStreamReader xml) throws XMLStreamException {
        Map<String, String> codes = new HashMap<>();
        int style = -1;
        for (String element = Parts.nextElement(xml);
                !Set.of("", "cellStyles", "dxfs").contains(element);
                element = Parts.nextElement(xml)) {
            if (element.equals("numFmt")) {
                codes.put(Parts.attribute(xml, "numFmtId"), Parts.attribute(xml, "formatCode"));
            } else if (element.equals("cellXfs")) {
                style = 0;
            } else if (element.equals("xf") && style >= 0) {
                String format = Parts.attribute(xml, "numFmtId");
                classify(Integer.toString(style++), format, codes.get(format));
            }
        }
    }

    private void classify(String style, String format, @Nullable String code) {
        if (code == null
                ? BUILT_IN_DURATIONS.contains(format)
                : DURATION.matcher(code).find()) {
            durations.add(style);
        } else if (code == null
                ? BUILT_IN_DATE.matcher(format).matches()
                : DATE.matcher(LITERAL.matcher(code).replaceAll("")).matches()) {
            dates.add(style);
        }
    }

    /** Returns a count of days as the date, time or duration that its style shows, if it shows one. */
    Optional<String> spell(double days, String styleOrEmpty) {
        String style = styleOrEmpty.isEmpty() ? "0" : styleOrEmpty;
        if (!(dates.contains(style) || durations.contains(style)) || Math.abs(days) >= END_OF_DATES) {
            return Optional.empty();
        }
        long millis = Math.round(days * MILLIS_PER_DAY);
        if (durations.contains(style) || (days >= 0 && days < 1)) {
            Duration time = Duration.ofMillis(Math.abs(millis));
            String text = String.format(
                    Locale.ROOT,
                    "%02d:%02d:%02d.%03d",
                    time.toHours(),
                    time.toMinutesPart(),
                    time.toSecondsPart(),
                    time.toMillisPart());
            return Optional.of((millis < 0 ? "-" : "") + text.replace(".000", ""));
        }
        LocalDate dayZero = countsFrom1904
                ? LocalDate.of(1904, 1, 1)
                : LocalDate.of(1899, 12, days > 0 && days < FALSE_LEAP_DAY ? 31 : 30);
        return Optional.of(spell(dayZero.atStartOfDay().plus(Duration.ofMillis(millis))));
    }

    /** Returns a date that is stored in ISO 8601 as it would be spelt had it been a count of days. */
    static String respell(String stored) {
        Matcher parts = ISO_DATE_AND_TIME.matcher(stored);
        return parts.matches()
                ? spell(LocalDate.parse(parts.group(1)).atTime(LocalTime.parse(parts.group(2))))
                : stored;
    }

    private static String spell(LocalDateTime moment) {
        LocalTime time = moment.toLocalTime();
        return moment.toLocalDate() + (time.equals(LocalTime.MIDNIGHT) ? "" : " " + time);
    }
}
