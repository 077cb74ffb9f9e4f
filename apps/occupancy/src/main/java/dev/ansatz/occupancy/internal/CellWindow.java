package dev.ansatz.occupancy.internal;

/**
 * Operations on a window: a cell's last 20 observations, packed into a long with two bits each and the newest lowest.
 * An observation is 0 for unseen, {@link #FREE} or {@link #HIT}.
 */
public final class CellWindow {
    /** The number of observations. */
    public static final int STEPS = 20;

    /** The number of windows in a neighbourhood, row by row. */
    static final int NEIGHBOURHOOD = 9;

    static final int CENTRE = 4;
    static final int SYMBOLS = 3;
    static final int FREE = 1;
    static final int HIT = 2;

    /** A cell without a hit is unknown if it was unseen in this many steps or more. */
    static final int UNKNOWN_FROM = 3;

    private static final long FREE_BITS = 0x5555_5555_5555_5555L;

    private CellWindow() {}

    /** Returns how often the cell was crossed. */
    public static int frees(long window) {
        return Long.bitCount(window & FREE_BITS);
    }

    /** Returns how often the cell was hit. */
    public static int hits(long window) {
        return Long.bitCount(window & ~FREE_BITS);
    }

    static int unseen(long window) {
        return STEPS - Long.bitCount(window);
    }

    /** Returns the window after some steps in which the cell was not seen. */
    static long aged(long window, int steps) {
        return steps >= STEPS ? 0 : newest(window << (2 * steps), STEPS);
    }

    static long newest(long window, int steps) {
        return window & ((1L << (2 * steps)) - 1);
    }

    /** Returns the symbol of a step, from the oldest: 0 for unseen, free or hit. */
    static int symbol(long window, int step) {
        return (int) (window >>> (2 * (STEPS - 1 - step))) & 3;
    }
}
