package dev.ansatz.revenue.distributed;

import dev.ansatz.core.DataException;
import dev.ansatz.core.Run;
import dev.ansatz.core.toolkit.Names;
import dev.ansatz.core.toolkit.format.ReadOptions;
import dev.ansatz.core.toolkit.read.Records;
import dev.ansatz.revenue.LogReader;
import dev.ansatz.revenue.internal.log.LogOptions;
import dev.ansatz.revenue.internal.log.LogParser;
import java.io.Serializable;
import java.time.ZoneId;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Reads the partitions of one log, each where it lies. It is made on the driver, and sent to every worker. */
public final class DistributedLog implements Serializable {
    private final LogOptions options;
    private final Set<Integer> used;
    private final List<String> columns;
    private final List<String> notices;

    /**
     * Resolves a reader's fields among the columns of the log and of any users table, or throws a {@link DataException}
     * if one is missing.
     */
    public DistributedLog(LogReader reader, List<String> columns, List<String> tableColumns) {
        LogOptions given = SplitUserTable.optionsOf(reader, tableColumns);
        LogParser parser = new LogParser(given, Run.defaults());
        parser.add(Records.of("the log", columns, Collections.emptyIterator(), given.get(LogOptions.FORMAT)));
        this.options = parser.part().options();
        this.used = parser.usedColumns();
        this.columns = List.copyOf(columns);
        this.notices = parser.notices();
    }

    /** Returns what was assumed about the columns. */
    public List<String> notices() {
        return notices;
    }

    /** Tells whether the column at an index is read. The others may be left empty. */
    public boolean reads(int column) {
        return used.contains(column);
    }

    /** Returns the index of the column of times. */
    public int timeColumn() {
        return Names.find(options.column(LogReader.Field.TIME), columns);
    }

    /** Returns the time zone of the days. */
    public ZoneId zone() {
        return options.get(LogOptions.ZONE);
    }

    /** Returns the decimal mark with which numbers must be written. */
    public char decimalMark() {
        return options.get(LogOptions.FORMAT).find(ReadOptions.DECIMAL).orElse('.');
    }

    /** Sums a partition's rows by user, lazily, in chunks of at most so many rows. The name is for messages. */
    public Iterator<LogChunk> read(String name, Iterator<List<String>> rows, int rowsPerChunk, Run run) {
        Records records = Records.of(name, columns, rows, options.get(LogOptions.FORMAT));
        return Stream.generate(() -> new LogParser(options, run))
                .takeWhile(parser -> rows.hasNext())
                .map(parser -> {
                    parser.add(records, rowsPerChunk);
                    return new LogChunk(parser.part());
                })
                .iterator();
    }
}
