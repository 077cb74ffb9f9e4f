package dev.ansatz.core.toolkit;

import dev.ansatz.core.DataException;

/** Refuses work that cannot fit the heap, before it starts. */
public final class Memory {
    /** The longest array that every JVM can make. */
    public static final int LONGEST_ARRAY = Integer.MAX_VALUE - 8;

    private static final double MEGABYTE = 1 << 20;

    private Memory() {}

    /** Checks that a matrix of this shape can exist, and returns its number of entries. */
    public static int requireMatrix(long rows, long columns) {
        double entries = (double) rows * columns;
        if (entries > LONGEST_ARRAY) {
            throw new DataException(rows + " x " + columns + " numbers would need " + size(entries * Double.BYTES)
                    + ", and a matrix holds at most " + LONGEST_ARRAY + "; use fewer rows or columns");
        }
        // Asking for the heap's size is a call into the JVM, too slow for the small blocks of an inner loop.
        if (entries > MEGABYTE && !fits(entries * Double.BYTES)) {
            throw refusal("a matrix of " + rows + " x " + columns, entries * Double.BYTES);
        }
        return (int) entries;
    }

    /** Checks that the heap is large enough for what is described. */
    public static void require(String what, double bytes) {
        if (!fits(bytes)) {
            throw refusal(what, bytes);
        }
    }

    /** Tells whether the heap, if it held nothing else, could hold this much. */
    public static boolean fits(double bytes) {
        return bytes <= Runtime.getRuntime().maxMemory();
    }

    /** Returns the error for something that needs more than the heap, naming the setting that would do. */
    public static DataException refusal(String what, double bytes) {
        return new DataException(what + " needs about " + size(bytes) + " of memory, but Java may use only "
                + size((double) Runtime.getRuntime().maxMemory()) + "; " + advice(1.25 * bytes));
    }

    /** Returns the error for something that ran out of memory without its need being known beforehand. */
    public static DataException exhausted(String what, OutOfMemoryError cause) {
        double heap = (double) Runtime.getRuntime().maxMemory();
        return new DataException(
                what + " needs more than the " + size(heap) + " of memory that Java may use; " + advice(4 * heap),
                cause);
    }

    private static String advice(double bytes) {
        long gigabytes = (long) Math.ceil(bytes / MEGABYTE / 1024);
        return "start Java with -Xmx" + gigabytes + "g (for the ansatz command, put it in JAVA_OPTS)";
    }

    /** Returns a size in bytes, MB or GB. */
    public static String size(double bytes) {
        if (bytes < MEGABYTE) {
            return Messages.count((long) bytes, "byte");
        }
        double megabytes = bytes / MEGABYTE;
        return megabytes < 1024
                ? NumberText.rounded(megabytes, 2) + " MB"
                : NumberText.rounded(megabytes / 1024, 2) + " GB";
    }
}
