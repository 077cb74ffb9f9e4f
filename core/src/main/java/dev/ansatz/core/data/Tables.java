package dev.ansatz.core.data;

import dev.ansatz.core.DataException;
import dev.ansatz.core.toolkit.format.ReadOptions;
import dev.ansatz.core.toolkit.io.AtomicFile;
import dev.ansatz.core.toolkit.io.DataFile;
import dev.ansatz.core.toolkit.read.FileSet;
import dev.ansatz.core.toolkit.read.RowBlock;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;

/** Reads and writes tables. */
public final class Tables {
    private Tables() {}

    /**
     * Reads a file or a folder, finding out its format and dialect. {@link Table#notices()} tells what was guessed.
     *
     * @throws DataException if it is missing, has no rows, or cannot be read without a guess that might be wrong
     */
    public static Table read(Path file) {
        return reader().read(file);
    }

    /** Returns a reader whose delimiter, header and other settings can be stated instead of detected. */
    public static TableReader reader() {
        return new TableReader(ReadOptions.NONE);
    }

    /**
     * Writes a table as CSV in UTF-8, whole or not at all. Text that a spreadsheet would run as a formula gets an
     * apostrophe in front, which reading removes again.
     *
     * @throws UncheckedIOException if the file cannot be written
     */
    public static void write(Table table, Path file) {
        AtomicFile.write(file, out -> write(table, out, true));
    }

    /** Writes CSV to a stream and leaves it open. Without the header, the rows can continue an earlier table. */
    public static void write(Table table, OutputStream out, boolean withHeader) throws IOException {
        CsvOutput.write(table, out, withHeader);
    }

    /** Returns the table of rows that a worker of a cluster has read. */
    public static Table of(RowBlock rows) {
        FileStarts starts = new FileStarts(
                rows.files().stream()
                        .map(file -> new DataFile(Path.of(file.file().name()), file.name(), file.subfolders()))
                        .toList(),
                rows.files().stream().mapToDouble(FileSet.Member::start).toArray());
        return TableReader.table(rows.batch(), Origin.of(rows.batch(), starts));
    }
}
