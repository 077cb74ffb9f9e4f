package dev.ansatz.core.internal.read.dialect;

import dev.ansatz.core.internal.read.cells.CellRow;
import dev.ansatz.core.internal.read.cells.CellRows;
import dev.ansatz.core.internal.read.cells.NumberSyntax;
import java.io.IOException;
import java.io.Serializable;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The rows of a table up to some line, for a reader of one part of a long file. How a part is read depends a little on
 * the rows before it, which is its {@link Progress}. A part can be read with a guess at that; its {@link Outcome} later
 * tells whether the guess was good enough.
 */
public final class Stretch implements CellRows {
    /** The line at which the next row begins if there is none. */
    public static final long END = Long.MAX_VALUE;

    private final CellRows rows;
    private final long lastLine;
    private final Decimals decimals;
    private final Totals totals;
    private long firstRow;
    private long nextRow;

    Stretch(CellRows rows, long lastLine, Decimals decimals, Totals totals) {
        this.rows = rows;
        this.lastLine = lastLine;
        this.decimals = decimals;
        this.totals = totals;
    }

    /** What a reader knows when it comes to a line: the decimal mark if it is settled, and the sums for totals. */
    public static final class Progress implements Serializable {
        private final long line;
        private final @Nullable NumberSyntax syntax;
        private final Totals totals;

        private Progress(long line, @Nullable NumberSyntax syntax, Totals totals) {
            this.line = line;
            this.syntax = syntax;
            this.totals = totals;
        }

        /** Returns the progress of a reader that knows nothing of the rows before this line. */
        public static Progress at(long line, int columns) {
            return new Progress(line, null, new Totals(columns));
        }

        /** Returns the line at which to go on. */
        public long line() {
            return line;
        }

        /** Returns the progress after a file's first stretch. */
        public static Progress after(Outcome first) {
            return new Progress(first.nextRow, first.syntax, first.totals);
        }

        /** Returns the progress after a stretch that began here. */
        public Progress plus(Outcome stretch) {
            return new Progress(stretch.nextRow, syntax == null ? stretch.syntax : syntax, totals.plus(stretch.totals));
        }

        /** Tells whether nothing differs from another progress. */
        public boolean same(Progress other) {
            return line == other.line && syntax == other.syntax && totals.same(other.totals);
        }

        void restore(Decimals decimals, Totals later) {
            Optional.ofNullable(syntax).ifPresent(decimals::adopt);
            later.follow(totals);
        }
    }

    /** What the reading of a stretch has found. */
    public static final class Outcome implements Serializable {
        private final long firstRow;
        private final long nextRow;
        private final Decimals.Mark mark;
        private final @Nullable NumberSyntax syntax;
        private final Totals totals;

        private Outcome(Stretch stretch) {
            this.mark = stretch.decimals.mark();
            this.firstRow = stretch.firstRow;
            this.nextRow = stretch.nextRow;
            this.syntax = stretch.decimals.syntax().orElse(null);
            this.totals = stretch.totals;
        }

        /** Returns what the rows have shown of the decimal mark. */
        public Decimals.Mark mark() {
            return mark;
        }

        /** Tells whether the stretch, which was read with one progress, would be read alike with another. */
        public boolean holdsFor(Progress assumed, Progress actual) {
            return assumed.same(actual)
                    || (firstRow == actual.line
                            && (assumed.syntax == null || assumed.syntax == actual.syntax)
                            && (syntax == null || actual.syntax == null || syntax == actual.syntax)
                            && (!totals.askedEarlier() || assumed.totals.same(actual.totals)));
        }
    }

    @Override
    public @Nullable CellRow next() throws IOException {
        if (nextRow > 0) {
            return null;
        }
        CellRow row = rows.next();
        long line = row == null ? END : row.number();
        firstRow = firstRow == 0 ? line : firstRow;
        nextRow = row == null || line > lastLine ? line : 0;
        return nextRow > 0 ? null : row;
    }

    /** Returns what was found, once all rows are read. */
    public Outcome outcome() {
        return new Outcome(this);
    }
}
