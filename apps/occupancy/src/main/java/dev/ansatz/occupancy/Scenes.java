package dev.ansatz.occupancy;

/**
 * Simulated grids of 80 x 80 cells after 20 scans, with each cell's true class. Only Ansatz implements this interface,
 * and it may gain methods.
 */
public interface Scenes {
    /** Returns the number of scenes. */
    int size();
}
