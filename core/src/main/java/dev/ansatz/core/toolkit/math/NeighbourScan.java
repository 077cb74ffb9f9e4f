package dev.ansatz.core.toolkit.math;

import dev.ansatz.core.toolkit.Span;
import java.util.List;

/**
 * Searches one block of stored rows by brute force. A sum in single precision gives a lower bound of |z|² − 2 x·z for
 * each query x and stored row z. The few rows that this leaves as candidates get their exact distance, from the
 * differences. The sums are loops that the compiler vectorises by itself, so they need no long warm-up.
 */
public final class NeighbourScan {
    /** The features that are added in one pass over the stored rows. */
    private static final int PASS = 4;

    /** A row with a larger squared norm might overflow a float, and so is a candidate in any case. */
    private static final double HUGE = 1e30;

    /** Allows for products that underflow. */
    private static final double TINY = 1e-30;

    private final Block stored;
    private final int[] indices;
    private final int[] groupOf;

    /** The share of each squared norm that the bound counts. The rest exceeds the rounding error. */
    private final double safeShare;

    /** The values of each feature, and zeros to fill the last pass. */
    private final float[][] features;

    private final float[] norms;

    /**
     * Prepares for some centred rows, of about unit size.
     *
     * @param indices the index of each among all stored rows
     * @param groupOf the group of each of all stored rows
     */
    public NeighbourScan(Block stored, int[] indices, int[] groupOf) {
        this.stored = stored;
        this.indices = indices;
        this.groupOf = groupOf;
        this.safeShare = 1 - (stored.columns() + 16) * (double) Math.ulp(1f);
        this.features = new float[(stored.columns() + PASS - 1) / PASS * PASS][stored.rows()];
        this.norms = new float[stored.rows()];
        double[] exactNorms = Arithmetic.scalar().squaredNorms(stored);
        for (int row = 0; row < norms.length; row++) {
            norms[row] = exactNorms[row] < HUGE ? (float) (safeShare * exactNorms[row]) : Float.NEGATIVE_INFINITY;
            for (int j = 0; j < stored.columns(); j++) {
                features[j][row] = (float) stored.get(row, j);
            }
        }
    }

    /** Offers the stored rows to the nearest rows so far of each query in a span. */
    public void search(Block queries, double[] queryNorms, Span span, List<NearestRows> found) {
        float[] bounds = new float[norms.length];
        float[] factors = new float[features.length];
        for (int query = span.first(); query < span.end(); query++) {
            for (int j = 0; j < queries.columns(); j++) {
                factors[j] = (float) (-2 * queries.get(query, j));
            }
            System.arraycopy(norms, 0, bounds, 0, bounds.length);
            for (int j = 0; j < features.length; j += PASS) {
                addPass(factors, j, bounds);
            }
            double norm = queryNorms[query] < HUGE ? safeShare * queryNorms[query] - TINY : Double.NEGATIVE_INFINITY;
            offer(bounds, queries.rowsFrom(query, 1), norm, found.get(query));
        }
    }

    private void addPass(float[] factors, int j, float[] bounds) {
        float x0 = factors[j], x1 = factors[j + 1], x2 = factors[j + 2], x3 = factors[j + 3];
        float[] z0 = features[j], z1 = features[j + 1], z2 = features[j + 2], z3 = features[j + 3];
        for (int row = 0; row < bounds.length; row++) {
            bounds[row] += (x0 * z0[row] + x1 * z1[row]) + (x2 * z2[row] + x3 * z3[row]);
        }
    }

    private void offer(float[] bounds, Block query, double queryNorm, NearestRows nearest) {
        for (int row = nextCandidate(nearest.reach() - queryNorm, bounds, 0);
                row < bounds.length;
                row = nextCandidate(nearest.reach() - queryNorm, bounds, row + 1)) {
            int index = indices[row];
            nearest.consider(index, groupOf[index], query.squaredDistance(0, stored, row, Arithmetic.scalar()));
        }
    }

    private static int nextCandidate(double limit, float[] bounds, int from) {
        float roundedUp = Math.nextUp((float) limit);
        for (int row = from; row < bounds.length; row++) {
            // A bound that has overflowed is NaN, and rules nothing out.
            if (!(bounds[row] > roundedUp)) {
                return row;
            }
        }
        return bounds.length;
    }
}
