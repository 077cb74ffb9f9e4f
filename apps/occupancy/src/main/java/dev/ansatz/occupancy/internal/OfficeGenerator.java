package dev.ansatz.occupancy.internal;

import java.util.BitSet;
import java.util.SplittableRandom;

/**
 * Generates the floor of an office building by recursive division: corridors cut it into blocks, and a block is a hall
 * or a row of rooms. About half of the rooms are shut. Those are solid, as in a robot's own map, so that simulated
 * people walk where a robot can meet them. Lengths are in pixels of 0.1 m.
 */
public final class OfficeGenerator {
    private static final int SIDE = 500;
    private static final int WALL = 2;
    private static final int DOOR = 10;
    private static final int NARROWEST_CORRIDOR = 18;
    private static final int WIDEST_CORRIDOR = 32;
    private static final int LONGEST_BLOCK = 160;
    private static final int NARROWEST_ROOM = 28;
    private static final int LONGEST_ROOM = 70;
    private static final double HALLS = 0.25;
    private static final double OPEN_ROOMS = 0.5;
    private static final int AREA_PER_PIECE = 1200;
    private static final int AREA_PER_POST = 600;
    private static final int SMALLEST_PIECE = 4;
    private static final int LARGEST_PIECE = 11;

    private final BitSet floor = new BitSet();
    private final SplittableRandom random;

    /** A rectangle of pixels. */
    private record Area(int left, int bottom, int width, int height) {
        int length() {
            return Math.max(width, height);
        }

        /** Returns the part between two places along the longer side. */
        Area slice(int from, int to) {
            return width > height
                    ? new Area(left + from, bottom, to - from, height)
                    : new Area(left, bottom + from, width, to - from);
        }

        Area withoutWalls() {
            return new Area(left + WALL, bottom + WALL, width - 2 * WALL, height - 2 * WALL);
        }
    }

    private OfficeGenerator(SplittableRandom random) {
        this.random = random;
    }

    /** Returns a floor. Its left half is turned, so that not all walls run along the grid. */
    public static FloorRaster generate(SplittableRandom random) {
        OfficeGenerator offices = new OfficeGenerator(random);
        offices.divideIntoBlocks(new Area(0, 0, SIDE, SIDE));
        double turn = random.nextDouble(0.1, 0.7);
        return FloorRaster.of(SIDE, SIDE, 0.1, (column, row) -> {
            double angle = column < SIDE / 2 ? turn : 0;
            int x = Math.floorMod(Math.round(column * Math.cos(angle) - row * Math.sin(angle)), SIDE);
            int y = Math.floorMod(Math.round(column * Math.sin(angle) + row * Math.cos(angle)), SIDE);
            return Math.abs(column - SIDE / 2) < WALL || !offices.floor.get(y * SIDE + x);
        });
    }

    private void divideIntoBlocks(Area area) {
        if (area.length() > LONGEST_BLOCK) {
            int breadth = random.nextInt(NARROWEST_CORRIDOR, WIDEST_CORRIDOR);
            int from = random.nextInt(area.length() / 3, 2 * area.length() / 3) - breadth / 2;
            paint(area.slice(from, from + breadth), true);
            divideIntoBlocks(area.slice(0, from));
            divideIntoBlocks(area.slice(from + breadth, area.length()));
        } else if (random.nextDouble() < HALLS) {
            paint(area, true);
            furnish(area);
        } else {
            divideIntoRooms(area);
        }
    }

    private void divideIntoRooms(Area area) {
        if (area.length() > LONGEST_ROOM) {
            int cut = random.nextInt(NARROWEST_ROOM, area.length() - NARROWEST_ROOM);
            divideIntoRooms(area.slice(0, cut));
            divideIntoRooms(area.slice(cut, area.length()));
            return;
        }
        if (random.nextDouble() < OPEN_ROOMS) {
            paint(area.withoutWalls(), true);
            furnish(area.withoutWalls());
        }
        // Two opposite walls get a doorway. That of a shut room is a recess.
        int along = random.nextInt(WALL, Math.min(area.width(), area.height()) - WALL - DOOR);
        boolean sideways = random.nextBoolean();
        for (int offset : new int[] {0, (sideways ? area.width() : area.height()) - WALL}) {
            paint(
                    sideways
                            ? new Area(area.left() + offset, area.bottom() + along, WALL, DOOR)
                            : new Area(area.left() + along, area.bottom() + offset, DOOR, WALL),
                    true);
        }
    }

    /** Places furniture such as cupboards, and things as thin as a post, which beams hit only now and then. */
    private void furnish(Area room) {
        scatter(room, AREA_PER_PIECE, SMALLEST_PIECE, LARGEST_PIECE);
        scatter(room, AREA_PER_POST, 1, SMALLEST_PIECE - 1);
    }

    private void scatter(Area room, int areaPerPiece, int smallest, int largest) {
        for (int piece = 0; piece <= room.width() * room.height() / areaPerPiece; piece++) {
            paint(
                    new Area(
                            room.left() + random.nextInt(room.width() - largest),
                            room.bottom() + random.nextInt(room.height() - largest),
                            random.nextInt(smallest, largest),
                            random.nextInt(smallest, largest)),
                    false);
        }
    }

    private void paint(Area area, boolean isFloor) {
        for (int row = area.bottom(); row < area.bottom() + area.height(); row++) {
            floor.set(row * SIDE + area.left(), row * SIDE + area.left() + area.width(), isFloor);
        }
    }
}
