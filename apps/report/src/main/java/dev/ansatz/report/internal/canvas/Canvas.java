package dev.ansatz.report.internal.canvas;

import java.util.List;

/**
 * A picture that is laid out. The origin is at the top left.
 *
 * @param title what it shows, for those who cannot see it
 * @param width its width in units
 * @param height its height in units
 * @param marks what is on it, the later on top
 */
public record Canvas(String title, double width, double height, List<Mark> marks) {
    /** The printed size of a unit, in points of 1/72 inch. */
    public static final double POINTS_PER_UNIT = 0.6;

    /** The resolution of images, which makes 360 dots an inch. */
    public static final int PIXELS_PER_UNIT = 3;
}
