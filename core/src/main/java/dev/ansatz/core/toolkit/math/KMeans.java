package dev.ansatz.core.toolkit.math;

import dev.ansatz.core.Run;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.Span;
import java.util.Arrays;
import java.util.SplittableRandom;

/** Lloyd's k-means from the seeding of Arthur and Vassilvitskii (2007), <cite>k-means++</cite>. */
public final class KMeans {
    private static final int MOST_ROUNDS = 100;
    private static final int BLOCK_ROWS = 256;

    /** Rounds end once they gain less than this share of the error. */
    private static final double LEAST_GAIN = 1e-5;

    private final Block rows;
    private final Run run;
    private final Arithmetic arithmetic;
    private final double[] norms;
    private final Block centres;
    private final int[] clusterOfRow;
    private final double[] distanceOfRow;

    /**
     * The centres, and the cluster of each row.
     *
     * @param centres a row for each cluster
     * @param clusterOfRow the nearest centre of each row
     */
    public record Clusters(Matrix centres, int[] clusterOfRow) {}

    private KMeans(Block rows, int clusters, Run run) {
        this.rows = rows;
        this.run = run;
        this.arithmetic = Arithmetic.forJob(20.0 * rows.rows() * rows.columns() * clusters);
        this.norms = arithmetic.squaredNorms(rows);
        this.centres = Block.zeros(clusters, rows.columns());
        this.clusterOfRow = new int[rows.rows()];
        this.distanceOfRow = new double[rows.rows()];
    }

    /** Clusters at least one row. With fewer different rows than clusters, some centres coincide. */
    public static Clusters cluster(Matrix data, int clusters, SplittableRandom random, Run run) {
        double[] mean = Matrices.meanRow(data.view());
        if (clusters == 1) {
            return new Clusters(Matrix.of(mean), new int[data.rows()]);
        }
        KMeans state = new KMeans(Matrices.centred(data.view(), mean, 1), clusters, run);
        state.seed(random);
        double error = state.assign();
        for (int round = 0; round < MOST_ROUNDS; round++) {
            state.moveCentres();
            double before = error;
            error = state.assign();
            if (before - error <= LEAST_GAIN * before) {
                break;
            }
        }
        Matrix centres = Matrix.of(clusters, mean.length, (k, j) -> state.centres.get(k, j) + mean[j]);
        return new Clusters(centres, state.clusterOfRow);
    }

    /** Draws each centre from the rows, in proportion to their squared distance from the centres so far. */
    private void seed(SplittableRandom random) {
        Arrays.fill(distanceOfRow, Double.POSITIVE_INFINITY);
        for (int k = 0; k < centres.rows(); k++) {
            int chosen = k == 0 ? random.nextInt(rows.rows()) : drawByDistance(random);
            rows.rowsFrom(chosen, 1).copyTo(centres.rowsFrom(k, 1));
            for (int row = 0; row < rows.rows(); row++) {
                double distance = rows.squaredDistance(row, centres, k, arithmetic);
                distanceOfRow[row] = Math.min(distanceOfRow[row], distance);
            }
        }
    }

    private int drawByDistance(SplittableRandom random) {
        double remaining = random.nextDouble() * Arrays.stream(distanceOfRow).sum();
        for (int row = 0; row < distanceOfRow.length; row++) {
            remaining -= distanceOfRow[row];
            if (remaining < 0) {
                return row;
            }
        }
        return random.nextInt(distanceOfRow.length);
    }

    /** Gives each row to its nearest centre, and returns the sum of those squared distances. */
    private double assign() {
        Distances toCentres = new Distances(arithmetic, centres);
        Span.forEach(run, rows.rows(), 2.0 * rows.columns() * centres.rows(), span -> {
            for (int first = span.first(); first < span.end(); first += BLOCK_ROWS) {
                Block block = rows.rowsFrom(first, Math.min(BLOCK_ROWS, span.end() - first));
                Block distances = toCentres.of(block, norms, first);
                for (int row = 0; row < block.rows(); row++) {
                    int nearest = distances.smallestIn(row);
                    clusterOfRow[first + row] = nearest;
                    distanceOfRow[first + row] = distances.get(row, nearest);
                }
            }
        });
        return Arrays.stream(distanceOfRow).sum();
    }

    /** Moves each centre to the mean of its rows. One without rows stays where it is. */
    private void moveCentres() {
        Block sums = Block.zeros(centres.rows(), centres.columns());
        int[] counts = new int[centres.rows()];
        for (int row = 0; row < rows.rows(); row++) {
            counts[clusterOfRow[row]]++;
            sums.addToRow(clusterOfRow[row], 1, rows, row, arithmetic);
        }
        for (int k = 0; k < centres.rows(); k++) {
            for (int column = 0; counts[k] > 0 && column < centres.columns(); column++) {
                centres.set(k, column, sums.get(k, column) / counts[k]);
            }
        }
    }
}
