package dev.ansatz.core.toolkit.read;

import dev.ansatz.core.DataException;
import dev.ansatz.core.internal.read.Formats;
import dev.ansatz.core.internal.read.cells.CellRow;
import dev.ansatz.core.internal.read.cells.RowBatches;
import dev.ansatz.core.internal.read.dialect.CellTable;
import dev.ansatz.core.internal.read.dialect.Decimals;
import dev.ansatz.core.internal.read.dialect.Money;
import dev.ansatz.core.internal.read.dialect.Notations;
import dev.ansatz.core.internal.read.fields.FieldTable;
import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.core.toolkit.Names;
import dev.ansatz.core.toolkit.format.Heading;
import dev.ansatz.core.toolkit.format.ReadOptions;
import dev.ansatz.core.toolkit.io.Content;
import dev.ansatz.core.toolkit.io.DataFile;
import dev.ansatz.core.toolkit.io.DataFiles;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** The rows of a file, one at a time, for a reader that keeps none of them. */
public final class Records {
    private final Feed feed;
    private final Money money;
    private CellRow line = new CellRow("");
    private boolean atEnd;

    private Records(Feed feed, Decimals decimals) {
        this(feed, new Money(decimals));
    }

    private Records(Feed feed, Money money) {
        this.feed = feed;
        this.money = money;
    }

    /** Takes rows that are already cut into cells, whose decimal mark is the point unless the options name another. */
    public static Records of(String name, List<String> columns, Iterator<List<String>> rows, ReadOptions options) {
        Heading heading = new Heading(name, "row", columns, true, false, List.of());
        CellRow line = new CellRow(name + ", row");
        options.find(ReadOptions.MISSING_MARKERS).map(Set::copyOf).ifPresent(line::setMarkers);
        return new Records(new Feed.OfCells(heading, rows, line), new Decimals(options.orDecimalPoint(), '\t'));
    }

    /** Opens a file, and hands it to a reader. */
    public static void read(Path file, ReadOptions options, Consumer<Records> reader) {
        if (Files.isDirectory(file)) {
            throw new DataException(file + " is a folder; name a file in it");
        }
        try (Content content = Content.of(file)) {
            reader.accept(open(content, options));
        } catch (IOException failure) {
            throw unreadable(file.toString(), failure);
        }
    }

    /**
     * Hands files, and those in folders, to a reader one after another. A subfolder such as {@code year=2024} adds a
     * column. A JSON or Parquet file may lack an expected column, as long as some file has it.
     */
    public static void read(List<Path> paths, ReadOptions options, Consumer<Records> reader) {
        DataFiles files = DataFiles.of(paths);
        if (files.single()) {
            read(paths.get(0), options, reader);
            return;
        }
        Set<String> seen = new LinkedHashSet<>();
        Notations notations = new Notations();
        for (DataFile file : files.files()) {
            if (Files.isRegularFile(file.path()) && file.path().toFile().length() == 0) {
                continue;
            }
            read(file.path(), options, records -> {
                List<String> notices = seen.isEmpty() ? files.notices() : List.of();
                seen.addAll(records.heading().names());
                seen.addAll(file.partitionValues().keySet());
                reader.accept(records.widened(file.partitionValues(), options, notices));
                notations.addMark(file.path().toString(), records.money.mark());
            });
        }
        requireExpected(files.name(), seen, options);
    }

    /**
     * Returns the rows with the columns that subfolders stand for, and with the expected ones that their format may
     * omit.
     */
    Records widened(Map<String, String> partitionValues, ReadOptions options, List<String> notices) {
        List<String> own = heading().names();
        Map<String, String> added = new LinkedHashMap<>(partitionValues);
        own.forEach(added::remove);
        List<String> names =
                Stream.concat(own.stream(), added.keySet().stream()).toList();
        if (feed instanceof Feed.OfFields) {
            options.get(ReadOptions.EXPECTED_NAMES).stream()
                    .filter(name -> Names.find(name, names) < 0)
                    .forEach(name -> added.put(name, ""));
        }
        return new Records(new Feed.Widened(feed, added, notices), money);
    }

