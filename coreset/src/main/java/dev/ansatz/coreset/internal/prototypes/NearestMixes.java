package dev.ansatz.coreset.internal.prototypes;

import dev.ansatz.core.Run;
import dev.ansatz.core.toolkit.Seeds;
import dev.ansatz.core.toolkit.math.Arithmetic;
import dev.ansatz.core.toolkit.math.Block;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Finds the mix nearest to each cluster's mean in feature space, by accelerated projected gradients. Beck and Teboulle
 * (2009), <cite>A fast iterative shrinkage-thresholding algorithm for linear inverse problems</cite>.
 */
final class NearestMixes {
    private static final int STEPS = 200;
    private static final int POWER_STEPS = 20;

    private NearestMixes() {}

    static Block of(Geometry geometry, List<Cluster> clusters, int basisSize, Run run) {
        Block pull = geometry.byMix(means(geometry, clusters));
        double curvature = curvature(geometry, basisSize);
        Block mixes = Block.zeros(clusters.size(), basisSize);
        Arrays.fill(mixes.values(), 1.0 / basisSize);
        Block ahead = mixes.copy();
        for (int step = 0; step < STEPS && curvature > 0; step++) {
            double[] gramTimes = gramTimes(geometry, ahead).values();
            Block next = ahead.copy();
            for (int i = 0; i < gramTimes.length; i++) {
                // No weight can usefully move by more, and a larger step would only lose digits.
                next.values()[i] -= Math.max(-1e6, Math.min(1e6, (gramTimes[i] - pull.values()[i]) / curvature));
            }
            Simplex.project(next);
            double momentum = step / (step + 3.0);
            for (int i = 0; i < gramTimes.length; i++) {
                ahead.values()[i] = next.values()[i] + momentum * (next.values()[i] - mixes.values()[i]);
            }
            mixes = next;
            run.report("start", step + 1, STEPS);
        }
        return mixes;
    }

    private static Block gramTimes(Geometry geometry, Block mixes) {
        return geometry.byMix(geometry.lowered(geometry.prototypes(mixes)));
    }

    private static Block means(Geometry geometry, List<Cluster> clusters) {
        int[] clusterOf = new int
                [clusters.stream().mapToInt(cluster -> cluster.rows().length).sum()];
        IntStream.range(0, clusters.size())
                .forEach(k -> Arrays.stream(clusters.get(k).rows()).forEach(row -> clusterOf[row] = k));
        Block means = Block.zeros(clusters.size(), geometry.rows(0).columns());
        for (int band = 0; band < KernelBands.count(clusterOf.length); band++) {
            Block rows = geometry.rows(band);
            for (int row = 0; row < rows.rows(); row++) {
                int k = clusterOf[KernelBands.firstRow(band) + row];
                Arithmetic.scalar()
                        .addScaled(
                                1.0 / clusters.get(k).rows().length,
                                rows.values(),
                                rows.start(row),
                                means.values(),
                                means.start(k),
                                rows.columns());
            }
        }
        return means;
    }

    /** Returns a little more than the Gram matrix's largest eigenvalue among the directions that keep a sum. */
    private static double curvature(Geometry geometry, int basisSize) {
        double[] direction = Seeds.stream(0, 0).doubles(basisSize).toArray();
        double length = normalize(direction);
        for (int step = 0; step < POWER_STEPS && length > 0; step++) {
            direction =
                    gramTimes(geometry, Block.of(direction, 0, 1, basisSize)).values();
            length = normalize(direction);
        }
        return 1.1 * length;
    }

    /** Gives a vector the mean 0 and the length 1, and returns the length that it had then. */
    private static double normalize(double[] vector) {
        double mean = Arrays.stream(vector).average().orElseThrow();
        double length = Math.sqrt(Arrays.stream(vector)
                .map(value -> (value - mean) * (value - mean))
                .sum());
        Arrays.setAll(vector, i -> length > 0 ? (vector[i] - mean) / length : 0);
        return length;
    }
}
