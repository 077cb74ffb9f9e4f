package dev.ansatz.core.internal.read;

import dev.ansatz.core.DataException;
import dev.ansatz.core.internal.Words;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Objects;
import java.util.function.Consumer;

/** The rows of a delimited text or a spreadsheet, one at a time, for a reader that keeps none of them. */
public final class Records {
    private final Source source;
    private final LineTable table;
    private final Money money;
    private Line line = new Line("");

    private Records(Source source, LineTable table, ReadOptions options) {
        this.source = source;
        this.table = table;
        this.money = new Money(new Decimals(options, table.delimiter()));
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
            Source source = new Source(name, options.live ? InputStream.nullInputStream() : stream, length);
            // Only the columns that are asked for as numbers get a say in the decimal mark.
            ReadOptions forLayout =
                    options.with(copy -> copy.decimal = Objects.requireNonNullElse(options.decimal, '.'));
            Batches opened =
                    options.live ? Formats.openLive(source, stream, forLayout) : Formats.open(source, forLayout);
            if (!(opened instanceof LineTable table)) {
                throw new DataException(name + " is neither delimited text nor an Excel file; save it as CSV");
            }
            reader.accept(new Records(source, table, options));
        } catch (IOException failure) {
            throw unreadable(name, failure);
        }
    }

    /** Returns the names and notices of the file. */
    public Heading heading() {
        return table.heading();
    }

    /** Returns how much of the file has been read, or 0 if that is not known. */
    public double shareRead() {
        return source.shareRead();
    }

    /** Settles the decimal mark from the first rows of the columns that hold numbers, if they show it. */
    public void settleDecimals(int... columns) {
        money.settle(
                table.layout().body(), Arrays.stream(columns).map(this::cell).toArray());
    }

    /** Moves to the next row, if there is one. */
    public boolean next() {
        try {
            Line following = table.nextLine();
            line = following == null ? line : following;
            return following != null;
        } catch (IOException failure) {
            throw unreadable(source.name(), failure);
        }
    }

    /** Tells whether a cell is empty, or holds a word for a gap such as NA. */
    public boolean isGap(int column) {
        return line.isGap(cell(column));
    }

    /** Returns a cell as it is spelt. */
    public String text(int column) {
        return line.text(cell(column));
    }

    /** Returns a number that may carry a currency sign, or 0 for a gap. */
    public double amount(int column) {
        if (line.isEmpty(cell(column))) {
            return 0;
        }
        double value = money.parse(line, cell(column));
        if (!(Math.abs(value) < 1e30) && !isGap(column)) {
            throw error(
                    column,
                    Words.quote(text(column))
                            + " is not a number like the others; correct it, or name the decimal mark with --decimal");
        }
        return Double.isNaN(value) ? 0 : value;
    }

    /** Returns the place of a cell of this row in words. */
    public String where(int column) {
        return line.where() + ", column " + Words.quote(heading().names().get(column));
    }

    /** Returns an error about a cell of this row. */
    public DataException error(int column, String problem) {
        return new DataException(where(column) + ": " + problem);
    }

    private int cell(int column) {
        return table.layout().leftMargin() + column;
    }

    private static DataException unreadable(String name, IOException failure) {
        return new DataException("cannot read " + name + ": " + Words.reason(failure), failure);
    }
}
