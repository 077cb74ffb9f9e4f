package dev.ansatz.revenue.internal.log;

import dev.ansatz.core.DataException;
import dev.ansatz.core.Run;
import dev.ansatz.core.toolkit.Names;
import dev.ansatz.core.toolkit.format.ReadOptions;
import dev.ansatz.core.toolkit.read.Records;
import dev.ansatz.revenue.LogReader;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Parses the rows of a log in one pass, file by file, and adds them to a {@link PartialLog}. */
public final class LogParser {
    private static final int ROWS_BETWEEN_REPORTS = 1 << 16;

    private final Run run;

    private final Set<String> notices = new LinkedHashSet<>();
    private final LogOptions given;

    private @Nullable PartialLog part;
    private Set<Integer> usedColumns = Set.of();

    /** Starts with no rows. */
    public LogParser(LogOptions options, Run run) {
        this.given = options;
        this.run = run;
    }

    /** Returns how to open a file: a row that holds the named columns is its header. */
    public ReadOptions format() {
        return given.get(LogOptions.FORMAT)
                .with(
                        ReadOptions.EXPECTED_NAMES,
                        Stream.concat(
                                        given.get(LogOptions.COLUMNS).values().stream(),
                                        given.get(LogOptions.WHERE).stream().map(RowFilter::columnOf))
                                .filter(name -> !name.matches("\\d*"))
                                .distinct()
                                .toList());
    }

    /** Adds the rows of a file. The first file determines which columns there are. */
    public void add(Records records) {
        add(records, Long.MAX_VALUE);
    }

    /** Adds the next rows, at most so many. */
    public void add(Records records, long maxRows) {
        LogColumns columns = new LogColumns(given, records.heading());
        if (part == null) {
            part = new PartialLog(columns.resolved());
        }
        if (!foldedColumns(columns.resolved()).equals(foldedColumns(part.options()))) {
            throw new DataException(records.heading().source()
                    + " has other columns than the first file; give all the same, or leave one out"
                    + ", as with option `campaign=''`");
        }
        notices.addAll(columns.notices());
        part.checks.beginFile(records.heading().source());
        RowParser rows = new RowParser(records, columns, part);
        usedColumns = columns.used();
        for (long row = 0; row < maxRows && records.next(); row++) {
            if (row % ROWS_BETWEEN_REPORTS == 0) {
                run.report("reading", Math.round(1000 * records.shareRead()), 1000);
            }
            rows.add();
        }
        notices.addAll(records.heading().notices());
    }

    /** Returns the profiles of all rows that were added. */
    public UserProfiles finish() {
        return part().finish(notices());
    }

    /** Returns the sums of the rows so far. */
    public PartialLog part() {
        if (part == null) {
            throw new DataException("name at least one file of the log");
        }
        return part;
    }

    /** Returns what has been noticed about the columns. */
    public List<String> notices() {
        return List.copyOf(notices);
    }

    /** Returns the indices of the columns that are read in the last file. */
    public Set<Integer> usedColumns() {
        return usedColumns;
    }

    private static List<String> foldedColumns(LogOptions options) {
        return Stream.of(LogReader.Field.values())
                .map(options::column)
                .map(Names::fold)
                .toList();
    }
}
