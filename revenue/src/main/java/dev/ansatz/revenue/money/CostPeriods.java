package dev.ansatz.revenue.money;

import static dev.ansatz.revenue.money.Header.ABSENT;

import dev.ansatz.core.DataException;
import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.core.toolkit.Names;
import dev.ansatz.core.toolkit.read.Records;
import dev.ansatz.revenue.money.CostColumns.Platform;
import dev.ansatz.revenue.money.CostColumns.Role;
import dev.ansatz.revenue.money.DateCells.Cell;
import dev.ansatz.revenue.money.DateCells.Period;
import java.time.LocalDate;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the days that each row of a cost file pays for, from its own date and the period of the report. */
final class CostPeriods {
    /** Of several columns the finest counts. Beside a date, a "day" may be that of the week. */
    private static final List<Role> FINEST_FIRST = List.of(Role.DATE, Role.DAY, Role.WEEK, Role.WEEK_END, Role.MONTH);

    private static final Days UNDATED = new Days(null, null);

    private final DateCells dates = new DateCells();
    private final Optional<Role> unit;
    private final Optional<Cell> titleRange;
    private final boolean hasStart;

    /** The first and the last day of a row, as far as the file shows them. */
    record Days(@Nullable Integer first, @Nullable Integer last) {}

    private record Cells(CostRow row, Optional<Cell> own, Optional<Cell> start, Optional<Cell> end) {}

    private CostPeriods(CostColumns columns, Records records) {
        unit = FINEST_FIRST.stream()
                .filter(role -> columns.find(role) != ABSENT)
                .findFirst();
        titleRange = titleRange(records, columns.platform());
        // In Google's reports, and beside a row's own day, a start and an end are the campaign's schedule.
        hasStart = columns.find(Role.START) != ABSENT
                && columns.platform() != Platform.GOOGLE_ADS
                && (unit.isEmpty() || columns.platform() == Platform.META);
    }

    static List<Days> of(List<CostRow> rows, CostColumns columns, Records records) {
        CostPeriods periods = new CostPeriods(columns, records);
        List<Cells> cells = rows.stream().map(periods::cells).toList();
        boolean daily = periods.unit.equals(Optional.of(Role.DATE)) && periods.isDaily(cells);
        List<Days> days = cells.stream().map(row -> periods.days(row, daily)).toList();
        if (columns.platform() == Platform.UNKNOWN && days.contains(UNDATED)) {
            requireNoOtherDate(rows, columns, records.heading().source());
        }
        return days;
    }

    private Optional<Cell> titleRange(Records records, Platform platform) {
        // A comma in a range that is not quoted splits it into cells.
        List<String> lines =
                records.title().stream().map(cells -> String.join(", ", cells)).toList();
        Stream<String> unreadable = platform == Platform.GOOGLE_ADS
                ? lines.stream().skip(1).filter(line -> line.matches(".*\\d{4}.*"))
                : Stream.empty();
        return Stream.concat(lines.stream().filter(DateCells::isRange), unreadable)
                .findFirst()
                .map(line -> dates.add(line, records.heading().source() + ", above the table"));
    }

    private Cells cells(CostRow row) {
        return new Cells(
                row,
                unit.map(role -> required(row, role)),
                hasStart ? Optional.of(required(row, Role.START)) : Optional.empty(),
                hasStart && !row.text(Role.END).isEmpty() ? Optional.of(required(row, Role.END)) : Optional.empty());
    }

    private Cell required(CostRow row, Role role) {
        if (row.text(role).isEmpty()) {
            throw new DataException(
                    row.where() + " has a cost but no date; fill it in, or remove the row if it is a total");
        }
        return dates.add(row.text(role), row.where());
    }

    /** Tells whether at least half of the steps from a campaign's date to its next are one day. */
    private boolean isDaily(List<Cells> rows) {
        Map<String, TreeSet<Integer>> byCampaign = new HashMap<>();
        for (Cells cells : rows) {
            byCampaign
                    .computeIfAbsent(Names.fold(cells.row().campaign()), name -> new TreeSet<>())
                    .add(dates.resolve(cells.own().orElseThrow()).first());
        }
        long steps =
                byCampaign.values().stream().mapToLong(days -> days.size() - 1).sum();
        long ofOneDay = byCampaign.values().stream()
                .flatMap(days -> days.stream().filter(day -> days.contains(day + 1)))
                .count();
        return steps > 0 && 2 * ofOneDay >= steps;
    }

    private Days days(Cells cells, boolean daily) {
        Days report = reportPeriod(cells);
        if (cells.own().isEmpty()) {
            return report;
        }
        Days own = ownPeriod(cells.own().get(), unit.orElseThrow(), daily);
        if (own.first() == null || own.last() == null || report.first() == null || report.last() == null) {
            return own;
        }
        // A report's first and last week or month are usually cut short.
        int first = Math.max(own.first(), report.first());
        int last = Math.min(own.last(), report.last());
        return first <= last ? new Days(first, last) : own;
    }

    private Days reportPeriod(Cells cells) {
        if (cells.start().isEmpty()) {
            return titleRange
                    .map(dates::resolve)
                    .map(range -> new Days(range.first(), range.last()))
                    .orElse(UNDATED);
        }
        int first = dates.resolve(cells.start().get()).first();
        Integer last = cells.end().map(end -> dates.resolve(end).last()).orElse(null);
        if (last != null && last < first) {
            throw new DataException(cells.row().where() + " ends before it starts; correct its dates");
        }
        return new Days(first, last);
    }

    private Days ownPeriod(Cell cell, Role role, boolean daily) {
        Period written = role == Role.MONTH ? dates.resolveMonth(cell) : dates.resolve(cell);
        int day = written.first();
        if (written.last() > day) {
            return new Days(day, written.last());
        }
        LocalDate date = LocalDate.ofEpochDay(day);
        return switch (role) {
            case WEEK -> new Days(day, day + 6);
            case WEEK_END -> new Days(day - 6, day);
            case MONTH ->
                new Days(day - date.getDayOfMonth() + 1, (int)
                        DateCells.endOfMonth(date).toEpochDay());
            default -> new Days(day, role == Role.DAY || daily ? day : null);
        };
    }

    /** Refuses to add up a campaign's rows as undated if a column with an unknown name seems to date them. */
    private static void requireNoOtherDate(List<CostRow> rows, CostColumns columns, String source) {
        long campaigns =
                rows.stream().map(row -> Names.fold(row.campaign())).distinct().count();
        if (campaigns < rows.size() && !columns.datelike().isEmpty()) {
            throw new DataException(source + " may date its costs in " + Messages.list(columns.datelike())
                    + "; call that column date, day, week or month if it does, and else remove it");
        }
    }
}
