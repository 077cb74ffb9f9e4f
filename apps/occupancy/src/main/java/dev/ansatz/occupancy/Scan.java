package dev.ansatz.occupancy;

import dev.ansatz.core.DataException;
import dev.ansatz.core.toolkit.Require;
import dev.ansatz.occupancy.internal.WindowGrid;
import java.util.Arrays;

/** One sweep of a laser scanner, in metres and radians. Instances are immutable. */
public final class Scan {
    /** The largest coordinate. Beyond it, the index of the smallest cell would overflow an int. */
    private static final double FARTHEST = 4e7;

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
    private final double time;

    private Scan(
            double x, double y, double firstAngle, double angleStep, double[] ranges, double maxRange, double time) {
        this.x = x;
        this.y = y;
        this.firstAngle = firstAngle;
        this.angleStep = angleStep;
        this.ranges = ranges;
        this.maxRange = maxRange;
        this.time = time;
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
                WindowGrid.DEFAULT_MAX_RANGE,
                Double.NaN);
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
                Math.min(LONGEST_RETURN, Require.positive("the maximum range", metres)),
                time);
    }

    /** Returns a copy with its time in seconds, by which a {@link Mapper} thins out the scans of a fast laser. */
    public Scan withTime(double seconds) {
        return new Scan(x, y, firstAngle, angleStep, ranges, maxRange, seconds);
    }

    /** Returns the time in seconds, or NaN if it was not given. */
    public double time() {
        return time;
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
