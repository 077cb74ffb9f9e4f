package dev.ansatz.lvq.internal;

import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A region with several curved faces, which need not be convex. Its point nearest to the origin is found by gradient
 * projection from several starts. Each search ends inside the region, at a local optimum.
 *
 * @param tangents gives the faces' values and gradients at a point
 * @param tolerance the largest value that counts as inside
 */
record CurvedRegion(Function<double[], Polyhedron> tangents, double tolerance) {
    private static final int STEPS = 200;
    private static final int NEWTON_STEPS = 30;
    private static final double SHORTEST_STEP = 1e-5;

    /** The relative gain in the squared length at which a search ends. */
    private static final double CONVERGED = 1e-8;

    /** Returns the shorter of two vectors, of which null is the longest. */
    static double @Nullable [] shorter(double @Nullable [] one, double @Nullable [] other) {
        if (one == null || other == null) {
            return one == null ? other : one;
        }
        return squaredLength(other) < squaredLength(one) ? other : one;
    }

    /** Returns the squared length of a vector, which for null is infinite. */
    static double squaredLength(double @Nullable [] vector) {
        return vector == null ? Double.POSITIVE_INFINITY : Polyhedron.dot(vector, vector);
    }

    /** Tells whether a point is inside. */
    boolean contains(double[] point) {
        return tangents.apply(point).violation() <= tolerance;
    }

    /** Returns the nearest point that any of the starts leads to, or null if none leads into the region. */
    double @Nullable [] nearestFrom(List<double[]> starts) {
        double[] best = null;
        for (double[] start : starts) {
            double[] inside = enter(start.clone());
            best = inside == null ? best : shorter(best, descend(inside));
        }
        return best;
    }

    private double[] descend(double[] start) {
        double[] point = start;
        for (int step = 0; step < STEPS; step++) {
            double[] next = improve(point);
            if (next == null) {
                break;
            }
            point = next;
        }
        return point;
    }

    /** Steps toward the optimum of the tangent polyhedron, as far as that pays after the return to the region. */
    private double @Nullable [] improve(double[] point) {
        double[] direction = tangents.apply(point).movedBy(point).nearest();
        if (direction == null) {
            return null;
        }
        Polyhedron.add(-1, point, direction);
        double length = squaredLength(point);
        double gain = -Polyhedron.dot(point, direction);
        for (double share = 1; share > SHORTEST_STEP && share * gain > CONVERGED * length; share /= 2) {
            double[] trial = point.clone();
            Polyhedron.add(share, direction, trial);
            double[] inside = enter(trial);
            if (squaredLength(inside) < length - share * gain / 2) {
                return inside;
            }
        }
        return null;
    }

    /** Moves a point into the region by Newton's method, and returns it, or null if that fails. */
    private double @Nullable [] enter(double[] point) {
        for (int step = 0; step < NEWTON_STEPS; step++) {
            Polyhedron here = tangents.apply(point);
            if (here.violation() <= tolerance) {
                return point;
            }
            double[] correction = here.nearest();
            if (correction == null) {
                break;
            }
            Polyhedron.add(1, correction, point);
        }
        return null;
    }
}
