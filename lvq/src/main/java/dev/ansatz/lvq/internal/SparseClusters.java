package dev.ansatz.lvq.internal;

import dev.ansatz.core.Run;
import dev.ansatz.core.toolkit.Seeds;
import dev.ansatz.core.toolkit.math.Arithmetic;
import dev.ansatz.core.toolkit.math.Block;
import dev.ansatz.core.toolkit.math.FramedRows;
import java.util.Arrays;
import java.util.SplittableRandom;

/**
 * Lloyd's k-means for sparse rows. It starts from a random partition: a single sparse row is far from all others, so as
 * a first centre it would stay alone.
 */
final class SparseClusters {
    private static final int MOST_ROUNDS = 20;

    private SparseClusters() {}

    /** Returns the centres in the rows' frame. There must be at least as many rows as clusters. */
    static Block centres(FramedRows rows, int count, SplittableRandom random, Run run) {
        int[] clusters = Arrays.stream(Seeds.permutation(rows.rows(), random))
                .map(place -> place % count)
                .toArray();
        Block centres = rows.groupMeans(clusters, count);
        for (int round = 0; count > 1 && round < MOST_ROUNDS; round++) {
            Block offsets = rows.times(centres.transposed().copy(), run);
            double[] norms = Arithmetic.scalar().squaredNorms(centres);
            Arrays.setAll(offsets.values(), i -> norms[i % count] - 2 * offsets.values()[i]);
            int[] nearest = new int[clusters.length];
            Arrays.setAll(nearest, offsets::smallestIn);
            if (Arrays.equals(nearest, clusters)
                    || Arrays.stream(nearest).distinct().count() < count) {
                break;
            }
            clusters = nearest;
            centres = rows.groupMeans(clusters, count);
        }
        return centres;
    }
}
