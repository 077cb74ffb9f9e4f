package dev.ansatz.lvq.internal;

import dev.ansatz.core.toolkit.math.Arithmetic;
import dev.ansatz.core.toolkit.math.Block;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The regions c + g·s + sᵀQs ≤ 0 for one symmetric Q, which may be indefinite. Their point nearest to the origin is s =
 * −(Q + μI)⁻¹g / 2, for the one μ that puts s on the surface and leaves Q + μI positive semidefinite. See Moré (1993),
 * <cite>Generalizations of the trust region problem</cite>.
 */
final class Quadric {
    private static final int BISECTIONS = 42;
    private static final double ROUNDING = 1e-13;

    private final Block axes;
    private final double[] curvatures;

    /** The least μ. */
    private final double floor;

    /** Decomposes Q, whose entries are differences of numbers up to this size. */
    Quadric(Block matrix, double size) {
        Spectrum spectrum = Spectrum.of(matrix, true);
        this.axes = spectrum.vectors();
        this.curvatures = Arrays.stream(spectrum.values())
                .map(value -> Math.abs(value) < ROUNDING * size * matrix.rows() ? 0 : value)
                .toArray();
        this.floor = Math.max(0, -curvatures[curvatures.length - 1]);
    }

    /** Returns the region's point nearest to the origin, for a positive c, or null if the region is empty. */
    double @Nullable [] nearest(double value, double[] gradient, Arithmetic arithmetic) {
        int size = gradient.length;
        double[] half = new double[size];
        Arrays.setAll(half, i -> arithmetic.dot(axes.values(), axes.start(i), gradient, 0, size) / 2);
        double[] along = new double[size];
        double reach = Polyhedron.dot(half, half) / value;
        double low = Math.max(1e-150, ROUNDING * (reach + floor + Math.abs(curvatures[0])));
        double left = valueAt(low, value, half, along);
        if (left <= 0) {
            double high = 8 * reach + floor + low;
            for (int i = 0; i < BISECTIONS; i++) {
                double middle = Math.sqrt(low * high);
                if (valueAt(middle, value, half, along) <= 0) {
                    low = middle;
                } else {
                    high = middle;
                }
            }
            valueAt(low, value, half, along);
        } else if (floor > 0) {
            // The gradient has no part along the most negative curvature, so the rest of the way is along that axis.
            double last = along[size - 1];
            along[size - 1] = Math.copySign(Math.sqrt(last * last + left / floor), last);
        } else {
            return null;
        }
        double[] point = new double[size];
        for (int i = 0; i < size; i++) {
            arithmetic.addScaled(along[i], axes.values(), axes.start(i), point, 0, size);
        }
        return point;
    }

    /** Fills in s along the axes for the μ that is this far above the least, and returns the value there. */
    private double valueAt(double excess, double value, double[] half, double[] along) {
        double sum = value;
        for (int i = 0; i < half.length; i++) {
            along[i] = -half[i] / (curvatures[i] + floor + excess);
            sum += along[i] * (2 * half[i] + curvatures[i] * along[i]);
        }
        return sum;
    }
}
