package dev.ansatz.oscillators.internal;

import dev.ansatz.core.Run;
import dev.ansatz.core.toolkit.Memory;
import dev.ansatz.core.toolkit.Parallel;
import dev.ansatz.core.toolkit.Span;
import dev.ansatz.core.toolkit.math.Arithmetic;
import dev.ansatz.core.toolkit.math.Block;
import dev.ansatz.core.toolkit.math.NearestRows;
import dev.ansatz.core.toolkit.math.NeighbourScan;
import dev.ansatz.core.toolkit.math.Statistics;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Finds each row's k nearest neighbours exactly, the nearest first. The rows are cut into the leaves of a k-d tree, and
 * a leaf is compared with the others by rising gap until none can hold a neighbour. With few columns, or with groups
 * that lie apart, that passes over most pairs.
 */
final class NeighbourSearch {
    private static final int LEAF_ROWS = 512;

    /** A gap is a bound only up to rounding. */
    private static final double SAFE = 1 - 1e-12;

    private final int[][] indices;
    private final double[][] squaredDistances;

    /** Finds {@code count} neighbours for each of more than that many centred rows. */
    NeighbourSearch(Block rows, int count, Run run) {
        int size = rows.rows();
        Memory.require(count + " neighbours of " + size + " rows", size * (12.0 * count + 40 + 16.0 * rows.columns()));
        indices = new int[size][];
        squaredDistances = new double[size][];
        int[] oneGroup = new int[size];
        List<KdLeaf> leaves = KdLeaf.of(rows, LEAF_ROWS);
        List<NeighbourScan> scans = leaves.stream()
                .map(leaf -> new NeighbourScan(rows.selectRows(leaf.indices()), leaf.indices(), oneGroup))
                .toList();
        Parallel.fits(run, "nearest neighbours", leaves.size(), (index, inner) -> {
            KdLeaf leaf = leaves.get(index);
            double[] gaps = leaves.stream().mapToDouble(leaf::squaredGap).toArray();
            // Each row also finds itself.
            List<NearestRows> found = search(rows.selectRows(leaf.indices()), count + 1, scans, gaps);
            IntStream.range(0, found.size()).forEach(i -> keep(leaf.indices()[i], found.get(i), count));
            return leaf;
        });
    }

    /** Returns the number of neighbours that each row has. */
    int count() {
        return indices[0].length;
    }

    /** Returns a row's neighbour of a rank from 1. */
    int neighbour(int row, int rank) {
        return indices[row][rank - 1];
    }

    double squaredDistance(int row, int rank) {
        return squaredDistances[row][rank - 1];
    }

    double medianSquaredDistance(int rank) {
        return Statistics.median(Arrays.stream(squaredDistances)
                .mapToDouble(row -> row[rank - 1])
                .toArray());
    }

    /** Returns by what factor the squared distance typically grows from half a rank to that rank. */
    double growth(int rank) {
        return Statistics.median(Arrays.stream(squaredDistances)
                .mapToDouble(row -> row[rank - 1] / Math.max(row[(rank - 1) / 2], Double.MIN_NORMAL))
                .toArray());
    }

    private static List<NearestRows> search(Block queries, int count, List<NeighbourScan> scans, double[] gaps) {
        double[] norms = Arithmetic.scalar().squaredNorms(queries);
        List<NearestRows> found = Stream.generate(() -> new NearestRows(1, count))
                .limit(queries.rows())
                .toList();
        List<Integer> byGap = IntStream.range(0, gaps.length)
                .boxed()
                .sorted(Comparator.comparingDouble(leaf -> gaps[leaf]))
                .toList();
        for (int leaf : byGap) {
            if (found.stream().allMatch(nearest -> nearest.reach() < SAFE * gaps[leaf])) {
                break;
            }
            scans.get(leaf).search(queries, norms, new Span(0, queries.rows()), found);
        }
        return found;
    }

    private void keep(int row, NearestRows found, int count) {
        int[] ranks = IntStream.rangeClosed(0, count)
                .filter(rank -> found.index(0, rank) != row)
                .limit(count)
                .toArray();
        indices[row] = Arrays.stream(ranks).map(rank -> found.index(0, rank)).toArray();
        squaredDistances[row] = Arrays.stream(ranks)
                .mapToDouble(rank -> found.distance(0, rank))
                .toArray();
    }
}