    /** Checks that each expected column is among those of some files. */
    static void requireExpected(String files, Set<String> seen, ReadOptions options) {
        if (seen.isEmpty()) {
            throw new DataException("no file of " + files + " has rows");
        }
        for (String name : options.get(ReadOptions.EXPECTED_NAMES)) {
            if (Names.find(name, List.copyOf(seen)) < 0) {
                throw new DataException("no file of " + files + " has a column " + Messages.quote(name) + "; "
                        + Messages.suggest(name, seen));
            }
        }
    }

    /** Hands a stream of this length, or 0, to a reader, and leaves it open. */
    public static void read(
            InputStream stream, String name, long length, ReadOptions options, Consumer<Records> reader) {
        try (Content content = Content.of(stream, name, length)) {
            reader.accept(open(content, options));
        } catch (IOException failure) {
            throw unreadable(name, failure);
        }
    }

    private static Records open(Content content, ReadOptions options) throws IOException {
        // Only the columns that are asked for as numbers get a say in the decimal mark.
        return of(content, Formats.open(content, options.orDecimalPoint()), options);
    }

    /** Takes the rows of a file that is open. */
    static Records of(Content content, RowBatches opened, ReadOptions options) throws IOException {
        if (opened instanceof CellTable table) {
            return new Records(new Feed.OfFile(content.source(), table), new Decimals(options, table.delimiter()));
        }
        if (opened instanceof FieldTable table) {
            return new Records(new Feed.OfFields(table), new Decimals(options, ','));
        }
        return new Records(new Feed.OfBatches(content.source(), opened), new Decimals(options, ','));
    }

    /** Returns the names and notices of the file. */
    public Heading heading() {
        return feed.heading();
    }

    /** Returns the lines above the table, each as the texts of its cells that are not empty. */
    public List<List<String>> title() {
        return feed.title().stream()
                .map(above ->
                        Arrays.stream(above.filled()).mapToObj(above::text).toList())
                .toList();
    }

    /** Returns how much of the file has been read, or 0 if that is not known. */
    public double shareRead() {
        return feed.shareRead();
    }

    /** Settles the decimal mark from the first rows of the columns that hold numbers, if they show it. */
    public void settleDecimals(int... columns) {
        money.settle(feed.preview(), Arrays.stream(columns).map(this::cell).toArray());
    }

    /** Lets the amounts carry different currencies, for a reader that tells them apart itself. */
    public void allowSeveralCurrencies() {
        money.allowSeveralCurrencies();
    }

    /** Moves to the next row, if there is one. */
    public boolean next() {
        CellRow following = feed.next();
        // Most feeds fill one object again and again, and storing a reference costs the collector's write barrier.
        if (following != null && following != line) {
            line = following;
        }
        atEnd = following == null;
        return !atEnd;
    }

    /** Tells whether {@link #next} has found no further row. */
    public boolean isAtEnd() {
        return atEnd;
    }

    /** Tells whether a cell is empty, or holds a word for a missing value such as NA. */
    public boolean isMissing(int column) {
        return line.isMissing(cell(column));
    }

    /** Returns a cell as it is spelt. */
    public String text(int column) {
        return line.text(cell(column));
    }

    /** Copies a cell to the start of a buffer and returns its length, or returns 0 if it does not fit. */
    public int copyText(int column, char[] buffer) {
        return line.copyText(cell(column), buffer);
    }

    /** Returns a number that may carry a currency sign, or 0 for a missing value. */
    public double amount(int column) {
        if (line.isEmpty(cell(column)) || (line.hasGivenMarkers() && isMissing(column))) {
            return 0;
        }
        double value = money.parse(line, cell(column));
        if (!(Math.abs(value) < 1e30) && !isMissing(column)) {
            throw error(
                    column,
                    Messages.quote(text(column))
                            + " is not a number like the others; correct it, or name the decimal mark"
                            + " with option `decimal`");
        }
        return Double.isNaN(value) ? 0 : value;
    }

    /** Returns the place of a cell of this row in words. */
    public String where(int column) {
        return line.where() + ", column " + Messages.quote(heading().names().get(column));
    }

    /** Returns an error about a cell of this row. */
    public DataException error(int column, String problem) {
        return new DataException(where(column) + ": " + problem);
    }

    private int cell(int column) {
        return feed.leftMargin() + column;
    }

    static DataException unreadable(String name, IOException failure) {
        return new DataException("cannot read " + name + ": " + Messages.reason(failure), failure);
    }
}
