package dev.ansatz.core.toolkit.math;

import dev.ansatz.core.DataException;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.partition.Partitions;
import java.io.Serializable;
import java.util.Arrays;

/**
 * A centring and isotropic scaling of the data: an origin, and one unit of length for all features. In the frame of
 * some rows, their mean is 0 and their mean squared length is 1, so a solver that works there is free of the data's
 * shift and scale.
 *
 * @param origin the mean row
 * @param unit the root mean squared distance to it, or 1 if all rows are equal
 */
public record Frame(double[] origin, double unit) implements Serializable {
    /** Returns the frame of at least one row. */
    public static Frame of(Matrix data) {
        return of(Partitions.whole(data.view()));
    }

    /** Returns the frame of rows in partitions. */
    public static Frame of(Partitions<Block> partitions) {
        Deviations deviations = Deviations.of(partitions);
        double[] origin = deviations.means();
        double largest = Arrays.stream(deviations.largest()).max().orElse(0);
        if (largest < 1e-300) {
            return new Frame(origin, 1);
        }
        double squares = partitions.reduce(rows -> squaredShares(rows, origin, largest), Double::sum);
        double unit = largest * Math.sqrt(squares / deviations.rows());
        if (!(unit < 1e300)) {
            throw new DataException("the values are too large to compute with; divide them by a constant");
        }
        return new Frame(origin, unit);
    }

    /**
     * Returns a frame near this one that whole numbers enter without rounding, so that equal distances stay equal. Its
     * unit is a power of two, and each coordinate of its origin is that of one of the rows.
     */
    public Frame exact(Matrix rows) {
        double[] nearest = rows.row(0);
        for (int row = 1; row < rows.rows(); row++) {
            for (int j = 0; j < nearest.length; j++) {
                double value = rows.get(row, j);
                nearest[j] = Math.abs(value - origin[j]) < Math.abs(nearest[j] - origin[j]) ? value : nearest[j];
            }
        }
        return new Frame(nearest, Math.scalb(1.0, Math.getExponent(unit)));
    }

    /** Checks that no squared norm has overflowed, and returns them. The error counts rows from {@code firstRow}. */
    public static double[] requireInReach(double[] squaredNorms, int firstRow) {
        for (int row = 0; row < squaredNorms.length; row++) {
            if (!(squaredNorms[row] < 1e300)) {
                throw new DataException("row " + (firstRow + row + 1)
                        + " is too far from the training data to compute with; check its units");
            }
        }
        return squaredNorms;
    }

    /** Converts rows from the data's units to this frame. */
    public Block enter(Block rows) {
        return Matrices.centred(rows, origin, unit);
    }

    /** Converts rows from this frame back to the data's units. */
    public Matrix leave(Block rows) {
        return Matrix.of(rows.rows(), rows.columns(), (row, j) -> origin[j] + unit * rows.get(row, j));
    }

    private static double squaredShares(Block rows, double[] origin, double largest) {
        double squares = 0;
        for (int row = 0; row < rows.rows(); row++) {
            Block share = Matrices.centred(rows.rowsFrom(row, 1), origin, largest);
            squares += Arithmetic.scalar().squaredNorms(share)[0];
        }
        return squares;
    }
}
