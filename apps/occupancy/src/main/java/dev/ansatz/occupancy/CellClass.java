package dev.ansatz.occupancy;

/** What a cell has been during the last 20 scans. */
public enum CellClass {
    /** Seen to be empty. */
    FREE,
    /** Part of something that stands still. */
    OCCUPIED,
    /** Crossed by something that moves. */
    DYNAMIC,
    /** Hidden, or out of sight. */
    UNKNOWN
}
