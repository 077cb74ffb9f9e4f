package dev.ansatz.revenue.money;

import dev.ansatz.core.DataException;
import dev.ansatz.core.toolkit.Messages;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.format.ResolverStyle;
import java.time.temporal.ChronoField;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Reads the dates of one file: days, ISO weeks, months, and ranges of them. All cells are added before any is resolved,
 * since any of them may show whether 3/4/2024 has the day or the month first.
 */
final class DateCells {
    private static final Pattern CLOCK = Pattern.compile(
            "(?i)(T|,? )\\d\\d?:\\d\\d(:\\d\\d([.,]\\d+)?)? ?([ap]m)? ?(Z|UTC)?([-+]\\d\\d(:?\\d\\d)?)?$");
    private static final Pattern WEEKDAY = Pattern.compile("(?i)^(mon|tue|wed|thu|fri|sat|sun)[a-z]*,? ");
    private static final Pattern RANGE = Pattern.compile(" (?:-|to|bis) | ?[–—] ?");
    private static final int FIRST_YEAR = 1970;
    private static final int LAST_YEAR = 2199;

    private static final List<Layout> PLAIN = Stream.of(
                    layouts(day -> day, "uuuu-M-d", "uuuu/M/d", "uuuu.M.d", "uuuuMMdd", "d.M.uuuu", "d.M.uu"),
                    layouts(day -> day, "d[.] MMMM[,] uuuu", "d[.] MMM[.][,] uuuu", "d-MMM-uuuu", "d-MMM-uu"),
                    layouts(day -> day, "d MMM uu", "MMMM d[,] uuuu", "MMM[.] d[,] uuuu"),
                    layouts(day -> day.plusDays(6), "YYYY[-]'W'ww"),
                    layouts(DateCells::endOfMonth, "uuuu-M", "uuuu/M", "M/uuuu", "MM.uuuu", "MMMM uuuu"),
                    layouts(DateCells::endOfMonth, "MMM[.] uuuu", "MMM-uuuu", "MMM-uu"))
            .flatMap(List::stream)
            .toList();
    private static final List<Layout> DAY_FIRST = layouts(day -> day, "d/M/uuuu", "d/M/uu", "d-M-uuuu");
    private static final List<Layout> MONTH_FIRST = layouts(day -> day, "M/d/uuuu", "M/d/uu", "M-d-uuuu");

    private final Map<String, Cell> cells = new HashMap<>();
    private @Nullable String showsDayFirst;
    private @Nullable String showsMonthFirst;

    /** The days from one to another, both included, counted from 1970. */
    record Period(int first, int last) {}

    /** A text's period in either order of day and month. At least one exists. */
    record Cell(String quoted, Optional<Period> dayFirst, Optional<Period> monthFirst) {}

    /** A way to write a period, whose last day follows from its first. */
    private record Layout(DateTimeFormatter format, UnaryOperator<LocalDate> end) {
        Optional<Period> parse(String text) {
            try {
                LocalDate first = LocalDate.parse(text, format);
                return first.getYear() < FIRST_YEAR || first.getYear() > LAST_YEAR
                        ? Optional.empty()
                        : Optional.of(new Period(
                                (int) first.toEpochDay(), (int) end.apply(first).toEpochDay()));
            } catch (DateTimeException otherLayout) {
                return Optional.empty();
            }
        }
    }

    /** Tells whether a text is two dates with a dash or "to" between them. */
    static boolean isRange(String text) {
        return RANGE.matcher(spaced(text)).find()
                && (period(text, DAY_FIRST).isPresent()
                        || period(text, MONTH_FIRST).isPresent());
    }

    /** Takes note of a text at a place in the file, and refuses it if it is no date. */
    Cell add(String text, String where) {
        return cells.computeIfAbsent(text, unseen -> parse(text, where + ": " + Messages.quote(text)));
    }

    /** Returns a cell's period, and refuses it if the file does not show the order of day and month. */
    Period resolve(Cell cell) {
        if (showsDayFirst != null && showsMonthFirst != null) {
            throw new DataException(showsDayFirst + " has the day first, but " + showsMonthFirst
                    + " the month; write the dates like 2024-03-31");
        }
        if (showsDayFirst == null && showsMonthFirst == null && !cell.dayFirst().equals(cell.monthFirst())) {
            throw new DataException(
                    cell.quoted() + " could have the day or the month first; write the dates like 2024-03-31");
        }
        return (showsMonthFirst == null ? cell.dayFirst() : cell.monthFirst()).orElseThrow();
    }

    /** Like {@link #resolve}, for a column of months, which a spreadsheet writes as their first days. */
    Period resolveMonth(Cell cell) {
        List<Period> firsts = Stream.concat(cell.dayFirst().stream(), cell.monthFirst().stream())
                .filter(period -> LocalDate.ofEpochDay(period.first()).getDayOfMonth() == 1)
                .toList();
        return firsts.size() == 1 ? firsts.get(0) : resolve(cell);
    }

    private Cell parse(String text, String quoted) {
        Cell cell = new Cell(quoted, period(text, DAY_FIRST), period(text, MONTH_FIRST));
        if (cell.dayFirst().isEmpty() && cell.monthFirst().isEmpty()) {
            throw new DataException(quoted + " is not a date; write it like 2024-03-31");
        }
        if (cell.monthFirst().isEmpty() && showsDayFirst == null) {
            showsDayFirst = quoted;
        }
        if (cell.dayFirst().isEmpty() && showsMonthFirst == null) {
            showsMonthFirst = quoted;
        }
        return cell;
    }

    private static Optional<Period> period(String text, List<Layout> ordered) {
        String[] ends = RANGE.split(spaced(text), 2);
        Optional<Period> start = single(ends[0], ordered);
        return ends.length == 1
                ? start
                : start.flatMap(from -> single(ends[1], ordered).map(to -> new Period(from.first(), to.last())))
                        .filter(range -> range.first() <= range.last());
    }

    /** A time of day is dropped, and with it its zone: the day counts as it is written. */
    private static Optional<Period> single(String text, List<Layout> ordered) {
        String date = WEEKDAY.matcher(CLOCK.matcher(text).replaceFirst("")).replaceFirst("");
        return Stream.concat(PLAIN.stream(), ordered.stream())
                .flatMap(layout -> layout.parse(date).stream())
                .findFirst();
    }

    private static String spaced(String text) {
        return text.replaceAll("\\h+", " ").strip();
    }

    private static List<Layout> layouts(UnaryOperator<LocalDate> end, String... patterns) {
        List<Layout> layouts = new ArrayList<>();
        for (String pattern : patterns) {
            // Germany's weeks are those of ISO 8601. Britain writes September as "Sept".
            for (Locale locale :
                    pattern.contains("MMM") ? List.of(Locale.US, Locale.UK, Locale.GERMANY) : List.of(Locale.GERMANY)) {
                DateTimeFormatterBuilder builder =
                        new DateTimeFormatterBuilder().parseCaseInsensitive().appendPattern(pattern);
                if (!pattern.contains("d")) {
                    builder.parseDefaulting(
                            pattern.contains("w") ? ChronoField.DAY_OF_WEEK : ChronoField.DAY_OF_MONTH, 1);
                }
                layouts.add(new Layout(builder.toFormatter(locale).withResolverStyle(ResolverStyle.STRICT), end));
            }
        }
        return layouts;
    }

    static LocalDate endOfMonth(LocalDate day) {
        return day.withDayOfMonth(day.lengthOfMonth());
    }
}
