package dev.ansatz.revenue.distributed;

import dev.ansatz.core.Run;
import dev.ansatz.core.toolkit.format.ReadOptions;
import dev.ansatz.core.toolkit.read.FileSplit;
import dev.ansatz.core.toolkit.read.Records;
import dev.ansatz.core.toolkit.read.SplitReader;
import dev.ansatz.revenue.LogReader;
import dev.ansatz.revenue.internal.log.LogOptions;
import dev.ansatz.revenue.internal.log.LogParser;
import java.io.Serializable;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** Reads the splits of a log's files, each where it lies. It is made on the driver, and sent to every worker. */
public final class SplitLog implements Serializable {
    private final LogOptions options;

    /** Takes the columns, windows and format of a reader, and the columns of its users table, if any. */
    public SplitLog(LogReader reader, List<String> tableColumns) {
        this.options = SplitUserTable.optionsOf(reader, tableColumns);
    }

    /** Returns how to open the files. */
    public ReadOptions format() {
        return new LogParser(options, Run.defaults()).format();
    }

    /** Resolves the columns in the log's first split, and returns what was assumed about them. */
    public List<String> noticesOfColumns(FileSplit first) {
        return begin(first, Run.defaults()).notices();
    }

    /**
     * Returns what sums a split's rows by user, in chunks of at most so many rows, until there are no more. As on one
     * machine, the split's file must have the columns of the first.
     */
    public Supplier<Optional<LogChunk>> chunks(FileSplit first, SplitReader split, int rowsPerChunk, Run run) {
        Records records = split.records();
        return () -> {
            if (records.isAtEnd()) {
                return Optional.empty();
            }
            LogParser parser = begin(first, run);
            parser.add(records, rowsPerChunk);
            return Optional.of(new LogChunk(parser.part()));
        };
    }

    private LogParser begin(FileSplit first, Run run) {
        LogParser parser = new LogParser(options, run);
        try (SplitReader reader = first.reader()) {
            parser.add(reader.records(), 0);
        }
        return parser;
    }
}
