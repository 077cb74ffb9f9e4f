package dev.ansatz.oscillators.internal;

import dev.ansatz.core.Run;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.Parallel;
import dev.ansatz.core.toolkit.math.Arithmetic;
import dev.ansatz.core.toolkit.math.Block;
import dev.ansatz.core.toolkit.math.Extremes;
import dev.ansatz.core.toolkit.math.Frame;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.apache.commons.math3.util.KthSelector;

/** Builds dense couplings from the Euclidean distances d between points. */
public final class PointCouplings {
    private static final double NEAR_SHARE = 0.1;
    private static final int NEIGHBOURS = 10;
    /** Eight squarings make a walk of 256 steps. */
    private static final int SQUARINGS = 8;

    private PointCouplings() {}

    /** Returns the affinity 2^(−(d/d₀)²), where a tenth of all pairs are closer than d₀. */
    public static DenseCouplings compact(Matrix points, Run run) {
        DenseCouplings.requireRoom(points.rows(), 1.5);
        Block distances = squaredDistances(points, Frame.of(points), run);
        toGaussianAffinity(distances, nearDistanceSquared(distances));
        return DenseCouplings.ofAffinity(distances);
    }

    /** Returns f = 2 · 2^(−(d/d₀)²) − 1, which changes sign at d₀. */
    public static DenseCouplings withinDistance(Matrix points, double limit, Run run) {
        DenseCouplings.requireRoom(points.rows(), 1);
        Frame frame = Frame.of(points);
        Block distances = squaredDistances(points, frame, run);
        toGaussianAffinity(distances, Math.pow(limit / frame.unit(), 2));
        return signedFromProbabilities(distances);
    }

    /** Returns f = 2 cos − 1, with the cosine similarity of the distributions of long random walks from two points. */
    public static DenseCouplings elongated(Matrix points, Run run) {
        DenseCouplings.requireRoom(points.rows(), 3);
        Matrix walk = transitionMatrix(squaredDistances(points, Frame.of(points), run));
        for (int squaring = 0; squaring < SQUARINGS; squaring++) {
            run.report("walks", squaring, SQUARINGS);
            walk = walk.times(walk, run);
        }
        Block products = walk.times(walk.transposed(), run).view();
        double[] lengths = IntStream.range(0, products.rows())
                .mapToDouble(m -> Math.sqrt(products.get(m, m)))
                .toArray();
        Block cosines = Block.zeros(lengths.length, lengths.length);
        for (int m = 0; m < lengths.length; m++) {
            for (int n = 0; n < lengths.length; n++) {
                cosines.set(m, n, products.get(Math.min(m, n), Math.max(m, n)) / (lengths[m] * lengths[n]));
            }
        }
        return signedFromProbabilities(cosines);
    }

    /** Returns f = 2p − 1, made in place. */
    static DenseCouplings signedFromProbabilities(Block probabilities) {
        double[] values = probabilities.values();
        Arrays.setAll(values, i -> 2 * values[i] - 1);
        return new DenseCouplings(probabilities);
    }

    /**
     * Returns all squared distances. They come from differences, so that the matrix is symmetric and equal points are
     * at 0.
     */
    private static Block squaredDistances(Matrix points, Frame frame, Run run) {
        Block rows = frame.enter(points.view());
        int size = rows.rows();
        Block distances = Block.zeros(size, size);
        Arithmetic arithmetic =
                rows.columns() < 16 ? Arithmetic.scalar() : Arithmetic.forJob(3.0 * size * size * rows.columns());
        Parallel.forEach(run, size, m -> {
            for (int n = 0; n < size; n++) {
                distances.set(m, n, rows.squaredDistance(m, rows, n, arithmetic));
            }
        });
        return distances;
    }

    /**
     * Returns the squared distance that a tenth of all pairs are within, or the smallest above 0 if that many coincide.
     */
    private static double nearDistanceSquared(Block distances) {
        double[] pairs = new double[(int) (distances.rows() * (distances.rows() - 1L) / 2)];
        for (int m = 0, at = 0; m < distances.rows(); at += m, m++) {
            System.arraycopy(distances.values(), distances.start(m), pairs, at, m);
        }
        double smallest =
                Arrays.stream(pairs).filter(distance -> distance > 0).min().orElse(1);
        return pairs.length == 0
                ? 1
                : Math.max(smallest, new KthSelector().select(pairs, null, (int) (NEAR_SHARE * (pairs.length - 1))));
    }

    private static void toGaussianAffinity(Block squaredDistances, double halfwaySquared) {
        double[] values = squaredDistances.values();
        Arithmetic.forJob(20.0 * values.length)
                .exp(-Math.log(2) / Math.max(halfwaySquared, Double.MIN_NORMAL), values, 0, values.length);
    }

    /** Returns the transition matrix of a lazy random walk on the symmetrised nearest-neighbour graph. */
    private static Matrix transitionMatrix(Block distances) {
        int size = distances.rows();
        Block step = Block.zeros(size, size);
        for (int m = 0; m < size; m++) {
            step.set(m, m, 1);
            distances.set(m, m, Double.POSITIVE_INFINITY);
            for (int n : Extremes.lowest(
                    distances.values(), distances.start(m), size, Double.POSITIVE_INFINITY, NEIGHBOURS)) {
                step.set(m, n, 1);
                step.set(n, m, 1);
            }
        }
        for (int m = 0; m < size; m++) {
            double links = step.sum(m, Arithmetic.scalar());
            for (int n = 0; n < size; n++) {
                step.set(m, n, step.get(m, n) / links);
            }
        }
        return Matrix.wrap(step);
    }
}
