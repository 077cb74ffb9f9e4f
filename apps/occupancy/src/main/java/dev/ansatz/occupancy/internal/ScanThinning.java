package dev.ansatz.occupancy.internal;

/**
 * Passes on five scans a second at most. Within 20 scans of a faster laser a person hardly leaves a cell, and would be
 * taken for a post.
 */
public final class ScanThinning {
    /** The least mean time between two scans that pass, in seconds. */
    public static final double STEP = 0.2;

    /** How many seconds' worth of scans may pass early, since a logger often stamps them in bursts. */
    private static final double BURST = 1;

    /** A clock that stands for more scans than this has stopped. One that is rounded to seconds moves on sooner. */
    private static final int LONGEST_STANDSTILL = 100;

    private double latest = Double.NaN;
    private double due = Double.NEGATIVE_INFINITY;

    /** The scans since the clock last advanced. Until it first does, it counts as stopped. */
    private long standstill = LONGEST_STANDSTILL;

    /**
     * Tells whether the scan of this time passes. It does if the time is unknown, or the clock has stopped or been set
     * back. A time that is repeated or a little out of order counts as the latest one.
     */
    public boolean passes(double time) {
        standstill = time > latest ? 0 : standstill + 1;
        boolean runs = time >= latest - BURST && standstill <= LONGEST_STANDSTILL;
        latest = runs ? Math.max(latest, time) : time;
        if (runs && latest < due) {
            return false;
        }
        due = (runs ? Math.max(due, latest - BURST) : latest - BURST) + STEP;
        return true;
    }
}
