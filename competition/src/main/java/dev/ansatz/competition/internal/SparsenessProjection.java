package dev.ansatz.competition.internal;

import dev.ansatz.core.toolkit.math.Arithmetic;
import dev.ansatz.core.toolkit.math.Block;
import java.util.Arrays;

/** Projects vectors onto the non-negative ones of a given sparseness. Not thread-safe. */
final class SparsenessProjection {
    /** The ratio |h|₁ / |h|₂ of a vector h with that sparseness. */
    private final double ratio;

    private final double[] active;

    SparsenessProjection(int size, double sparseness) {
        this.ratio = Math.sqrt(size) - sparseness * (Math.sqrt(size) - 1);
        this.active = new double[size];
    }

    /** Replaces each row by the nearest such vector. */
    void project(Block rows) {
        boolean free = ratio * ratio > active.length - 1e-9;
        for (int row = 0; row < rows.rows(); row++) {
            if (free) {
                for (int j = 0; j < active.length; j++) {
                    rows.set(row, j, Math.max(0, rows.get(row, j)));
                }
            } else {
                project(rows.values(), rows.start(row), RowScaling.largest(rows, row));
            }
        }
    }

    /**
     * Projects one vector v in place. The result has the direction max(0, v − τ) for a threshold τ, and the length of v
     * along it.
     */
    private void project(double[] values, int from, double largest) {
        if (!(largest > 0)) {
            Arrays.fill(values, from, from + active.length, 0);
            return;
        }
        double threshold = threshold(values, from, largest);
        double along = 0;
        double squares = 0;
        for (int j = 0; j < active.length; j++) {
            double excess = Math.max(0, relative(values[from + j], largest, j) - threshold);
            along += excess * values[from + j];
            squares += excess * excess;
            values[from + j] = excess;
        }
        double factor = along > 0 ? along / squares : 0;
        for (int j = 0; j < active.length; j++) {
            values[from + j] *= factor;
        }
    }

    /** Returns τ without sorting: it solves as if all entries lay above τ, drops those that do not, and repeats. */
    private double threshold(double[] values, int from, double largest) {
        int count = active.length;
        Arrays.setAll(active, j -> relative(values[from + j], largest, j));
        while (true) {
            double sum = Arithmetic.scalar().sum(active, 0, count);
            double spread = count * Arithmetic.scalar().dot(active, 0, active, 0, count) - sum * sum;
            double threshold = (sum - ratio * Math.sqrt(Math.max(0, spread) / (count - ratio * ratio))) / count;
            int kept = 0;
            for (int j = 0; j < count; j++) {
                active[kept] = active[j];
                kept += active[j] > threshold ? 1 : 0;
            }
            if (kept == count || kept <= ratio * ratio) {
                return threshold;
            }
            count = kept;
        }
    }

    /**
     * Returns an entry relative to the largest, less a tiny multiple of its index. That breaks ties, which have no
     * unique projection.
     */
    private static double relative(double value, double largest, int index) {
        return Math.max(-1e100, value / largest - 1) - 1e-13 * index;
    }
}
