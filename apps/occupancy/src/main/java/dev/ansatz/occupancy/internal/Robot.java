package dev.ansatz.occupancy.internal;

import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;

/**
 * The motion and the scanner of a simulated robot.
 *
 * @param stepSeconds the time between scans
 * @param beams the number of beams, half a degree apart
 * @param moves whether it drives, and knows its pose only roughly
 */
public record Robot(double stepSeconds, int beams, boolean moves) {
    /** The standing robot of the paper. */
    public static final Robot STANDING = new Robot(0.1, 541, false);

    /** A moving robot like that of the Freiburg log. */
    public static final Robot MOVING = new Robot(0.235, 360, true);

    static final double BEAM_STEP = Math.PI / 360;

    private static final double TOP_SPEED = 0.5;
    private static final double CLEARANCE = 0.4;

    /** A place and a heading. */
    record Pose(double x, double y, double heading) {}

    /** Returns its true pose at each scan. Where it would come too near a wall, it turns instead. */
    List<Pose> path(FloorRaster floor, double[] start, SplittableRandom random) {
        double stride = moves ? stepSeconds * random.nextDouble(TOP_SPEED) : 0;
        double turn = moves ? stepSeconds * 0.3 * random.nextGaussian() : 0;
        return Stream.iterate(new Pose(start[0], start[1], random.nextDouble(2 * Math.PI)), pose -> {
                    double x = pose.x() + stride * Math.cos(pose.heading());
                    double y = pose.y() + stride * Math.sin(pose.heading());
                    return floor.isClear(x, y, CLEARANCE)
                            ? new Pose(x, y, pose.heading() + turn)
                            : new Pose(pose.x(), pose.y(), pose.heading() + 0.15);
                })
                .limit(CellWindow.STEPS)
                .toList();
    }

    /** Returns its estimate of a pose, which has noise if it moves. */
    Pose estimatedPose(Pose pose, SplittableRandom random) {
        return moves
                ? new Pose(
                        pose.x() + 0.03 * random.nextGaussian(),
                        pose.y() + 0.03 * random.nextGaussian(),
                        pose.heading() + 0.01 * random.nextGaussian())
                : pose;
    }

    double firstAngle(Pose pose) {
        return pose.heading() - BEAM_STEP * (beams - beams % 2) / 2;
    }
}
