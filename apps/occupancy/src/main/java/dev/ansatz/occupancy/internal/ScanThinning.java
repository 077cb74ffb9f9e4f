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

    private double lastTime = Double.NaN;
    private double due = Double.NEGATIVE_INFINITY;

    /** Tells whether the scan of this time passes. It does if the time is unknown, stands still or steps back. */
    public boolean passes(double time) {
        boolean advances = time > lastTime;
        lastTime = time;
        if (advances && time < due) {
            return false;
        }
        due = (advances ? Math.max(due, time - BURST) : time - BURST) + STEP;
        return true;
    }
}
