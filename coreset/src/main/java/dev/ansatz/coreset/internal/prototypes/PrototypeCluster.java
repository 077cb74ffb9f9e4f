package dev.ansatz.coreset.internal.prototypes;

import dev.ansatz.core.Run;
import dev.ansatz.core.data.LabeledData;
import dev.ansatz.core.kernel.KernelMatrix;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.Seeds;
import dev.ansatz.core.toolkit.math.KMeans;
import dev.ansatz.core.toolkit.math.Matrices;
import dev.ansatz.coreset.KernelRslvq;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * The rows of one class from which one prototype is initialised.
 *
 * @param label their class
 * @param rows their indices
 */
record PrototypeCluster(int label, int[] rows) {
    private static final int LANDMARKS = 100;

    /** Clusters each class by k-means. A class with too few distinct rows gets fewer clusters. */
    static List<PrototypeCluster> of(
            LabeledData data, Function<int[], Matrix> coordinates, KernelRslvq trainer, Run run) {
        List<PrototypeCluster> clusters = new ArrayList<>();
        List<int[]> classes = data.rowsByClass();
        for (int label = 0; label < classes.size(); label++) {
            int[] members = classes.get(label);
            int count = Math.min(trainer.prototypesPerClass(), members.length);
            int[] clusterOf = KMeans.cluster(
                            coordinates.apply(members), count, Seeds.stream(trainer.seed(), label), run)
                    .clusterOfRow();
            for (int cluster = 0; cluster < count; cluster++) {
                int wanted = cluster;
                int[] rows = IntStream.range(0, members.length)
                        .filter(i -> clusterOf[i] == wanted)
                        .map(i -> members[i])
                        .toArray();
                if (rows.length > 0) {
                    clusters.add(new PrototypeCluster(label, rows));
                }
            }
            run.report("clusters", label + 1, classes.size());
        }
        return clusters;
    }

    /** Returns coordinates for items without features: their kernel values with random landmarks of their own class. */
    static Function<int[], Matrix> byLandmarks(KernelMatrix kernel, long seed, Run run) {
        return members -> {
            int[] landmarks = Arrays.stream(Seeds.sample(members.length, LANDMARKS, Seeds.stream(seed, -2)))
                    .map(i -> members[i])
                    .toArray();
            Matrix values = KernelBlockCache.requireFinite(kernel.block(members, landmarks, run));
            // Each row is centred, since a constant offset does not change the item's place among the landmarks.
            double[] levels = Matrices.meanRow(values.transposed().view());
            return Matrix.of(members.length, landmarks.length, (i, j) -> values.get(i, j) - levels[i]);
        };
    }

    /** Returns the kernel among this cluster's rows. */
    KernelMatrix partOf(KernelMatrix whole) {
        return new KernelMatrix() {
            @Override
            public int size() {
                return rows.length;
            }

            @Override
            public double get(int row, int column) {
                return whole.get(rows[row], rows[column]);
            }

            @Override
            public Matrix block(int[] blockRows, int[] blockColumns, Run run) {
                return whole.block(inWhole(blockRows), inWhole(blockColumns), run);
            }
        };
    }

    int[] inWhole(int[] indices) {
        return Arrays.stream(indices).map(index -> rows[index]).toArray();
    }
}
