package dev.ansatz.coreset.internal.prototypes;

import dev.ansatz.core.Run;
import dev.ansatz.core.toolkit.Seeds;
import dev.ansatz.core.toolkit.math.Arithmetic;
import dev.ansatz.core.toolkit.math.Block;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Finds the convex combination of the basis that is nearest to each cluster's mean in feature space, by accelerated
 * projected gradient descent. Beck and Teboulle (2009), <cite>A fast iterative shrinkage-thresholding algorithm for
 * linear inverse problems</cite>.
 */
final class ClusterMeanProjection {
    private static final int STEPS = 200;
    private static final int POWER_STEPS = 20;

    private ClusterMeanProjection() {}

    static Block of(KernelGeometry geometry, List<PrototypeCluster> clusters, int basisSize, Run run) {
        Block meanProducts = geometry.byCoefficient(means(geometry, clusters));
        double lipschitz = lipschitz(geometry, basisSize);
        Block coefficients = Block.zeros(clusters.size(), basisSize);
        Arrays.fill(coefficients.values(), 1.0 / basisSize);
        Block extrapolated = coefficients.copy();
        for (int step = 0; step < STEPS && lipschitz > 0; step++) {
            double[] gramTimes = gramTimes(geometry, extrapolated).values();
            Block next = extrapolated.copy();
            for (int i = 0; i < gramTimes.length; i++) {
                // No weight can usefully move by more, and a larger step would only lose digits.
                next.values()[i] -= Math.max(
                        -1e6, Math.min(1e6, (gramTimes[i] - meanProducts.values()[i]) / lipschitz));
            }
            Simplex.project(next);
            double momentum = step / (step + 3.0);
            for (int i = 0; i < gramTimes.length; i++) {
                extrapolated.values()[i] = next.values()[i]
                        + momentum * (next.values()[i] - coefficients.values()[i]);
            }
            coefficients = next;
            run.report("start", step + 1, STEPS);
        }
        return coefficients;
    }

    private static Block gramTimes(KernelGeometry geometry, Block coefficients) {
        return geometry.byCoefficient(geometry.timesGram(geometry.prototypes(coefficients)));
    }

    private static Block means(KernelGeometry geometry, List<PrototypeCluster> clusters) {
        int[] clusterOf = new int
                [clusters.stream().mapToInt(cluster -> cluster.rows().length).sum()];
        IntStream.range(0, clusters.size())
                .forEach(k -> Arrays.stream(clusters.get(k).rows()).forEach(row -> clusterOf[row] = k));
        Block means = Block.zeros(clusters.size(), geometry.rows(0).columns());
        for (int block = 0; block < KernelBlockCache.count(clusterOf.length); block++) {
            Block rows = geometry.rows(block);
            for (int row = 0; row < rows.rows(); row++) {
                int k = clusterOf[KernelBlockCache.firstRow(block) + row];
                means.addToRow(k, 1.0 / clusters.get(k).rows().length, rows, row, Arithmetic.scalar());
            }
        }
        return means;
    }

    /**
     * Estimates the gradient's Lipschitz constant by power iteration: a little more than the Gram matrix's largest
     * eigenvalue among the directions whose entries sum to 0.
     */
    private static double lipschitz(KernelGeometry geometry, int basisSize) {
        double[] direction = Seeds.stream(0, 0).doubles(basisSize).toArray();
        double length = normalize(direction);
        for (int step = 0; step < POWER_STEPS && length > 0; step++) {
            direction =
                    gramTimes(geometry, Block.of(direction, 0, 1, basisSize)).values();
            length = normalize(direction);
        }
        return 1.1 * length;
    }

    /** Centres a vector and scales it to length 1. Returns its length after centring. */
    private static double normalize(double[] vector) {
        double mean = Arrays.stream(vector).average().orElseThrow();
        double length = Math.sqrt(Arrays.stream(vector)
                .map(value -> (value - mean) * (value - mean))
                .sum());
        Arrays.setAll(vector, i -> length > 0 ? (vector[i] - mean) / length : 0);
        return length;
    }
}
