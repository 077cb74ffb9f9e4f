package dev.ansatz.spark.internal;

import dev.ansatz.core.toolkit.partition.RowSampling;
import dev.ansatz.core.toolkit.read.SplitFiles;
import dev.ansatz.revenue.LogReader;
import dev.ansatz.revenue.distributed.LogChunk;
import dev.ansatz.revenue.distributed.SplitUserTable;
import java.util.List;
import java.util.Optional;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.sql.SparkSession;

/** The files of a log's users table, which the executors read as they do the log. */
final class UserTableScan {
    private final LogReader reader;
    private final InputFiles input;
    private final SplitFiles files;
    private final List<String> columns;

    private UserTableScan(LogReader reader, InputFiles input) {
        this.reader = reader;
        this.input = input;
        this.files = SplitFiles.ofRecords(input.files(), SplitUserTable.format(reader), input.splitBytes(), input);
        this.columns = input.map(List.of(files.splits().get(0)), SplitUserTable::columnsOf)
                .get(0);
    }

    /** Opens a reader's table, if it has one. */
    static Optional<UserTableScan> of(SparkSession spark, LogReader reader) {
        return SplitUserTable.pathOf(reader)
                .map(path -> new UserTableScan(reader, new InputFiles(spark, List.of(path))));
    }

    List<String> columns() {
        return columns;
    }

    /** Returns what was assumed about the table, given the log's columns. */
    List<String> notices(List<String> logColumns) {
        SplitUserTable table = new SplitUserTable(reader, columns, logColumns);
        return RowSampling.concat(
                input.map(List.of(files.splits().get(0)), table::noticesOfColumns)
                        .get(0),
                files.notices());
    }

    /** Returns the table's rows in chunks of at most so many, given the log's columns. */
    JavaRDD<LogChunk> chunks(List<String> logColumns, int rowsPerChunk) {
        SplitUserTable table = new SplitUserTable(reader, columns, logColumns);
        return input.spread(files.splits())
                .mapPartitions(splits ->
                        InputFiles.read(splits, split -> table.chunks(split, rowsPerChunk, RddPartitions.taskRun())));
    }
}
