package dev.ansatz.occupancy;

import dev.ansatz.core.DataException;
import dev.ansatz.core.toolkit.Require;
import dev.ansatz.occupancy.internal.WindowGrid;
import java.util.Arrays;

/** One sweep of a laser scanner, in metres and radians. Instances are immutable. */
public final class Scan {
    /** The largest coordinate. Beyond it, a cell's index would overflow an int. */
    private static final double FARTHEST = 1e8;

    /**
     * The largest maximum range. No scanner reaches farther, and a damaged reading must not trace a ray without end.
     */
    private static final double LONGEST_RETURN = 1000;

    private final double x;
    private final double y;
    private final double firstAngle;
    private final double angleStep;
    private final double[] ranges;
    private final double maxRange;

    private Scan(double x, double y, double firstAngle, double angleStep, double[] ranges, double maxRange) {
        this.x = x;
        this.y = y;
        this.firstAngle = firstAngle;
        this.angleStep = angleStep;
        this.ranges = ranges;
        this.maxRange = maxRange;
    }

    /**
     * Returns the scan from a place in the map, whose beam i points along firstAngle + i · angleStep, anticlockwise
     * from the map's x axis. A range that is not a finite number above 0 is invalid, and changes nothing.
     *
     * @throws DataException if the place or an angle is not finite
     */
    public static Scan of(double x, double y, double firstAngle, double angleStep, double... ranges) {
        if (!(Math.abs(x) < FARTHEST
                && Math.abs(y) < FARTHEST
                && Double.isFinite(firstAngle + ranges.length * angleStep))) {
            throw new DataException("a scan is at " + x + ", " + y + " with the angle " + firstAngle
                    + "; give finite numbers, in metres and radians");
        }
        return new Scan(
                x,
                y,
                firstAngle,
                angleStep,
                Arrays.stream(ranges)
                        .map(range -> range > 0 && Double.isFinite(range) ? range : Double.NaN)
                        .toArray(),
                WindowGrid.DEFAULT_MAX_RANGE);
    }

    /**
     * Returns a copy in which readings from this range up mean that nothing returned. Such a beam frees cells and hits
     * none. The default is 50 m.
     */
    public Scan withMaxRange(double metres) {
        return new Scan(
                x,
                y,
                firstAngle,
                angleStep,
                ranges,
                Math.min(LONGEST_RETURN, Require.positive("the maximum range", metres)));
    }

    /** Returns the reading from which nothing returned. */
    public double maxRange() {
        return maxRange;
    }

    /** Returns the scanner's x. */
    public double x() {
        return x;
    }

    /** Returns the scanner's y. */
    public double y() {
        return y;
    }

    /** Returns the number of beams. */
    public int beams() {
        return ranges.length;
    }

    /** Returns the direction of a beam in the map. */
    public double angle(int beam) {
        return firstAngle + beam * angleStep;
    }

    /** Returns the range of a beam, or NaN if it is invalid. */
    public double range(int beam) {
        return ranges[beam];
    }
}
