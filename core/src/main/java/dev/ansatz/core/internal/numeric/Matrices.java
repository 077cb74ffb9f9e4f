package dev.ansatz.core.internal.numeric;

import dev.ansatz.core.DataException;
import dev.ansatz.core.internal.Words;
import dev.ansatz.core.internal.arithmetic.Block;
import dev.ansatz.core.linalg.Matrix;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.invoke.VarHandle;
import java.util.Arrays;
import java.util.List;

/** Passes arrays in and out of {@link Matrix} without a copy, which its public methods must not allow. */
public final class Matrices {
    private static final VarHandle VALUES;
    private static final MethodHandle CONSTRUCTOR;

    static {
        try {
            MethodHandles.Lookup inside = MethodHandles.privateLookupIn(Matrix.class, MethodHandles.lookup());
            VALUES = inside.findVarHandle(Matrix.class, "values", double[].class);
            CONSTRUCTOR = inside.findConstructor(
                    Matrix.class, MethodType.methodType(void.class, double[].class, int.class, int.class));
        } catch (ReflectiveOperationException impossible) {
            throw new LinkageError("Matrix has changed its private members", impossible);
        }
    }

    private Matrices() {}

    /** Returns the matrix's own entries. The caller must not write to them. */
    public static Block view(Matrix matrix) {
        return Block.of((double[]) VALUES.get(matrix), 0, matrix.rows(), matrix.columns());
    }

    /** Makes a matrix of a block, which nobody may write to afterwards. A slice or a transpose is copied. */
    public static Matrix freeze(Block block) {
        boolean whole = block.offset() == 0
                && block.columnStep() == 1
                && block.values().length == block.rows() * block.columns();
        double[] values = whole ? block.values() : block.copy().values();
        try {
            return (Matrix) CONSTRUCTOR.invokeExact(values, block.rows(), block.columns());
        } catch (RuntimeException | Error unchecked) {
            throw unchecked;
        } catch (Throwable impossible) {
            throw new IllegalStateException(impossible);
        }
    }

    /** Returns the mean row, or zeros if there are no rows. */
    public static double[] meanRow(Block rows) {
        double[] mean = new double[rows.columns()];
        if (rows.rows() == 0) {
            return mean;
        }
        // Summing differences from the first row makes the mean of a constant column exact.
        double[] values = rows.values();
        for (int row = 1; row < rows.rows(); row++) {
            int start = rows.start(row);
            for (int column = 0; column < mean.length; column++) {
                mean[column] += values[start + column] - values[rows.offset() + column];
            }
        }
        Arrays.setAll(mean, column -> rows.get(0, column) + mean[column] / rows.rows());
        return mean;
    }

    /** Returns (x − origin) / unit for each row x of a row-major block. */
    public static Block centred(Block rows, double[] origin, double unit) {
        Block centred = Block.zeros(rows.rows(), rows.columns());
        double[] source = rows.values();
        double[] target = centred.values();
        double factor = 1 / unit;
        for (int row = 0; row < rows.rows(); row++) {
            int from = rows.start(row);
            int to = centred.start(row);
            for (int column = 0; column < origin.length; column++) {
                target[to + column] = (source[from + column] - origin[column]) * factor;
            }
        }
        return centred;
    }

    /**
     * Checks rows that a model is given.
     *
     * @throws DataException if their width is not the expected one, or a value is not finite
     */
    public static void requireUsable(Matrix rows, List<String> featureNames) {
        requireUsable(rows, featureNames, false);
    }

    /** Tells whether a row-major block holds a NaN. */
    public static boolean hasGaps(Block rows) {
        for (int row = 0; row < rows.rows(); row++) {
            for (int i = rows.start(row); i < rows.start(row) + rows.columns(); i++) {
                if (Double.isNaN(rows.values()[i])) {
                    return true;
                }
            }
        }
        return false;
    }

    /** Like {@link #requireUsable(Matrix, List)}, perhaps with NaN for a gap. */
    public static void requireUsable(Matrix rows, List<String> featureNames, boolean withGaps) {
        if (rows.columns() != featureNames.size()) {
            throw new DataException("the rows have " + Words.count(rows.columns(), "value") + " each, but "
                    + featureNames.size() + " are expected: " + Words.list(featureNames));
        }
        double[] values = view(rows).values();
        for (int i = 0; i < values.length; i++) {
            if (!Double.isFinite(values[i]) && !(withGaps && Double.isNaN(values[i]))) {
                throw new DataException("row " + (i / rows.columns() + 1) + ", column "
                        + Words.quote(featureNames.get(i % rows.columns())) + " holds " + values[i]
                        + "; give a finite number, or let a pipeline fill the gaps");
            }
        }
    }
}
