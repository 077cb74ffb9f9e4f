package dev.ansatz.revenue.internal.log;

import dev.ansatz.core.DataException;
import dev.ansatz.core.Run;
import dev.ansatz.core.toolkit.Names;
import dev.ansatz.core.toolkit.format.ReadOptions;
import dev.ansatz.core.toolkit.read.Records;
import dev.ansatz.revenue.LogReader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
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
    private List<String> firstColumns = List.of();

    /** Starts with no rows. */
    public LogParser(LogOptions options, Run run) {
        if (options.find(LogOptions.MODEL_USER_TABLE).orElse(false)
                && options.find(LogOptions.USER_TABLE).isEmpty()) {
            throw new DataException(LogOptions.TABLE_NEEDED);
        }
        this.given = options;
        this.run = run;
    }

    /** Reads a whole log, whose files an action hands to a parser, and any users table. */
    public static UserProfiles read(LogOptions options, Run run, Consumer<LogParser> addLog) {
        List<LogParser> begun = new ArrayList<>();
        Consumer<LogOptions> begin = settled -> {
            begun.add(new LogParser(settled, run));
            addLog.accept(begun.get(0));
        };
        // The table's header settles how the log is read, and the log's how the table's rows are. A pipe opens only
        // once.
        options.find(LogOptions.USER_TABLE)
                .ifPresentOrElse(
                        table -> Records.read(List.of(Path.of(table)), UserTable.format(options), users -> {
                            if (begun.isEmpty()) {
                                begin.accept(UserTable.settle(
                                        options, users.heading().names()));
                            }
                            begun.get(0).addUsers(users, Long.MAX_VALUE);
                        }),
                        () -> begin.accept(options));
        return begun.get(0).part().finish(begun.get(0).notices());
    }

    /** Returns how to open a file: a row that holds the named columns is its header. */
    public ReadOptions format() {
        return given.get(LogOptions.FORMAT)
                .with(
                        ReadOptions.EXPECTED_NAMES,
                        Stream.concat(
                                        given.get(LogOptions.COLUMNS).values().stream(),
                                        given.get(LogOptions.WHERE).stream().map(RowFilter::columnOf))
                                .filter(name -> !name.matches("\\d*")
                                        && (name.equals(given.column(LogReader.Field.USER))
                                                || !UserTable.has(given, name)))
                                .distinct()
                                .toList());
    }

    /** Adds the rows of a file. The first file determines which columns there are. */
    public void add(Records records) {
        add(records, Long.MAX_VALUE);
    }

    /** Adds the next rows, at most so many. */
    public void add(Records records, long maxRows) {
        add(records, maxRows, (row, channels) -> part().dates.add(row));
    }

    /** Parses the next rows, at most so many, and passes each on with the numbering of its type of event. */
    void add(Records records, long maxRows, BiConsumer<RowParser.ParsedRow, Channels> taker) {
        LogColumns columns = new LogColumns(given, records.heading());
        if (part == null) {
            part = new PartialLog(columns.resolved());
            firstColumns = records.heading().names();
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
        part.columns.add(records.heading().names(), usedColumns);
        addRows(records, maxRows, () -> rows.parse(taker));
    }

    /** Adds the next rows of a users table, at most so many. The log's first file must have been added. */
    public void addUsers(Records records, long maxRows) {
        UserRowParser rows = new UserRowParser(records, firstColumns, part());
        notices.add(rows.notice());
        addRows(records, maxRows, rows::add);
    }

    private void addRows(Records records, long maxRows, Runnable addRow) {
        for (long row = 0; row < maxRows && records.next(); row++) {
            if (row % ROWS_BETWEEN_REPORTS == 0) {
                run.report("reading", Math.round(1000 * records.shareRead()), 1000);
            }
            addRow.run();
        }
        notices.addAll(records.heading().notices());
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
