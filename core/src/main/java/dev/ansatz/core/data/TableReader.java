package dev.ansatz.core.data;

import dev.ansatz.core.DataException;
import dev.ansatz.core.internal.read.Formats;
import dev.ansatz.core.internal.read.JoinedFiles;
import dev.ansatz.core.internal.read.cells.Cells;
import dev.ansatz.core.internal.read.cells.MarkerWords;
import dev.ansatz.core.internal.read.cells.RowBatch;
import dev.ansatz.core.internal.read.cells.RowBatches;
import dev.ansatz.core.internal.read.fields.FieldTable;
import dev.ansatz.core.internal.read.fields.ImageFolder;
import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.core.toolkit.format.Heading;
import dev.ansatz.core.toolkit.format.ReadOptions;
import dev.ansatz.core.toolkit.io.Content;
import dev.ansatz.core.toolkit.io.DataFiles;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.apache.commons.io.function.IOSupplier;

/**
 * Reads tables. What it is not told it finds out from the file, and where a file is ambiguous it throws a
 * {@link DataException} that names the setting to use. Instances are immutable; start from {@link Tables#reader()}.
 */
public final class TableReader {
    /** A batch of this many cells is large enough for the fast path and takes 4 MB. */
    private static final long BATCH_CELLS = 1 << 19;

    private final ReadOptions options;

    TableReader(ReadOptions options) {
        this.options = options;
    }

    /** Says whether the first row of the table names the columns. */
    public TableReader withHeader(boolean hasHeader) {
        return new TableReader(options.with(ReadOptions.HEADER, hasHeader));
    }

    /** Sets the character between values. A space stands for any run of spaces and tabs. */
    public TableReader withDelimiter(char delimiter) {
        return new TableReader(options.with(ReadOptions.DELIMITER, delimiter));
    }

    /** Sets the decimal mark, '.' or ','. The other one may then separate thousands. */
    public TableReader withDecimal(char mark) {
        return new TableReader(options.with(ReadOptions.DECIMAL, mark));
    }

    /** Sets the encoding of text. The default is UTF-8, and a byte-order mark overrides either. */
    public TableReader withEncoding(Charset encoding) {
        return new TableReader(options.with(ReadOptions.ENCODING, encoding.name()));
    }

    /** Passes over this many lines of a text, or rows of a sheet, before the table. */
    public TableReader withSkip(int lines) {
        return new TableReader(options.with(ReadOptions.SKIP, lines));
    }

    /** Sets the texts that mean "missing" in every column, in place of the usual ones. An empty cell always does. */
    public TableReader withMissingMarkers(List<String> markers) {
        return new TableReader(options.with(ReadOptions.MISSING_MARKERS, List.copyOf(markers)));
    }

    /** Says whether each sample is a column of the file, not a row. */
    public TableReader withTranspose(boolean samplesAreColumns) {
        return new TableReader(options.with(ReadOptions.TRANSPOSE, samplesAreColumns));
    }

    /**
     * Says that each row is a series of its own length. The shorter ones then end in missing values, and are no error.
     */
    public TableReader withUnequalRows(boolean allowed) {
        return new TableReader(options.with(ReadOptions.UNEQUAL_ROWS, allowed));
    }

    /**
     * Chooses the sheet of an Excel file, by name or by its number from 1. The default is the first visible one with
     * values.
     */
    public TableReader withSheet(String sheet) {
        return new TableReader(options.with(ReadOptions.SHEET, sheet));
    }

    /**
     * Chooses the variables of a MATLAB or .npz file: at most one matrix, and vectors with an entry for each of its
     * rows.
     */
    public TableReader withVariables(List<String> names) {
        return new TableReader(options.with(ReadOptions.VARIABLES, List.copyOf(names)));
    }

    /**
     * Says whether a sheet, variables or lines to skip are an error for a single file whose format has none. By
     * default, and always among several files, they get a notice.
     */
    public TableReader withUnusedOptionsRefused(boolean refused) {
        return new TableReader(options.with(ReadOptions.UNUSED_OPTIONS_REFUSED, refused));
    }

    /** Adds columns to read as text, just as they are spelt, even if they look like numbers. */
    public TableReader withTextColumns(List<String> names) {
        List<String> all = Stream.concat(options.get(ReadOptions.TEXT_COLUMNS).stream(), names.stream())
                .toList();
        return new TableReader(options.with(ReadOptions.TEXT_COLUMNS, all));
    }

    /**
     * Names the columns that a model needs. A first row that holds them all is then a header, even if they are numbers,
     * and a sparse file has them even if they are zero throughout.
     */
    public TableReader withExpectedNames(List<String> names) {
        return new TableReader(options.with(ReadOptions.EXPECTED_NAMES, List.copyOf(names)));
    }

    /**
     * Says whether batches of a wide LIBSVM file are sparse tables, as the whole file is. They then have far more rows,
     * which suits only a consumer that never fills in the zeros.
     */
    public TableReader withSparseBatches(boolean sparse) {
        return new TableReader(options.with(ReadOptions.SPARSE_BATCHES, sparse));
    }

