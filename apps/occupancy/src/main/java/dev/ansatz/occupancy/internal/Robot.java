package dev.ansatz.occupancy.internal;

import dev.ansatz.occupancy.Laser;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;

/**
 * The motion and the scanner of a simulated robot.
 *
 * @param laser its scanner
 * @param moves whether it drives, and knows its pose only roughly
 */
public record Robot(Laser laser, boolean moves) {
    /** The standing robot of the paper. */
    public static final Robot STANDING = new Robot(new Laser(541, Math.PI / 360, WindowGrid.REACH, 0.1), false);

    /** A moving robot like that of the Freiburg log. */
    public static final Robot MOVING = new Robot(new Laser(360, Math.PI / 360, WindowGrid.REACH, 0.235), true);

    private static final double TOP_SPEED = 0.5;
    private static final double CLEARANCE = 0.4;

    /** A place and a heading. */
    record Pose(double x, double y, double heading) {}

    /** Returns its true pose at each scan. Where it would come too near a wall, it turns instead. */
    List<Pose> path(FloorRaster floor, double[] start, SplittableRandom random) {
        double stride = moves ? laser.period() * random.nextDouble(TOP_SPEED) : 0;
        double turn = moves ? laser.period() * 0.3 * random.nextGaussian() : 0;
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
        return pose.heading() - laser.fieldOfView() / 2;
    }

    /** Returns how far its beams are simulated. Farther returns would lie outside the scene. */
    double reach() {
        return Math.min(laser.maxRange(), WindowGrid.REACH);
    }
}
