package dev.ansatz.core.toolkit.math;

import dev.ansatz.core.DataException;
import dev.ansatz.core.Run;
import dev.ansatz.core.toolkit.Lazy;
import java.util.Arrays;

/**
 * Sparse rows X as a {@link Frame} sees them: Z = (X − origin) / unit. Subtracting the origin would fill in every zero,
 * so Z is never formed, and each product with it is a sparse product with a correction of rank one.
 */
public final class FramedRows {
    private final SparseRows rows;
    private final Frame frame;
    private final Lazy<SparseRows> byColumn;

    /** Views rows in any frame. */
    public FramedRows(SparseRows rows, Frame frame) {
        this.rows = rows;
        this.frame = frame;
        this.byColumn = new Lazy<>(rows::transposed);
    }

    /** Views at least one row in the rows' own frame. */
    public static FramedRows of(SparseRows rows) {
        double[] mean = new double[rows.columns()];
        for (int row = 0; row < rows.rows(); row++) {
            rows.addTo(mean, 0, 1, row);
        }
        Arrays.setAll(mean, j -> mean[j] / rows.rows());
        double unit = Math.sqrt(Arrays.stream(scatter(rows, mean)).sum() / rows.rows());
        if (!(unit < 1e150)) {
            throw new DataException("the values are too large to compute with; divide them by a constant");
        }
        return new FramedRows(rows, new Frame(mean, unit > 0 ? unit : 1));
    }

    /** Returns the frame. */
    public Frame frame() {
        return frame;
    }

    /** Returns the number of rows. */
    public int rows() {
        return rows.rows();
    }

    /** Returns the number of columns. */
    public int columns() {
        return rows.columns();
    }

    /** Returns Z·other for a row-major block. */
    public Block times(Block other, Run run) {
        Block shift = Block.zeros(1, other.columns());
        for (int j = 0; j < columns(); j++) {
            shift.addToRow(0, frame.origin()[j], other, j, Arithmetic.scalar());
        }
        return Matrices.centred(rows.times(other, run), shift.values(), frame.unit());
    }

    /** Returns Zᵀ·other for a row-major block. */
    public Block transposedTimes(Block other, Run run) {
        Block product = Block.zeros(columns(), other.columns());
        addTransposedProduct(other, product, run);
        return product;
    }

    /** Adds Zᵀ·other to a block. Both are row-major. */
    public void addTransposedProduct(Block other, Block target, Run run) {
        Block scaled = Matrices.centred(other, new double[other.columns()], frame.unit());
        Block sums = Block.zeros(1, other.columns());
        for (int row = 0; row < rows(); row++) {
            sums.addToRow(0, 1, scaled, row, Arithmetic.scalar());
        }
        byColumn.get().addProduct(scaled, target, run);
        for (int j = 0; j < columns(); j++) {
            target.addToRow(j, -frame.origin()[j], sums, 0, Arithmetic.scalar());
        }
    }

    /** Returns the squared length of each row of Z. */
    public double[] squaredNorms() {
        double[] origin = frame.origin();
        double ofOrigin = Arithmetic.scalar().dot(origin, 0, origin, 0, origin.length);
        double[] norms = new double[rows()];
        for (int row = 0; row < norms.length; row++) {
            double square = ofOrigin;
            for (int i = rows.starts()[row]; i < rows.starts()[row + 1]; i++) {
                square += rows.values()[i] * (rows.values()[i] - 2 * origin[rows.indices()[i]]);
            }
            norms[row] = Math.max(0, square) / frame.unit() / frame.unit();
        }
        return norms;
    }

    /** Returns the diagonal of ZᵀZ. */
    public double[] columnSquares() {
        return Arrays.stream(scatter(rows, frame.origin()))
                .map(square -> square / frame.unit() / frame.unit())
                .toArray();
    }

    /** Returns a row for each group: the mean of its rows of Z. No group may be empty. */
    public Block groupMeans(int[] groupOfRow, int groups) {
        int[] sizes = new int[groups];
        Arrays.stream(groupOfRow).forEach(group -> sizes[group]++);
        Block means = Block.zeros(groups, columns());
        for (int row = 0; row < groupOfRow.length; row++) {
            rows.addTo(means.values(), means.start(groupOfRow[row]), 1.0 / sizes[groupOfRow[row]], row);
        }
        return frame.enter(means);
    }

    /** Returns each column's sum of squared deviations from a centre. */
    private static double[] scatter(SparseRows rows, double[] centre) {
        double[] squares = new double[centre.length];
        int[] counts = new int[centre.length];
        for (int i = 0; i < rows.values().length; i++) {
            int j = rows.indices()[i];
            squares[j] += (rows.values()[i] - centre[j]) * (rows.values()[i] - centre[j]);
            counts[j]++;
        }
        Arrays.setAll(squares, j -> squares[j] + (rows.rows() - counts[j]) * centre[j] * centre[j]);
        return squares;
    }
}
