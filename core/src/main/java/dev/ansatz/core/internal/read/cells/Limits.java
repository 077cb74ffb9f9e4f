package dev.ansatz.core.internal.read.cells;

import dev.ansatz.core.DataException;
import dev.ansatz.core.toolkit.Memory;
import dev.ansatz.core.toolkit.io.Source;
import java.io.IOException;
import java.util.concurrent.Callable;

/** The size limits of the readers, and the checks that a table fits the heap. */
public final class Limits {
    public static final int LINE_CHARACTERS = 16 << 20;
    public static final int COLUMNS = 250_000;
    static final int SKIPPED_LINES = 2_000_000;

    /** The heap needed per byte of a table, which is copied at least once before anything learns from it. */
    private static final double HEAP_PER_TABLE = 2.2;

    /**
     * The heap needed per byte of a table for a fit: the table, its matrix before and after scaling, and a solver's
     * copies or a fold's rows.
     */
    private static final double HEAP_PER_FIT = 7;

    private Limits() {}

    public static DataException lineTooLong(String where) {
        return new DataException(where + " is longer than the limit of " + LINE_CHARACTERS
                + " characters; check that the file is a table, and that every quote is closed");
    }

    public static void requireColumns(String where, long columns) {
        if (columns > COLUMNS) {
            throw new DataException(where + " asks for more than the limit of " + COLUMNS
                    + " columns: each row would need " + Memory.size(8.0 * columns) + " or more; keep fewer columns");
        }
    }

    public static void requireFewSkipped(String where, long skippedInARow) {
        if (skippedInARow > SKIPPED_LINES) {
            throw new DataException(
                    where + ": the last " + SKIPPED_LINES + " lines hold no data, which is the limit; remove them");
        }
    }

    /** Runs another library's parser, and turns whatever a damaged file makes it throw into a clear error. */
    public static <T> T guardLibrary(String source, String format, Callable<T> parsing) {
        try {
            return parsing.call();
        } catch (DataException clear) {
            throw clear;
        } catch (OutOfMemoryError tooLarge) {
            throw Memory.exhausted(source + " is damaged, or it", tooLarge);
        } catch (Exception | StackOverflowError damaged) {
            throw new DataException(source + " is not a whole " + format + "; save it again", damaged);
        }
    }

    /** Tells whether the heap can hold a table of this size while it is read. */
    public static boolean hasRoom(double bytes) {
        return Memory.fits(HEAP_PER_TABLE * bytes);
    }

    /** Refuses a table whose part so far, this share of the whole or 0 if unknown, already crowds the heap. */
    public static void requireRoom(String source, double bytes, double share) {
        if (!hasRoom(bytes)) {
            throw noRoom(source, bytes, share);
        }
    }

    /** Refuses to hold bytes that crowd the heap, and names the heap for them and for the table that they stand for. */
    public static void requireRoomBeside(String source, double heldBytes, double tableBytes) {
        if (!hasRoom(heldBytes)) {
            throw Memory.refusal(source, heldBytes + HEAP_PER_FIT * Math.max(heldBytes, tableBytes));
        }
    }

    /** Returns the error for a table that crowds the heap. It names the heap for a whole fit, not just for reading. */
    public static DataException noRoom(String source, double bytes, double share) {
        return share > 0
                ? Memory.refusal(source, HEAP_PER_FIT * bytes / share)
                : new DataException(Memory.refusal("the part of " + source + " read so far", HEAP_PER_FIT * bytes)
                                .getMessage()
                        + ", and more for the rest, whose size is known only if it is a file");
    }

    /** Returns the rest of the content, for a format that cannot be streamed, if it leaves room in the heap. */
    public static byte[] readAll(Source source) throws IOException {
        // Collecting the bytes copies them once, and the table that is made of them needs room too.
        int room = (int) Math.min(Memory.LONGEST_ARRAY, Runtime.getRuntime().maxMemory() / (2 * HEAP_PER_TABLE));
        byte[] all = source.bytes().readNBytes(room);
        if (source.peek(1).length > 0) {
            throw noRoom(source.name(), 2.0 * room, source.shareRead());
        }
        return all;
    }
}
