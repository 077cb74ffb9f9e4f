package dev.ansatz.occupancy.internal;

import java.util.BitSet;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/** Generates an office floor by recursive division with walls that have doors. Lengths are in pixels of 0.1 m. */
public final class OfficeGenerator {
    private static final int SIDE = 500;
    private static final int WALL = 2;
    private static final int DOOR = 11;
    private static final int NARROWEST_ROOM = 20;
    private static final int LONGEST_ROOM = 90;
    private static final int AREA_PER_PIECE = 1200;
    private static final int SMALLEST_PIECE = 4;
    private static final int LARGEST_PIECE = 11;

    private final BitSet solid = new BitSet();
    private final SplittableRandom random;

    private OfficeGenerator(SplittableRandom random) {
        this.random = random;
    }

    /** Returns a floor. Its left half is turned, so that not all walls run along the grid. */
    public static FloorRaster generate(SplittableRandom random) {
        OfficeGenerator offices = new OfficeGenerator(random);
        offices.divide(0, 0, SIDE, SIDE);
        double turn = random.nextDouble(0.1, 0.7);
        return FloorRaster.of(SIDE, SIDE, 0.1, (column, row) -> {
            double angle = column < SIDE / 2 ? turn : 0;
            int x = Math.floorMod(Math.round(column * Math.cos(angle) - row * Math.sin(angle)), SIDE);
            int y = Math.floorMod(Math.round(column * Math.sin(angle) + row * Math.cos(angle)), SIDE);
            return Math.abs(column - SIDE / 2) < WALL || offices.solid.get(y * SIDE + x);
        });
    }

    private void divide(int left, int bottom, int width, int height) {
        boolean across = width > height;
        int length = across ? width : height;
        if (length < random.nextInt(2 * NARROWEST_ROOM + WALL + 1, LONGEST_ROOM)) {
            furnish(left, bottom, width, height);
            return;
        }
        int cut = random.nextInt(NARROWEST_ROOM, length - NARROWEST_ROOM - WALL + 1);
        int wallLength = across ? height : width;
        int firstDoor = random.nextInt(Math.min(wallLength, 50) - DOOR);
        for (int along = 0; along < wallLength; along++) {
            if (Math.floorMod(along - firstDoor, 50) >= DOOR) {
                fill(
                        left + (across ? cut : along),
                        bottom + (across ? along : cut),
                        across ? WALL : 1,
                        across ? 1 : WALL);
            }
        }
        divide(left, bottom, across ? cut : width, across ? height : cut);
        int skip = cut + WALL;
        divide(
                left + (across ? skip : 0),
                bottom + (across ? 0 : skip),
                width - (across ? skip : 0),
                height - (across ? 0 : skip));
    }

    /**
     * Places furniture such as cupboards in a room. No piece is as thin as a leg, which twenty scans could not tell
     * from a passer-by.
     */
    private void furnish(int left, int bottom, int width, int height) {
        for (int piece = 0; piece < width * height / AREA_PER_PIECE; piece++) {
            fill(
                    left + random.nextInt(width - LARGEST_PIECE),
                    bottom + random.nextInt(height - LARGEST_PIECE),
                    random.nextInt(SMALLEST_PIECE, LARGEST_PIECE),
                    random.nextInt(SMALLEST_PIECE, LARGEST_PIECE));
        }
    }

    private void fill(int left, int bottom, int width, int height) {
        IntStream.range(bottom, bottom + height)
                .forEach(row -> solid.set(row * SIDE + left, row * SIDE + left + width));
    }
}
