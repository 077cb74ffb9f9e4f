package dev.ansatz.occupancy;

import dev.ansatz.core.toolkit.Require;

/**
 * The geometry, range and rate of a laser scanner, whose beams lie evenly about the robot's heading.
 *
 * @param beams the number of beams
 * @param angleStep the angle between two beams, in radians
 * @param maxRange the reading from which nothing returned, in metres
 * @param period the time between two scans, in seconds; 0 if it is not known
 */
public record Laser(int beams, double angleStep, double maxRange, double period) {
    /** Checks the values. */
    public Laser {
        Require.atLeast("the number of beams", 2, beams);
        Require.positive("the angle between beams", angleStep);
        Require.positive("the maximum range", maxRange);
        Require.nonNegative("the time between scans", period);
    }

    /** Returns the angle that the beams span, in radians. An odd number of beams has one at each end of it. */
    public double fieldOfView() {
        return angleStep * (beams - beams % 2);
    }
}
