package dev.ansatz.occupancy.internal;

import dev.ansatz.core.DataException;
import dev.ansatz.core.toolkit.NumberText;
import dev.ansatz.occupancy.Scan;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.stream.DoubleStream;

/** Parses the two kinds of line in which CARMEN logs the front laser, from the numbers after the keyword. */
final class ScanLines {
    /** Stands for an infinite range. */
    static final double NO_RETURN = Double.MAX_VALUE;

    /** After a FLASER's ranges come the pose, the odometry's pose, a time, the host and the logger's time. */
    private static final int AFTER_RANGES = 9;
    /** The time is the third field from the end of either line. */
    private static final int TIME_FROM_END = 3;

    /** The places in a ROBOTLASER1 line. */
    private static final int START_ANGLE = 1;

    private static final int ANGLE_STEP = 3;
    private static final int MAX_RANGE = 4;
    private static final int BEAMS = 7;
    /** Two poses, two speeds, two safety distances and the three last fields. Later versions add a turn axis. */
    private static final int AFTER_REMISSIONS = 13;

    private static final double HALF_CIRCLE = 180;
    /** SICK's LMS gives 400 or 401 beams only in its narrow mode, which spans this many degrees. */
    private static final double NARROW_MODE = 100;

    private static final int NARROW_MODE_STEPS = 400;

    private final Set<String> notices = new LinkedHashSet<>();
    private double resolution = Double.NaN;
    private double fieldOfView = Double.NaN;

    /**
     * A whole line.
     *
     * @param scan its scan
     * @param maxRange the longest range that it states, or NaN
     * @param invalidRanges how many of its ranges are not above 0
     */
    record Line(Scan scan, double maxRange, long invalidRanges) {}

    /** Takes note of a parameter of the log, if it tells where the beams of a FLASER point. */
    void declare(String parameter, double value) {
        switch (parameter) {
            case "laser_front_laser_resolution", "laser_frontlaser_resolution" -> resolution = value;
            case "laser_front_laser_fov" -> fieldOfView = value <= 2 * Math.PI ? Math.toDegrees(value) : value;
            default -> {}
        }
    }

    /** Parses {@code FLASER n r1 .. rn x y theta ...}, whose beams lie evenly about the heading. */
    Optional<Line> frontLaser(double[] values) {
        int beams = values.length - 1 - AFTER_RANGES;
        if (beams < 2 || values[0] != beams) {
            return Optional.empty();
        }
        // An odd number of beams has one at each end of the arc.
        int steps = beams - beams % 2;
        double arc = Math.PI * (degrees(steps) / HALF_CIRCLE);
        return line(values, Arrays.copyOfRange(values, 1, 1 + beams), 1 + beams, -arc / 2, arc / steps, Double.NaN);
    }

    /**
     * Parses {@code ROBOTLASER1 type start_angle field_of_view step max_range accuracy remission_mode n r1 .. rn m
     * e1 .. em x y theta ...}.
     */
    Optional<Line> robotLaser(double[] values) {
        int beams = count(values, BEAMS);
        int remissions = beams < 2 ? -1 : count(values, BEAMS + 1 + beams);
        int pose = BEAMS + 2 + beams + remissions;
        int rest = values.length - pose;
        if (remissions < 0 || (rest != AFTER_REMISSIONS && rest != AFTER_REMISSIONS + 1) || values[ANGLE_STEP] == 0) {
            return Optional.empty();
        }
        double[] ranges = Arrays.copyOfRange(values, BEAMS + 1, BEAMS + 1 + beams);
        return line(values, ranges, pose, values[START_ANGLE], values[ANGLE_STEP], values[MAX_RANGE]);
    }

    Set<String> notices() {
        return notices;
    }

    /** Returns the arc that this many steps from beam to beam span. */
    private double degrees(int steps) {
        OptionalDouble declared = DoubleStream.of(resolution * steps, fieldOfView)
                .filter(arc -> arc > 0 && arc <= 2 * HALF_CIRCLE)
                .findFirst();
        double degrees = declared.orElse(steps == NARROW_MODE_STEPS ? NARROW_MODE : HALF_CIRCLE);
        if (Math.abs(degrees - HALF_CIRCLE) > 1 && notices.isEmpty()) {
            notices.add("the beams span " + NumberText.rounded(degrees, 4) + " degrees, as "
                    + (declared.isPresent()
                            ? "the log's parameters say"
                            : "a SICK scanner's do if there are this many; the log's PARAM"
                                    + " laser_front_laser_resolution can say otherwise"));
        }
        return degrees;
    }

    /** Returns the count at a place, or −1 if there is none. */
    private static int count(double[] values, int at) {
        return at < values.length
                        && values[at] >= 0
                        && values[at] < values.length
                        && values[at] == Math.rint(values[at])
                ? (int) values[at]
                : -1;
    }

    private static Optional<Line> line(
            double[] values, double[] ranges, int pose, double firstAngle, double step, double maxRange) {
        // A converter that has no clock of the sensor writes 0, and gives only the logger's time.
        double stamp = values[values.length - TIME_FROM_END];
        double logged = values[values.length - 1];
        double time = stamp == 0 && Double.isFinite(logged) ? logged : stamp;
        // ROS gives an infinite range where nothing returned, so it is beyond any limit, and not invalid.
        Arrays.setAll(ranges, beam -> Math.min(ranges[beam], NO_RETURN));
        long invalid = Arrays.stream(ranges).filter(range -> !(range > 0)).count();
        try {
            Scan scan = Scan.of(values[pose], values[pose + 1], values[pose + 2] + firstAngle, step, ranges);
            return Double.isFinite(time) && scan.angle(1) != scan.angle(0)
                    ? Optional.of(new Line(scan.withTime(time), maxRange, invalid))
                    : Optional.empty();
        } catch (DataException noPose) {
            return Optional.empty();
        }
    }
}
