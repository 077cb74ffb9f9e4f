package dev.ansatz.oscillators.internal;

import dev.ansatz.core.Run;
import dev.ansatz.core.toolkit.Memory;
import dev.ansatz.core.toolkit.Parallel;
import dev.ansatz.core.toolkit.math.Arithmetic;
import dev.ansatz.core.toolkit.math.Block;
import dev.ansatz.core.toolkit.math.Distances;
import dev.ansatz.core.toolkit.math.Statistics;
import java.util.Arrays;

/** Finds each row's k nearest neighbours, the nearest first, by brute force and a block at a time. */
final class NeighbourSearch {
    private static final int STORED_BLOCK = 1024;
    private static final int QUERY_BLOCK = 64;

    private final int[][] indices;
    private final double[][] squaredDistances;

    /** Finds {@code count} neighbours for each of more than that many centred rows. */
    NeighbourSearch(Block rows, int count, Run run) {
        int size = rows.rows();
        Memory.require(count + " neighbours of " + size + " rows", size * (12.0 * count + 40));
        indices = new int[size][count];
        squaredDistances = new double[size][count];
        Arrays.stream(squaredDistances).forEach(row -> Arrays.fill(row, Double.POSITIVE_INFINITY));
        Arithmetic arithmetic = Arithmetic.forJob(2.0 * size * size * rows.columns());
        double[] norms = arithmetic.squaredNorms(rows);
        for (int first = 0; first < size; first += STORED_BLOCK) {
            int firstStored = first;
            Distances toStored = new Distances(arithmetic, rows.rowsFrom(first, STORED_BLOCK));
            Parallel.forEach(run, (size + QUERY_BLOCK - 1) / QUERY_BLOCK, block -> {
                int firstQuery = block * QUERY_BLOCK;
                Block distances = toStored.of(rows.rowsFrom(firstQuery, QUERY_BLOCK), norms, firstQuery);
                for (int query = 0; query < distances.rows(); query++) {
                    consider(firstQuery + query, distances, query, firstStored);
                }
            });
            run.report("nearest neighbours", first, size);
        }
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

    /** Inserts the closer ones of a block of distances into a row's sorted neighbours. */
    private void consider(int row, Block table, int tableRow, int firstIndex) {
        double[] nearest = squaredDistances[row];
        int last = nearest.length - 1;
        for (int column = 0; column < table.columns(); column++) {
            double distance = table.get(tableRow, column);
            if (distance < nearest[last] && firstIndex + column != row) {
                int place = last;
                for (; place > 0 && nearest[place - 1] > distance; place--) {
                    nearest[place] = nearest[place - 1];
                    indices[row][place] = indices[row][place - 1];
                }
                nearest[place] = distance;
                indices[row][place] = firstIndex + column;
            }
        }
    }
}
