package dev.ansatz.core.internal.read.text;

import de.siegmar.fastcsv.reader.CsvCallbackHandler;
import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.FieldMismatchStrategy;
import de.siegmar.fastcsv.reader.RecordType;
import dev.ansatz.core.DataException;
import dev.ansatz.core.internal.read.cells.CellRow;
import dev.ansatz.core.internal.read.cells.CellRows;
import dev.ansatz.core.internal.read.cells.Limits;
import java.io.FilterReader;
import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.util.Iterator;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Splits text into records with FastCSV. The delimiter ' ' stands for any run of spaces and tabs. */
public final class DelimitedRows implements CellRows {

    private final CellRow line;
    private final char delimiter;
    private final Iterator<CellRow> records;

    private final Consumer<String> firstEmptyRow;
    private final boolean oneColumn;
    private final String source;
    private final boolean spacesAroundQuotes;
    private long linesBefore;
    private boolean metEmptyRow;
    private boolean quotedCell;

    /**
     * Starts to split. In a text of one column, a line of just two quotes is a missing value, as pandas writes it. The
     * consumer hears where the first row of nothing but delimiters is passed over, if data follows it.
     */
    public DelimitedRows(
            String source,
            Reader text,
            char delimiter,
            boolean spacesAroundQuotes,
            boolean oneColumn,
            Consumer<String> firstEmptyRow) {
        this.firstEmptyRow = firstEmptyRow;
        this.oneColumn = oneColumn;
        this.source = source;
        this.spacesAroundQuotes = spacesAroundQuotes;
        this.line = new CellRow(source + ", line");
        this.delimiter = delimiter;
        this.records = CsvReader.builder()
                .fieldSeparator(delimiter)
                .skipEmptyLines(false)
                .extraFieldStrategy(FieldMismatchStrategy.IGNORE)
                .missingFieldStrategy(FieldMismatchStrategy.IGNORE)
                .trimWhitespacesAroundQuotes(spacesAroundQuotes)
                .allowUnclosedQuote(false)
                .maxBufferSize(Limits.LINE_CHARACTERS)
                .build(new Filler(), delimiter == ' ' ? new TabsAsSpaces(text) : text)
                .iterator();
    }

    /** Splits a later text of the same file in the same way. It begins with this line. */
    public DelimitedRows continuedBy(Reader later, long firstLine) {
        DelimitedRows rows = new DelimitedRows(source, later, delimiter, spacesAroundQuotes, oneColumn, firstEmptyRow);
        rows.linesBefore = firstLine - 1;
        return rows;
    }

    @Override
    public @Nullable CellRow next() throws IOException {
        try {
            String emptyRow = null;
            for (int skipped = 0; records.hasNext(); skipped++) {
                if (records.next().length() > 0 || (oneColumn && quotedCell)) {
                    tell(emptyRow);
                    return line;
                }
                emptyRow = emptyRow == null && line.count() > 1 ? line.where() : emptyRow;
                Limits.requireFewSkipped(line.where(), skipped);
            }
            return null;
        } catch (UncheckedIOException failure) {
            throw Objects.requireNonNull(failure.getCause());
        } catch (CsvParseException failure) {
            Throwable cause = Objects.requireNonNullElse(failure.getCause(), failure);
            if (cause instanceof DataException ours) {
                throw ours;
            }
            if (cause instanceof OutOfMemoryError full) {
                throw full;
            }
            throw new DataException(
                    line.where()
                            + " has a quote that is not closed at the end of its value, or is longer than the limit of "
                            + Limits.LINE_CHARACTERS
                            + " characters; close every quote, and write a quote inside a quoted value twice",
                    failure);
        }
    }

    private void tell(@Nullable String emptyRow) {
        if (emptyRow != null && !metEmptyRow) {
            metEmptyRow = true;
            firstEmptyRow.accept(emptyRow);
        }
    }

    /** Copies each field into the line. */
    private final class Filler extends CsvCallbackHandler<CellRow> {
        @Override
        protected void beginRecord(long lineNumber) {
            line.begin(linesBefore + lineNumber);
            quotedCell = false;
        }

        @Override
        protected void addField(char[] buffer, int from, int length, boolean quoted) {
            int to = from + length;
            quotedCell |= quoted;
            if (quoted) {
                line.markNextQuoted();
            }
            if (length > 2 && buffer[from] == '\'' && "=+-@".indexOf(buffer[from + 1]) >= 0 && buffer[to - 1] != '\'') {
                // The apostrophe that keeps a spreadsheet from running the cell, as in our own output.
                line.add(buffer, from + 1, to);
            } else if (!quoted && length > 1 && buffer[from] == '\'' && buffer[to - 1] == '\'') {
                line.add(buffer, from + 1, to - 1);
            } else if (quoted || length > 0 || delimiter != ' ') {
                line.add(buffer, from, to);
            }
        }

        @Override
        protected void setComment(char[] buffer, int from, int length) {
            // There are no comments: '#' can be a label.
        }

        @Override
        protected void setEmpty() {
            // The line is empty already.
        }

        @Override
        protected RecordType getRecordType() {
            return RecordType.DATA;
        }

        @Override
        protected int getFieldCount() {
            return line.count();
        }

        @Override
        protected CellRow buildRecord() {
            return line;
        }
    }

    /** Lets FastCSV, which takes one delimiter, split at tabs as well as at spaces. */
    private static final class TabsAsSpaces extends FilterReader {
        TabsAsSpaces(Reader text) {
            super(text);
        }

        @Override
        public int read(char[] target, int from, int most) throws IOException {
            int count = in.read(target, from, most);
            for (int i = from; i < from + count; i++) {
                target[i] = target[i] == '\t' ? ' ' : target[i];
            }
            return count;
        }
    }
}
