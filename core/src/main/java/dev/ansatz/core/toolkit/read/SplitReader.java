package dev.ansatz.core.toolkit.read;

import dev.ansatz.core.internal.read.Formats;
import dev.ansatz.core.internal.read.cells.RowBatches;
import dev.ansatz.core.internal.read.dialect.CellTable;
import dev.ansatz.core.internal.read.dialect.Stretch;
import dev.ansatz.core.internal.read.fields.FieldTable;
import dev.ansatz.core.internal.read.text.DecodedText;
import dev.ansatz.core.toolkit.format.Heading;
import dev.ansatz.core.toolkit.format.ReadOptions;
import dev.ansatz.core.toolkit.io.Content;
import dev.ansatz.core.toolkit.io.Source;
import java.io.BufferedReader;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.IOSupplier;
import org.jspecify.annotations.Nullable;

/** Reads one {@link FileSplit}, either in blocks or as records. */
public final class SplitReader implements AutoCloseable {
    /** A block of this many cells is enough for block arithmetic, and small beside a worker's heap. */
    private static final long BLOCK_CELLS = 1 << 18;

    private static final int FEWEST_BLOCK_ROWS = 64;

    private final FileSet.Member member;
    private final ReadOptions options;
    private final FileSplit.Extent extent;
    private final List<Closeable> opened = new ArrayList<>();
    private @Nullable RowBatches batches;
    private @Nullable Stretch stretch;

    SplitReader(FileSet.Member member, ReadOptions options, FileSplit.Extent extent) {
        this.member = member;
        this.options = options;
        this.extent = extent;
    }

    /** Returns the next rows, or null at the end. Their columns are typed by the block's own cells. */
    public @Nullable RowBlock nextBlock() {
        return reading(() -> {
                    RowBatches rows = batches == null ? open(content(), options) : batches;
                    // Other formats may know their columns only when they have been read to the end.
                    long cells = heading()
                            .map(heading -> Math.max(
                                    BLOCK_CELLS,
                                    (long) FEWEST_BLOCK_ROWS * heading.names().size()))
                            .orElse(Long.MAX_VALUE);
                    return Optional.ofNullable(rows.next(cells));
                })
                .map(batch -> RowBlock.of(batch, member))
                .orElse(null);
    }

    /** Returns the rows for a reader that keeps none of them. */
    public Records records() {
        return reading(() -> {
            Content content = content();
            Records own = Records.of(content, open(content, options.orDecimalPoint()), options);
            return member.index() == FileSet.Member.ALONE
                    ? own
                    : own.widened(member.partitionValues(), options, List.of());
        });
    }

    @Override
    public void close() {
        opened.forEach(IOUtils::closeQuietly);
    }

    /** Opens the split as for {@link #records}, and goes to the end of delimited text without looking at any cell. */
    void passOver() {
        reading(() -> {
            RowBatches rows = open(content(), options.orDecimalPoint());
            boolean more = true;
            while (more) {
                more = rows instanceof CellTable table && table.nextLine() != null;
            }
            return rows;
        });
    }

    /** Returns the file's names and the notices so far, if its format has them apart from its rows. */
    Optional<Heading> heading() {
        if (batches instanceof CellTable table) {
            return Optional.of(table.heading());
        }
        return batches instanceof FieldTable table ? Optional.of(table.heading()) : Optional.empty();
    }

    /** Tells whether the file stores a name with each value, so that other files may add and omit columns. */
    boolean isSelfDescribing() {
        return batches instanceof FieldTable;
    }

    /** Returns what the next split of delimited text must know. */
    Optional<Stretch.Outcome> outcome() {
        return Optional.ofNullable(stretch).map(Stretch::outcome);
    }

    private RowBatches open(Content content, ReadOptions format) throws IOException {
        RowBatches rows = Formats.open(content, format);
        batches = rows;
        if (extent instanceof FileSplit.Groups groups) {
            ((FieldTable) rows).rows().confineTo(groups.first(), groups.end());
        } else if (extent instanceof FileSplit.Lines lines) {
            ((CellTable) rows).skipTo(textOf(lines), lines.progress());
            stretch = ((CellTable) rows).upTo(lines.lastLine());
        } else if (extent instanceof FileSplit.Top top && rows instanceof CellTable table) {
            stretch = table.upTo(top.lastLine());
        }
        return rows;
    }

    private Content content() throws IOException {
        Content content = Content.of(member.file());
        opened.add(content);
        return content;
    }

    private Reader textOf(FileSplit.Lines lines) throws IOException {
        InputStream bytes = member.file().open(lines.offset());
        opened.add(bytes);
        BufferedReader text = new BufferedReader(DecodedText.from(
                new Source(member.file().name(), bytes, 0), Charset.forName(lines.encoding()), lines.line()));
        for (long line = lines.line(); line < lines.progress().line(); line++) {
            text.readLine();
        }
        return text;
    }

    private <T> T reading(IOSupplier<T> work) {
        try {
            return work.get();
        } catch (IOException failure) {
            throw Records.unreadable(member.file().name(), failure);
        }
    }
}
