package dev.ansatz.occupancy.internal;

import dev.ansatz.occupancy.CellClass;
import dev.ansatz.occupancy.Scan;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/** Simulates one scene on two grids: with noise for what the robot sees, and without for the truth. */
public final class SceneSimulation {
    private static final int PEOPLE = 5;
    private static final double RANGE_NOISE = 0.02;
    private static final double INVALID = 0.01;
    private static final double CUT_SHORT = 0.002;

    private final FloorRaster floor;
    private final Robot robot;
    private final SplittableRandom random;
    private final List<Robot.Pose> path;
    private final Crowd crowd;

    /** The grid's corner. It is shifted off the plan's pixels, or every wall would lie on an edge between cells. */
    private final double left;

    private final double bottom;
    private final WindowGrid seen = new WindowGrid();
    private final WindowGrid exact = new WindowGrid();
    private final BitSet front = new BitSet();
    private final BitSet covered = new BitSet();

    /** Draws the robot's path, and centres the grid and the people on its middle. */
    public SceneSimulation(FloorRaster floor, Robot robot, double[] start, SplittableRandom random) {
        this.floor = floor;
        this.robot = robot;
        this.random = random;
        this.path = robot.path(floor, start, random);
        Robot.Pose middle = path.get(path.size() / 2);
        this.left = middle.x() + WindowGrid.CELL * (random.nextDouble(-0.5, 0.5) - Scene.SIDE / 2.0);
        this.bottom = middle.y() + WindowGrid.CELL * (random.nextDouble(-0.5, 0.5) - Scene.SIDE / 2.0);
        this.crowd = new Crowd(floor, PEOPLE, middle.x(), middle.y(), random);
    }

    /** Simulates the 20 scans. */
    public Scene simulate() {
        for (Robot.Pose pose : path) {
            crowd.walk(robot.laser().period(), pose.x(), pose.y());
            double[] ranges = IntStream.range(0, robot.laser().beams())
                    .mapToDouble(beam -> measure(
                            pose, robot.firstAngle(pose) + beam * robot.laser().angleStep()))
                    .toArray();
            exact.add(scanFrom(pose, ranges));
            seen.add(scanFrom(
                    robot.estimatedPose(pose, random),
                    Arrays.stream(ranges).map(this::noisy).toArray()));
            IntStream.range(0, Scene.CELLS)
                    .filter(cell -> crowd.covers(left + centre(cell % Scene.SIDE), bottom + centre(cell / Scene.SIDE)))
                    .forEach(covered::set);
        }
        return new Scene(
                IntStream.range(0, Scene.CELLS)
                        .mapToLong(cell -> seen.window(cell % Scene.SIDE, cell / Scene.SIDE))
                        .toArray(),
                IntStream.range(0, Scene.CELLS).mapToObj(this::truthOf).toList(),
                front);
    }

    private double measure(Robot.Pose pose, double angle) {
        double toWall = floor.range(pose.x(), pose.y(), angle);
        double toPerson = crowd.range(pose.x(), pose.y(), angle);
        if (toPerson < Math.min(toWall, robot.reach())) {
            int column = WindowGrid.cellOf(pose.x() - left + toPerson * Math.cos(angle));
            int row = WindowGrid.cellOf(pose.y() - bottom + toPerson * Math.sin(angle));
            if (Math.min(column, row) >= 0 && Math.max(column, row) < Scene.SIDE) {
                front.set(row * Scene.SIDE + column);
            }
        }
        return Math.min(toWall, toPerson);
    }

    private double noisy(double range) {
        double fault = random.nextDouble();
        return fault < INVALID
                ? Double.NaN
                : fault < INVALID + CUT_SHORT
                        ? range * random.nextDouble()
                        : range + RANGE_NOISE * random.nextGaussian();
    }

    private Scan scanFrom(Robot.Pose pose, double[] ranges) {
        return Scan.of(
                        pose.x() - left,
                        pose.y() - bottom,
                        robot.firstAngle(pose),
                        robot.laser().angleStep(),
                        ranges)
                .withMaxRange(Math.nextUp(robot.reach()));
    }

    private CellClass truthOf(int cell) {
        long window = exact.window(cell % Scene.SIDE, cell / Scene.SIDE);
        if (covered.get(cell) || front.get(cell)) {
            return CellClass.DYNAMIC;
        }
        return CellWindow.hits(window) > 0
                ? CellClass.OCCUPIED
                : CellWindow.unseen(window) >= CellWindow.UNKNOWN_FROM ? CellClass.UNKNOWN : CellClass.FREE;
    }

    private static double centre(int index) {
        return (index + 0.5) * WindowGrid.CELL;
    }
}
