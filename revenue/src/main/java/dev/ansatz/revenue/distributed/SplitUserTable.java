package dev.ansatz.revenue.distributed;

import dev.ansatz.core.Run;
import dev.ansatz.core.toolkit.format.ReadOptions;
import dev.ansatz.core.toolkit.read.FileSplit;
import dev.ansatz.core.toolkit.read.Records;
import dev.ansatz.core.toolkit.read.SplitReader;
import dev.ansatz.revenue.LogReader;
import dev.ansatz.revenue.internal.log.LogOptions;
import dev.ansatz.revenue.internal.log.LogParser;
import dev.ansatz.revenue.internal.log.UserTable;
import java.io.Serializable;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** Reads the splits of a log's users table, each where it lies. It is made on the driver, and sent to every worker. */
public final class SplitUserTable implements Serializable {
    private final LogOptions options;
    private final List<String> logColumns;

    /** Takes the columns of the table, and those of the log's first file. */
    public SplitUserTable(LogReader reader, List<String> tableColumns, List<String> logColumns) {
        this.options = optionsOf(reader, tableColumns);
        this.logColumns = List.copyOf(logColumns);
    }

    /** Returns the path of a reader's users table, if it has one. */
    public static Optional<String> pathOf(LogReader reader) {
        return new LogOptions(reader.settings()).find(LogOptions.USER_TABLE);
    }

    /** Returns how to open the table's files. */
    public static ReadOptions format(LogReader reader) {
        return UserTable.format(new LogOptions(reader.settings()));
    }

    /** Returns the columns of a split, be it of a table or of a log. */
    public static List<String> columnsOf(FileSplit split) {
        try (SplitReader reader = split.reader()) {
            return List.copyOf(reader.records().heading().names());
        }
    }

    /** Returns a reader's options, with what the columns of its table settle. There are none without a table. */
    static LogOptions optionsOf(LogReader reader, List<String> tableColumns) {
        LogOptions given = new LogOptions(reader.settings());
        return tableColumns.isEmpty() ? given : UserTable.settle(given, tableColumns);
    }

    /** Resolves the columns in the table's first split, and returns what was assumed about them and the log's. */
    public List<String> noticesOfColumns(FileSplit first) {
        LogParser parser = begin(Run.defaults());
        try (SplitReader reader = first.reader()) {
            parser.addUsers(reader.records(), 0);
        }
        return parser.notices();
    }

    /** Returns what reads a split's rows in chunks of at most so many, until there are no more. */
    public Supplier<Optional<LogChunk>> chunks(SplitReader split, int rowsPerChunk, Run run) {
        Records records = split.records();
        return () -> {
            if (records.isAtEnd()) {
                return Optional.empty();
            }
            LogParser parser = begin(run);
            parser.addUsers(records, rowsPerChunk);
            return Optional.of(new LogChunk(parser.part()));
        };
    }

    private LogParser begin(Run run) {
        LogParser parser = new LogParser(options, run);
        parser.add(Records.of("the log", logColumns, Collections.emptyIterator(), options.get(LogOptions.FORMAT)));
        return parser;
    }
}
