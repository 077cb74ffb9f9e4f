package dev.ansatz.occupancy.internal;

/**
 * Walks through the cells of a unit grid along a half line. Amanatides and Woo (1987), <cite>A fast voxel traversal
 * algorithm for ray tracing</cite>.
 */
final class Ray {
    int x;
    int y;

    private final int stepX;
    private final int stepY;

    /** The distances between two crossings of vertical, and of horizontal, grid lines. */
    private final double spanX;

    private final double spanY;
    private double nextX;
    private double nextY;

    Ray(double fromX, double fromY, double angle) {
        double alongX = Math.cos(angle);
        double alongY = Math.sin(angle);
        this.x = (int) Math.floor(fromX);
        this.y = (int) Math.floor(fromY);
        this.stepX = alongX < 0 ? -1 : 1;
        this.stepY = alongY < 0 ? -1 : 1;
        this.spanX = 1 / Math.abs(alongX);
        this.spanY = 1 / Math.abs(alongY);
        this.nextX = (alongX < 0 ? fromX - x : x + 1 - fromX) * spanX;
        this.nextY = (alongY < 0 ? fromY - y : y + 1 - fromY) * spanY;
    }

    /** Returns the distance at which the ray leaves its cell. */
    double exit() {
        return nextX < nextY ? nextX : nextY;
    }

    void advance() {
        if (nextX < nextY) {
            x += stepX;
            nextX += spanX;
        } else {
            y += stepY;
            nextY += spanY;
        }
    }
}
