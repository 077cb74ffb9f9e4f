package dev.ansatz.core.toolkit.read;

import dev.ansatz.core.DataException;
import dev.ansatz.core.internal.read.Formats;
import dev.ansatz.core.internal.read.cells.CellRow;
import dev.ansatz.core.internal.read.cells.RowBatches;
import dev.ansatz.core.internal.read.dialect.CellTable;
import dev.ansatz.core.internal.read.dialect.Decimals;
import dev.ansatz.core.internal.read.dialect.Money;
import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.core.toolkit.format.Heading;
import dev.ansatz.core.toolkit.format.ReadOptions;
import dev.ansatz.core.toolkit.io.Source;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.function.Consumer;

/** The rows of a delimited text or a spreadsheet, one at a time, for a reader that keeps none of them. */
public final class Records {
    private final Feed feed;
    private final Money money;
    private CellRow line = new CellRow("");

    private Records(Feed feed, Decimals decimals) {
        this.feed = feed;
        this.money = new Money(decimals);
    }

    /** Takes rows that are already cut into cells, whose decimal mark is the point unless the options name another. */
    public static Records of(String name, List<String> columns, Iterator<List<String>> rows, ReadOptions options) {
        Heading heading = new Heading(name, "row", columns, true, false, List.of());
        return new Records(
                new Feed.OfCells(heading, rows, new CellRow(name + ", row")),
                new Decimals(options.orDecimalPoint(), '\t'));
    }

    /** Opens a file, and hands it to a reader. */
    public static void read(Path file, ReadOptions options, Consumer<Records> reader) {
        if (Files.isDirectory(file)) {
            throw new DataException(file + " is a folder; name the files in it");
        }
        try (InputStream stream = Files.newInputStream(file)) {
            read(stream, file.toString(), Files.size(file), options, reader);
        } catch (IOException failure) {
            throw unreadable(file.toString(), failure);
        }
    }

    /** Hands a stream of this length, or 0, to a reader, and leaves it open. */
    public static void read(
            InputStream stream, String name, long length, ReadOptions options, Consumer<Records> reader) {
        try {
            Source source = new Source(name, stream, length);
            // Only the columns that are asked for as numbers get a say in the decimal mark.
            RowBatches opened = Formats.open(source, options.orDecimalPoint());
            if (!(opened instanceof CellTable table)) {
                throw new DataException(name + " is neither delimited text nor an Excel file; save it as CSV");
            }
            reader.accept(new Records(new Feed.OfFile(source, table), new Decimals(options, table.delimiter())));
        } catch (IOException failure) {
            throw unreadable(name, failure);
        }
    }

    /** Returns the names and notices of the file. */
    public Heading heading() {
        return feed.heading();
    }

    /** Returns how much of the file has been read, or 0 if that is not known. */
    public double shareRead() {
        return feed.shareRead();
    }

    /** Settles the decimal mark from the first rows of the columns that hold numbers, if they show it. */
    public void settleDecimals(int... columns) {
        money.settle(feed.preview(), Arrays.stream(columns).map(this::cell).toArray());
    }

    /** Moves to the next row, if there is one. */
    public boolean next() {
        CellRow following = feed.next();
        line = following == null ? line : following;
        return following != null;
    }

    /** Tells whether a cell is empty, or holds a word for a missing value such as NA. */
    public boolean isMissing(int column) {
        return line.isMissing(cell(column));
    }

    /** Returns a cell as it is spelt. */
    public String text(int column) {
        return line.text(cell(column));
    }

    /** Returns a number that may carry a currency sign, or 0 for a missing value. */
    public double amount(int column) {
        if (line.isEmpty(cell(column))) {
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
