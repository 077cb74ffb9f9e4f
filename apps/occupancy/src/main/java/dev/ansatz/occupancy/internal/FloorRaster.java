package dev.ansatz.occupancy.internal;

import java.util.BitSet;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;

/**
 * The solid pixels of a floor, whose lower left corner is at 0, 0. All outside it is solid.
 *
 * @param width the columns
 * @param height the rows
 * @param resolution the side of a pixel, in metres
 * @param solid the pixels, row by row from the bottom
 */
public record FloorRaster(int width, int height, double resolution, BitSet solid) {
    /** Returns the floor whose pixels pass a test of their column and row. */
    public static FloorRaster of(int width, int height, double resolution, BiPredicate<Integer, Integer> isSolid) {
        BitSet solid = new BitSet();
        IntStream.range(0, width * height)
                .filter(pixel -> isSolid.test(pixel % width, pixel / width))
                .forEach(solid::set);
        return new FloorRaster(width, height, resolution, solid);
    }

    /** Tells whether no solid pixel has its centre within a distance of a place. */
    public boolean isClear(double x, double y, double distance) {
        double reach = distance / resolution;
        double centreX = x / resolution - 0.5;
        double centreY = y / resolution - 0.5;
        for (int row = (int) Math.floor(centreY - reach); row <= centreY + reach; row++) {
            for (int column = (int) Math.floor(centreX - reach); column <= centreX + reach; column++) {
                if (isSolid(column, row) && Math.hypot(column - centreX, row - centreY) < Math.max(reach, 1)) {
                    return false;
                }
            }
        }
        return true;
    }

    /** Returns how far a beam gets, or a range just beyond the scanner's reach. */
    double range(double x, double y, double angle) {
        Ray ray = new Ray(x / resolution, y / resolution, angle);
        double range = 0;
        while (range <= WindowGrid.REACH && !isSolid(ray.x, ray.y)) {
            range = ray.exit() * resolution;
            ray.advance();
        }
        return range;
    }

    private boolean isSolid(int column, int row) {
        return column < 0 || row < 0 || column >= width || row >= height || solid.get(row * width + column);
    }
}
