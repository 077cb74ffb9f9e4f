package dev.ansatz.competition.internal;

import dev.ansatz.core.toolkit.math.Arithmetic;
import dev.ansatz.core.toolkit.math.Block;
import java.util.Arrays;

/** The projection onto the non-negative vectors of one sparseness. One thread may use it. */
final class Sparseness {
    /** κ, the wanted |h|₁ / |h|₂. */
    private final double ratio;

    private final double[] active;

    Sparseness(int size, double sparseness) {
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
                project(rows.values(), rows.start(row), Rows.largest(rows, row));
            }
        }
    }

    /** The direction is max(0, v − τ), and the length is that of v along it. */
    private void project(double[] values, int from, double largest) {
        if (!(largest > 0)) {
            Arrays.fill(values, from, from + active.length, 0);
            return;
        }
        double level = level(values, from, largest);
        double along = 0;
        double squares = 0;
        for (int j = 0; j < active.length; j++) {
            double excess = Math.max(0, relative(values[from + j], largest, j) - level);
            along += excess * values[from + j];
            squares += excess * excess;
            values[from + j] = excess;
        }
        double factor = along > 0 ? along / squares : 0;
        for (int j = 0; j < active.length; j++) {
            values[from + j] *= factor;
        }
    }

    /**
     * Solves for τ as if all entries that are left lay above it, drops those that do not, and repeats. No sort is
     * needed.
     */
    private double level(double[] values, int from, double largest) {
        int count = active.length;
        Arrays.setAll(active, j -> relative(values[from + j], largest, j));
        while (true) {
            double sum = Arithmetic.scalar().sum(active, 0, count);
            double spread = count * Arithmetic.scalar().dot(active, 0, active, 0, count) - sum * sum;
            double level = (sum - ratio * Math.sqrt(Math.max(0, spread) / (count - ratio * ratio))) / count;
            int kept = 0;
            for (int j = 0; j < count; j++) {
                active[kept] = active[j];
                kept += active[j] > level ? 1 : 0;
            }
            if (kept == count || kept <= ratio * ratio) {
                return level;
            }
            count = kept;
        }
    }

    /** Equal entries would have no nearest sparse vector, so a tiny slope lets the first of them win. */
    private static double relative(double value, double largest, int index) {
        return Math.max(-1e100, value / largest - 1) - 1e-13 * index;
    }
}
