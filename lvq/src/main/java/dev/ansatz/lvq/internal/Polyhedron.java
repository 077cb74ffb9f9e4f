package dev.ansatz.lvq.internal;

import dev.ansatz.core.toolkit.math.Arithmetic;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The points s with values<sub>i</sub> + normals<sub>i</sub>·s ≤ 0 for all i.
 *
 * @param normals a normal for each face
 * @param values each face's value at the origin
 */
record Polyhedron(double[][] normals, double[] values) {
    /** A normal depends on others if less than this share of its squared length is left beside them. */
    private static final double DEPENDENT = 1e-20;

    private static final double ROUNDING = 1e-12;

    /** Returns the same polyhedron with this added to each value, which shrinks it. */
    Polyhedron tightened(double amount) {
        return new Polyhedron(
                normals, Arrays.stream(values).map(value -> value + amount).toArray());
    }

    /** Returns the polyhedron moved by a vector. */
    Polyhedron movedBy(double[] shift) {
        double[] moved = new double[values.length];
        Arrays.setAll(moved, i -> values[i] - dot(normals[i], shift));
        return new Polyhedron(normals, moved);
    }

    /** Returns the largest value at the origin, which is inside if that is not positive. */
    double violation() {
        return Arrays.stream(values).max().orElseThrow();
    }

    /**
     * Returns the point nearest to the origin, or null if there is no point. This is the dual active-set method of
     * Goldfarb and Idnani (1983), <cite>A numerically stable dual method for solving strictly convex quadratic
     * programs</cite>.
     */
    double @Nullable [] nearest() {
        double[] point = new double[normals[0].length];
        if (values.length == 1) {
            double factor = values[0] > 0 ? -values[0] / dot(normals[0], normals[0]) : 0;
            add(factor, normals[0], point);
            return Double.isFinite(factor) ? point : null;
        }
        List<Integer> active = new ArrayList<>();
        double[] multipliers = new double[values.length];
        // Each round moves the point outward, so only rounding could make them go on for ever.
        for (int round = 0; round < 50 * values.length; round++) {
            int face = mostViolated(point, active);
            if (face < 0) {
                return point;
            }
            if (!activate(face, active, multipliers, point)) {
                return null;
            }
        }
        return null;
    }

    static double dot(double[] one, double[] other) {
        return Arithmetic.scalar().dot(one, 0, other, 0, one.length);
    }

    static void add(double factor, double[] vector, double[] target) {
        Arithmetic.scalar().addScaled(factor, vector, 0, target, 0, target.length);
    }

    private int mostViolated(double[] point, List<Integer> active) {
        int worst = -1;
        double largest = 0;
        for (int i = 0; i < values.length; i++) {
            double along = dot(normals[i], point);
            double excess = values[i] + along - ROUNDING * Math.abs(along);
            if (excess > largest && !active.contains(i)) {
                worst = i;
                largest = excess;
            }
        }
        return worst;
    }

    /** Moves the point onto a face, and drops the active faces that no longer hold it. Tells whether it got there. */
    private boolean activate(int face, List<Integer> active, double[] multipliers, double[] point) {
        while (true) {
            double[] rest = normals[face].clone();
            double[] shares = split(rest, active);
            double room = dot(rest, rest);
            double step = room > DEPENDENT * dot(normals[face], normals[face])
                    ? (values[face] + dot(normals[face], point)) / room
                    : Double.POSITIVE_INFINITY;
            int dropped = -1;
            for (int i = 0; i < shares.length; i++) {
                if (shares[i] > ROUNDING && multipliers[active.get(i)] / shares[i] < step) {
                    step = multipliers[active.get(i)] / shares[i];
                    dropped = i;
                }
            }
            if (!Double.isFinite(step)) {
                return false;
            }
            add(-step, rest, point);
            multipliers[face] += step;
            for (int i = 0; i < shares.length; i++) {
                multipliers[active.get(i)] -= step * shares[i];
            }
            if (dropped < 0) {
                active.add(face);
                return true;
            }
            multipliers[active.remove(dropped)] = 0;
        }
    }

    /** Takes from a vector its part in the span of the active normals, and returns that part's coefficients. */
    private double[] split(double[] vector, List<Integer> active) {
        int count = active.size();
        double[][] basis = new double[count + 1][];
        double[][] triangle = new double[count + 1][count];
        for (int i = 0; i <= count; i++) {
            basis[i] = i < count ? normals[active.get(i)].clone() : vector;
            for (int j = 0; j < i; j++) {
                triangle[i][j] = dot(basis[i], basis[j]) / dot(basis[j], basis[j]);
                add(-triangle[i][j], basis[j], basis[i]);
            }
        }
        double[] shares = triangle[count];
        for (int i = count - 1; i > 0; i--) {
            for (int j = 0; j < i; j++) {
                shares[j] -= shares[i] * triangle[i][j];
            }
        }
        return shares;
    }
}