    /**
     * Reads a file, or a folder as by {@link #read(List)}.
     *
     * @throws DataException if it is missing, has no rows, or cannot be read without a guess that might be wrong
     */
    public Table read(Path file) {
        return read(List.of(file));
    }

    /**
     * Reads files and folders, subfolders included, as one table whose columns are matched by name. Images give a row
     * each, with their subfolder as its label. To a model of sequences, each file is one sequence.
     *
     * @throws DataException if a file cannot be read, or the files differ in their columns
     */
    public Table read(List<Path> files) {
        List<Table> whole = new ArrayList<>();
        open(DataFiles.of(files), Long.MAX_VALUE, whole::add);
        return whole.get(0);
    }

    /** Reads a stream to its end, and leaves it open. The name is for messages. */
    public Table read(InputStream stream, String name) {
        List<Table> whole = new ArrayList<>();
        open(name, () -> Content.of(stream, name, 0), Long.MAX_VALUE, whole::add);
        return whole.get(0);
    }

    /** Reads a file or folder some rows at a time, so that memory does not grow with its length. */
    public void forEachBatch(Path file, Consumer<Table> consumer) {
        forEachBatch(List.of(file), consumer);
    }

    /** Reads files and folders as one table, some rows at a time. */
    public void forEachBatch(List<Path> files, Consumer<Table> consumer) {
        open(DataFiles.of(files), BATCH_CELLS, consumer);
    }

    /** Reads a stream some rows at a time, and leaves it open. The name is for messages. */
    public void forEachBatch(InputStream stream, String name, Consumer<Table> consumer) {
        open(name, () -> Content.of(stream, name, 0), BATCH_CELLS, consumer);
    }

    /** Returns what the reader has been told, in a form that can be sent to a cluster. */
    public ReadOptions options() {
        return options;
    }

    private void open(DataFiles files, long mostCells, Consumer<Table> consumer) {
        ReadOptions given = optionsFor(mostCells)
                .with(
                        ReadOptions.UNUSED_OPTIONS_REFUSED,
                        files.single() && options.get(ReadOptions.UNUSED_OPTIONS_REFUSED));
        // One image is no table to learn from, but a model may be asked about it.
        if (files.areImages()
                && (!files.single() || !options.get(ReadOptions.EXPECTED_NAMES).isEmpty())) {
            deliver(files.name(), new FieldTable(new ImageFolder(files, given), given), mostCells, consumer);
        } else if (files.single()) {
            open(files.name(), () -> Content.of(files.files().get(0).path()), mostCells, consumer);
        } else {
            JoinedFiles joined = new JoinedFiles(files, given);
            joined.forEachBatch(
                    mostCells,
                    batch -> consumer.accept(
                            table(batch, Origin.of(batch, new FileStarts(files.files(), joined.starts())))));
        }
    }

    private void open(String name, IOSupplier<Content> opening, long mostCells, Consumer<Table> consumer) {
        try (Content content = opening.get()) {
            deliver(name, Formats.open(content, optionsFor(mostCells)), mostCells, consumer);
        } catch (IOException failure) {
            throw unreadable(name, failure);
        }
    }

    private ReadOptions optionsFor(long mostCells) {
        return options.with(ReadOptions.WHOLE, mostCells == Long.MAX_VALUE);
    }

    private static void deliver(String name, RowBatches batches, long mostCells, Consumer<Table> consumer) {
        try {
            RowBatch batch = batches.next(mostCells);
            if (batch == null) {
                throw new DataException(name + " has a header but no rows");
            }
            for (; batch != null; batch = batches.next(mostCells)) {
                consumer.accept(table(batch, Origin.of(batch, FileStarts.NONE)));
            }
        } catch (IOException failure) {
            throw unreadable(name, failure);
        }
    }

    private static Role role(Heading heading, int column) {
        Heading.Use use = column == 0 && heading.hasIndex()
                ? Heading.Use.INDEX
                : heading.uses().get(heading.names().get(column));
        if (use == null) {
            return Role.FEATURE;
        }
        return switch (use) {
            case LABEL -> Role.LABEL;
            case ID -> Role.ID;
            case INDEX -> Role.IGNORED;
        };
    }

    static Table table(RowBatch batch, Origin origin) {
        Heading heading = batch.heading();
        List<Column> columns = new ArrayList<>();
        for (Cells cells : batch.columns()) {
            columns.add(new Column(heading.names().get(columns.size()), role(heading, columns.size()), cells));
        }
        List<String> notices = new ArrayList<>(heading.notices());
        for (int column = 0; column < columns.size(); column++) {
            for (String marker : batch.columns().get(column).markersAsValues()) {
                notices.add(MarkerWords.notice(
                        heading.source(), marker, heading.names().get(column)));
            }
        }
        return new Table(columns, origin, notices);
    }

    private static DataException unreadable(String name, IOException failure) {
        return new DataException("cannot read " + name + ": " + Messages.reason(failure), failure);
    }
}
