package dev.ansatz.oscillators.internal;

import dev.ansatz.core.toolkit.math.Block;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A leaf of a k-d tree: some rows that lie together, with the smallest box around them.
 *
 * @param indices the rows
 * @param low the box's lower corner
 * @param high its upper corner
 */
record KdLeaf(int[] indices, double[] low, double[] high) {
    /** Halves the rows along their widest column, again and again, until no part has more than some size. */
    static List<KdLeaf> of(Block rows, int mostRows) {
        List<KdLeaf> leaves = new ArrayList<>();
        around(rows, IntStream.range(0, rows.rows()).toArray()).split(rows, mostRows, leaves);
        return leaves;
    }

    /** Returns a squared distance that no row of this leaf and row of the other fall below. */
    double squaredGap(KdLeaf other) {
        double sum = 0;
        for (int j = 0; j < low.length; j++) {
            double gap = Math.max(0, Math.max(low[j] - other.high[j], other.low[j] - high[j]));
            sum += gap * gap;
        }
        return sum;
    }

    private void split(Block rows, int mostRows, List<KdLeaf> leaves) {
        if (indices.length <= mostRows) {
            leaves.add(this);
            return;
        }
        int widest = IntStream.range(0, low.length)
                .boxed()
                .max(Comparator.comparingDouble(j -> high[j] - low[j]))
                .orElseThrow();
        int[] sorted = Arrays.stream(indices)
                .boxed()
                .sorted(Comparator.comparingDouble(row -> rows.get(row, widest)))
                .mapToInt(row -> row)
                .toArray();
        around(rows, Arrays.copyOf(sorted, sorted.length / 2)).split(rows, mostRows, leaves);
        around(rows, Arrays.copyOfRange(sorted, sorted.length / 2, sorted.length))
                .split(rows, mostRows, leaves);
    }

    private static KdLeaf around(Block rows, int[] indices) {
        double[] low = rows.row(indices[0]);
        double[] high = low.clone();
        for (int row : indices) {
            for (int j = 0; j < low.length; j++) {
                low[j] = Math.min(low[j], rows.get(row, j));
                high[j] = Math.max(high[j], rows.get(row, j));
            }
        }
        return new KdLeaf(indices, low, high);
    }
}
