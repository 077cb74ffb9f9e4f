package dev.ansatz.core.toolkit.read;

import dev.ansatz.core.internal.read.dialect.Stretch;
import dev.ansatz.core.toolkit.format.ReadOptions;
import java.io.Serializable;

/**
 * Consecutive rows of a file, which one worker reads. It first opens the file at its top, as a reader of the whole file
 * does, and so finds the same header and dialect. Then it jumps to its own rows.
 */
public final class FileSplit implements Serializable {
    private final FileSet.Member member;
    private final ReadOptions options;
    private final Extent extent;

    /** Which of a file's rows a split has. */
    sealed interface Extent extends Serializable {}

    /** The rows from the top of a file that begin up to a line. */
    record Top(long lastLine) implements Extent {
        static final Top ALL = new Top(Stretch.END);
    }

    /**
     * Later rows of delimited text.
     *
     * @param offset the first byte of a line
     * @param line the number of that line
     * @param lastLine the last line on which a row of the split may begin
     * @param encoding the name of the text's encoding
     * @param progress what a reader knows at the split's first row, which may be further down
     */
    record Lines(long offset, long line, long lastLine, String encoding, Stretch.Progress progress) implements Extent {
        Lines with(Stretch.Progress actual) {
            return new Lines(offset, line, lastLine, encoding, actual);
        }
    }

    /** The row groups from one up to another, which is not included. */
    record Groups(int first, int end) implements Extent {}

    FileSplit(FileSet.Member member, ReadOptions options, Extent extent) {
        this.member = member;
        this.options = options;
        this.extent = extent;
    }

    /** Returns a reader of the rows, which has not yet opened the file. The caller closes it. */
    public SplitReader reader() {
        return new SplitReader(member, options, extent);
    }

    FileSet.Member member() {
        return member;
    }

    Extent extent() {
        return extent;
    }

    FileSplit with(Extent other) {
        return new FileSplit(member, options, other);
    }
}
