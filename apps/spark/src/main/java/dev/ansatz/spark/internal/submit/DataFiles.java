package dev.ansatz.spark.internal.submit;

import dev.ansatz.core.DataException;
import dev.ansatz.core.data.Role;
import dev.ansatz.core.data.Table;
import dev.ansatz.core.data.TableReader;
import dev.ansatz.core.toolkit.Names;
import dev.ansatz.spark.internal.FileListing;
import dev.ansatz.spark.internal.FileTable;
import dev.ansatz.spark.internal.Slot;
import java.util.List;
import java.util.stream.Stream;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.functions;
import org.apache.spark.sql.types.StringType;

/** Reads and writes the files that a command names. */
final class DataFiles {

    /** What a spreadsheet would take for a formula: as on one machine, it gets an apostrophe. */
    private static final String FORMULA = "^(?![-+]?(\\d+\\.?\\d*|\\.\\d+)([eE][-+]?\\d+)?$)(?=\\s*[-=+@].)";

    private DataFiles() {}

    /** Reads files, folders or patterns as one table, and prints the notices. */
    static FileTable read(List<String> paths, TableReader reader, Job.Console console) {
        FileTable table = FileTable.read(Job.spark(), paths, reader.options());
        table.layout().notices().forEach(console::notice);
        return table;
    }

    /** Makes the first of some columns the table's id, and leaves the others out. */
    static Table withIds(Table layout, List<String> ids) {
        Table table = layout;
        for (int i = ids.size() - 1; i >= 0; i--) {
            Names.requireUnambiguous(ids.get(i), layout.names());
            table = table.withRole(ids.get(i), Role.ID);
        }
        return table;
    }

    /** Refuses an output that exists, before the work. */
    static void requireNew(String path) {
        if (!FileListing.matches(Job.spark(), path).isEmpty()) {
            throw new DataException(path + " exists already; remove it, or choose another name");
        }
    }

    /** Writes a folder of Parquet files if the name ends in .parquet, and else of CSV files. */
    static void write(Dataset<Row> frame, String path) {
        if (path.endsWith(".parquet")) {
            frame.write().parquet(path);
            return;
        }
        frame.select(Stream.of(frame.schema().fields())
                        .map(field -> field.dataType() instanceof StringType
                                ? functions
                                        .regexp_replace(Slot.column(field.name()), FORMULA, "'")
                                        .as(field.name())
                                : Slot.column(field.name()))
                        .toArray(Column[]::new))
                .write()
                .option("header", true)
                .option("escape", "\"")
                .csv(path);
    }
}
