package dev.ansatz.occupancy.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;

/** Simulated people: discs that wander over a floor, and keep away from its walls and from the robot. */
public final class Crowd {
    private static final double RADIUS = 0.25;
    private static final double FROM_WALLS = 0.35;
    private static final double FROM_ROBOT = 0.6;
    private static final int PLACES_TRIED = 1000;
    private static final int HEADINGS_TRIED = 20;

    private final FloorRaster floor;
    private final SplittableRandom random;
    private final List<Person> people = new ArrayList<>();

    private record Person(double x, double y, double speed, double heading) {}

    /** Puts people anywhere in the scene round a place. Where there is no room, there are fewer. */
    public Crowd(FloorRaster floor, int count, double x, double y, SplittableRandom random) {
        this.floor = floor;
        this.random = random;
        double half = Scene.SIDE * WindowGrid.CELL / 2;
        Stream.generate(() -> new Person(
                        x + random.nextDouble(-half, half),
                        y + random.nextDouble(-half, half),
                        random.nextDouble(0.5, 1.5),
                        random.nextDouble(2 * Math.PI)))
                .limit(PLACES_TRIED)
                .filter(person -> hasRoom(person, x, y))
                .limit(count)
                .forEach(people::add);
    }

    /** Moves everyone on by some seconds. A person who is blocked tries other headings, and otherwise stands still. */
    public void walk(double seconds, double robotX, double robotY) {
        people.replaceAll(person -> {
            double heading = person.heading() + 0.1 * random.nextGaussian();
            for (int tried = 0; tried <= HEADINGS_TRIED; tried++) {
                double stride = seconds * person.speed();
                Person moved = new Person(
                        person.x() + stride * Math.cos(heading),
                        person.y() + stride * Math.sin(heading),
                        person.speed(),
                        heading);
                if (hasRoom(moved, robotX, robotY)) {
                    return moved;
                }
                heading = random.nextDouble(2 * Math.PI);
            }
            return person;
        });
    }

    /** Returns how far a beam gets before it meets someone, or infinity. */
    public double range(double x, double y, double angle) {
        double alongX = Math.cos(angle);
        double alongY = Math.sin(angle);
        double nearest = Double.POSITIVE_INFINITY;
        for (Person person : people) {
            double ahead = (person.x() - x) * alongX + (person.y() - y) * alongY;
            double aside = (person.y() - y) * alongX - (person.x() - x) * alongY;
            if (Math.abs(aside) < RADIUS) {
                double range = ahead - Math.sqrt(RADIUS * RADIUS - aside * aside);
                nearest = range > 0 ? Math.min(nearest, range) : nearest;
            }
        }
        return nearest;
    }

    boolean covers(double x, double y) {
        for (Person person : people) {
            if (Math.abs(person.x() - x) < RADIUS && Math.hypot(person.x() - x, person.y() - y) < RADIUS) {
                return true;
            }
        }
        return false;
    }

    private boolean hasRoom(Person person, double robotX, double robotY) {
        return Math.hypot(person.x() - robotX, person.y() - robotY) >= FROM_ROBOT
                && floor.isClear(person.x(), person.y(), FROM_WALLS);
    }
}
