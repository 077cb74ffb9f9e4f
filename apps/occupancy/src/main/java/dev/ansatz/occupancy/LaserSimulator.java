package dev.ansatz.occupancy;

import dev.ansatz.core.Run;
import dev.ansatz.core.toolkit.Parallel;
import dev.ansatz.core.toolkit.Require;
import dev.ansatz.core.toolkit.Seeds;
import dev.ansatz.occupancy.internal.Robot;
import dev.ansatz.occupancy.internal.ScanThinning;
import dev.ansatz.occupancy.internal.SceneList;
import dev.ansatz.occupancy.internal.SceneSimulation;
import java.util.SplittableRandom;

/**
 * Simulates a robot with a noisy laser scanner among five walking people. One scene is 20 scans. Instances are
 * immutable.
 */
public final class LaserSimulator {
    private final Robot robot;
    private final long seed;

    private LaserSimulator(Robot robot, long seed) {
        this.robot = robot;
        this.seed = seed;
    }

    /** Returns the paper's setting: a robot that stands, and scans 270° ten times a second. */
    public static LaserSimulator standing() {
        return new LaserSimulator(Robot.STANDING, 0);
    }

    /**
     * Returns a robot that drives, scans 180° every 0.235 s, and knows its pose only roughly. Train on this one for
     * real use.
     */
    public static LaserSimulator moving() {
        return new LaserSimulator(Robot.MOVING, 0);
    }

    /**
     * Gives the robot another scanner, such as that of a {@link CarmenLog}. A fast one's scans are thinned out as a
     * {@link Mapper} does, and an unknown period stays as it was.
     */
    public LaserSimulator withLaser(Laser laser) {
        double period = laser.period() > 0
                ? Math.max(laser.period(), ScanThinning.STEP)
                : robot.laser().period();
        return new LaserSimulator(
                new Robot(new Laser(laser.beams(), laser.angleStep(), laser.maxRange(), period), robot.moves()), seed);
    }

    /** Sets the seed. */
    public LaserSimulator withSeed(long value) {
        return new LaserSimulator(robot, value);
    }

    /** Simulates some scenes. A hundred are enough to learn from. */
    public Scenes scenes(FloorPlan plan, int count, Run run) {
        return new SceneList(Parallel.fits(
                run, "scenes", Require.atLeast("the number of scenes", 1, count), (scene, inner) -> {
                    SplittableRandom random = Seeds.stream(seed, scene);
                    return new SceneSimulation(plan.floor(), robot, plan.start(random), random).simulate();
                }));
    }
}
