package dev.ansatz.oscillators.internal;

import dev.ansatz.core.Run;
import dev.ansatz.core.baseline.Pca;
import dev.ansatz.core.data.UnlabeledData;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.math.Block;
import dev.ansatz.core.toolkit.math.Frame;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * The weighted k-nearest-neighbour graph of the distinct rows. A link of length d has the weight 1 / (1 + d² / 2s²)²,
 * where s is the typical distance to a near neighbour. So a random walk on the graph seldom crosses where rows are
 * sparse. The weight falls as a power, so that a group of any density still hangs together.
 *
 * @param links the weights W
 * @param degrees the row sums k of W, with a link from each row to itself for its repeats
 * @param counts how often each row occurs
 * @param growth how the squared radius of a neighbourhood grows when its rows double: 4^(1/dimension)
 */
public record NeighbourGraph(AdjacencyMatrix links, double[] degrees, int[] counts, double growth) {
    private static final int NEIGHBOURS = 10;
    private static final int MOST_NEIGHBOURS = 80;
    /** The rank of the neighbour whose distance is s, as a share of the number of neighbours. */
    private static final double NEAR = 0.3;
    /**
     * In a tiny table that rank is at most the number of rows over this, so that it does not reach into another group.
     */
    private static final int FEWEST_PER_RANK = 5;
    /** The smallest weight. It keeps a far outlier linked, whose weights would otherwise be lost in rounding. */
    private static final double WEAKEST = 1e-12;

    private static final double GROWTH_ON_A_LINE = 4;
    private static final double GROWTH_TOLERANCE = 1.5;

    /** Returns the graph of at least two distinct rows. */
    public static NeighbourGraph of(Matrix distinct, int[] counts, Run run) {
        Block rows = Frame.of(distinct).enter(distinct.view());
        int size = rows.rows();
        int neighbours = Math.min(NEIGHBOURS, size - 1);
        NeighbourSearch nearest = new NeighbourSearch(rows, neighbours, run);
        double growth = growth(nearest, rows);
        if (growsAsOnALine(nearest, neighbours) && isThin(rows, nearest.medianSquaredDistance(neighbours))) {
            // On a line a walk has no way round a chance gap, so the links must reach further.
            nearest = new NeighbourSearch(rows, Math.max(neighbours, Math.min(MOST_NEIGHBOURS, size / 4)), run);
            while (2 * neighbours <= nearest.count() && growsAsOnALine(nearest, 2 * neighbours)) {
                neighbours *= 2;
            }
        }
        AdjacencyMatrix links = weighted(nearest, neighbours, counts);
        double[] degrees = links.absoluteRowSums();
        Arrays.setAll(degrees, m -> degrees[m] + counts[m] - 1);
        return new NeighbourGraph(links, degrees, counts, growth);
    }

    /** Returns the number of distinct rows. */
    public int size() {
        return degrees.length;
    }

    /**
     * Returns f(m, n) = W(m, n) − kₘ kₙ / (t Σk), for a walk of the length t, which may be infinite. The given fringe
     * rows repel none, so they join the group beside them.
     */
    public SparseCouplings couplings(double walkLength, int... fringeRows) {
        double[] nullModel = Arrays.stream(SparseCouplings.nullModelFactors(degrees))
                .map(factor -> factor / Math.sqrt(walkLength))
                .toArray();
        Arrays.stream(fringeRows).forEach(row -> nullModel[row] = 0);
        return new SparseCouplings(links, nullModel);
    }

    private static AdjacencyMatrix weighted(NeighbourSearch nearest, int neighbours, int[] counts) {
        int nearRank = (int) Math.max(1, Math.min(Math.round(NEAR * neighbours), counts.length / FEWEST_PER_RANK));
        double width = Math.max(2 * nearest.medianSquaredDistance(nearRank), Double.MIN_NORMAL);
        int[] from = IntStream.range(0, counts.length * neighbours)
                .map(link -> link / neighbours)
                .toArray();
        int[] to = new int[from.length];
        double[] weights = new double[from.length];
        for (int link = 0; link < from.length; link++) {
            int rank = link % neighbours + 1;
            to[link] = nearest.neighbour(from[link], rank);
            double cauchy = 1 / (1 + nearest.squaredDistance(from[link], rank) / width);
            weights[link] =
                    Math.max(WEAKEST, cauchy * cauchy) * Math.sqrt((double) counts[from[link]] * counts[to[link]]);
        }
        return AdjacencyMatrix.summed(counts.length, from, to, weights);
    }

    /**
     * Estimates 4^(1/dimension), for an intrinsic dimension from 1 to the number of columns. With few rows it assumes
     * 2.
     */
    private static double growth(NeighbourSearch nearest, Block rows) {
        double measured = rows.rows() <= 2 * NEIGHBOURS ? Math.sqrt(GROWTH_ON_A_LINE) : nearest.growth(NEIGHBOURS);
        return Math.max(Math.pow(GROWTH_ON_A_LINE, 1.0 / rows.columns()), Math.min(GROWTH_ON_A_LINE, measured));
    }

    private static boolean growsAsOnALine(NeighbourSearch nearest, int rank) {
        double ratio = nearest.growth(rank) / GROWTH_ON_A_LINE;
        return ratio > 1 / GROWTH_TOLERANCE && ratio < GROWTH_TOLERANCE;
    }

    /** Tells whether the mean squared distance of centred rows from their principal axis is under a limit. */
    private static boolean isThin(Block rows, double limit) {
        Matrix points = Matrix.wrap(rows.copy());
        Matrix along = Pca.defaults()
                .withComponents(1)
                .fit(UnlabeledData.of(points))
                .transform(points, Run.defaults().withThreads(1));
        return sumOfSquares(points) - sumOfSquares(along) < limit * rows.rows();
    }

    private static double sumOfSquares(Matrix matrix) {
        return Arrays.stream(matrix.view().values()).map(value -> value * value).sum();
    }
}
