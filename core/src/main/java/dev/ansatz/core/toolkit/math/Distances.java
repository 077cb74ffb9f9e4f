package dev.ansatz.core.toolkit.math;

/**
 * Squared Euclidean distances from any rows to a fixed set of points, as |x|² + |z|² − 2 x·z. That form is a matrix
 * product, but loses digits far from the origin: centre both sides first.
 */
public final class Distances {
    /** A distance below this share of the squared norm is mostly rounding error. */
    private static final double UNRELIABLE = 1e-10;

    private final Arithmetic arithmetic;
    private final Block points;
    private final Factor factor;
    private final double[] norms;

    /** Prepares for the rows of a row-major block, which must stay as they are. */
    public Distances(Arithmetic arithmetic, Block points) {
        this.arithmetic = arithmetic;
        this.points = points;
        this.factor = arithmetic.factor(points.transposed());
        this.norms = arithmetic.squaredNorms(points);
    }

    /** Fills a block of zeros with the distances of the rows, whose squared norms start at {@code firstNorm}. */
    public void fill(Block rows, double[] rowNorms, int firstNorm, Block distances) {
        factor.addProduct(rows, distances);
        for (int row = 0; row < rows.rows(); row++) {
            arithmetic.productsToDistances(rowNorms[firstNorm + row], norms, distances.values(), distances.start(row));
        }
    }

    /** Returns the distances, with the tiny ones recomputed from differences, so that a row on a point gives 0. */
    public Block of(Block rows, double[] rowNorms, int firstNorm) {
        Block distances = Block.zeros(rows.rows(), points.rows());
        fill(rows, rowNorms, firstNorm, distances);
        for (int row = 0; row < rows.rows(); row++) {
            double limit = UNRELIABLE * rowNorms[firstNorm + row];
            for (int point = 0; point < points.rows(); point++) {
                if (distances.get(row, point) < limit) {
                    distances.set(row, point, rows.squaredDistance(row, points, point, arithmetic));
                }
            }
        }
        return distances;
    }

    /** Like {@link #of(Block, double[], int)}, for rows whose norms are not at hand. */
    public Block of(Block rows) {
        return of(rows, arithmetic.squaredNorms(rows), 0);
    }
}
